- id: coup-passes-are-not-implied-by-default
  rule: implied-passes
  description: Without the option, the next turn waits for the window.
  path: /v1/coup/replay
  request:
    state: {options: {implied_passes: false}, players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: income, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-next-turn-implies-passes
  rule: implied-passes
  description: The next action closes the challenge window.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: income, player: Bo}]
  expect:
    legal: true
    state: {turn: Cy, players: [{name: Ann, coins: 6}, {name: Bo, coins: 3}, {name: Cy}]}
    deltas: [{player: Ann, coins: 3, influence: 0}, {player: Bo, coins: 1, influence: 0}]

- id: coup-next-turn-closes-two-windows
  rule: implied-passes
  description: The next action closes a steal's challenge and block windows.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Cy}, {type: income, player: Bo}]
  expect:
    legal: true
    state: {players: [{name: Ann, coins: 5}, {name: Bo, coins: 3}, {name: Cy, coins: 0}]}

- id: coup-next-turn-lets-a-block-stand
  rule: implied-passes
  description: A block that no one answers stands.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Cy, card: duke}
      - {type: income, player: Bo}
  expect:
    legal: true
    state: {players: [{name: Ann, coins: 3}, {name: Bo, coins: 3}, {name: Cy, coins: 2}]}

- id: coup-block-implies-passes
  rule: implied-passes
  description: A block closes the challenge window before it.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: block, player: Bo, card: captain}]
  expect: {legal: true, phase: challenge-block, next: [{player: Ann}, {player: Cy}]}

- id: coup-block-after-passing-on-the-claim
  rule: implied-passes
  description: A pass on the claim is no pass on the block.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass, player: Bo}
      - {type: block, player: Bo, card: captain}
  expect: {legal: true, phase: challenge-block}

- id: coup-target-simply-loses
  rule: implied-passes
  description: The target of an assassination may simply lose a card.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players: [{name: Ann, coins: 3}, {name: Bo}, {name: Cy}]
    moves: [{type: assassinate, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann, coins: 0}, {name: Bo, cards: [null], revealed: [duke]}, {name: Cy}]

- id: coup-double-loss-as-spoken
  rule: implied-passes
  description: Two losses in a row skip the block window between them.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players: [{name: Ann, coins: 3}, {name: Bo}, {name: Cy}]
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: prove, player: Ann}
      - {type: lose, player: Bo, card: duke}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    state: {turn: Cy, players: [{name: Ann, coins: 0}, {name: Bo, coins: 0, cards: []}, {name: Cy}]}

- id: coup-keep-implies-passes
  rule: implied-passes
  description: A keep closes the window on the exchange.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players: [{name: Ann, coins: 3}, {name: Bo}, {name: Cy}]
    moves: [{type: exchange, player: Ann}, {type: keep, player: Ann, cards: [null, null]}]
  expect: {legal: true, phase: action, state: {turn: Bo}}

- id: coup-show-implies-passes
  rule: implied-passes
  description: A show closes the window on the examination.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true, implied_passes: true}
      players: [{name: Ann}, {name: Bo}, {name: Cy}]
    moves: [{type: examine, player: Ann, target: Bo}, {type: show, player: Bo, card: null}]
  expect: {legal: true, phase: examine}

- id: coup-spoken-pass-is-accepted
  rule: implied-passes
  description: A pass still counts, for its player alone.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Bo}]
  expect: {legal: true, phase: challenge, next: [{player: Cy}]}

- id: coup-illegal-move-implies-no-pass
  rule: implied-passes
  description: An illegal move leaves the window open and the tax unpaid.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: coup, player: Bo, target: Ann}]
  expect:
    legal: false
    applied: 1
    violation: {code: not-enough-coins}
    phase: challenge
    state: {players: [{name: Ann, coins: 3}, {name: Bo}, {name: Cy}]}
    next: [{player: Bo}, {player: Cy}]

- id: coup-skipped-turn-implies-no-pass
  rule: implied-passes
  description: An action by the wrong player closes nothing.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: income, player: Cy}]
  expect: {legal: false, applied: 1, violation: {code: not-your-turn}, phase: challenge}

- id: coup-implied-steal-empties-the-purse
  rule: implied-passes
  description: The next action is judged on the coins left after the steal.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 7, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: coup, player: Bo, target: Ann}]
  expect:
    legal: false
    applied: 1
    violation: {code: not-enough-coins}
    phase: challenge
    state: {players: [{name: Ann, coins: 2}, {name: Bo, coins: 7}, {name: Cy}]}

- id: coup-implied-steal-lifts-the-forced-coup
  rule: implied-passes
  description: A player robbed from 10 coins to 8 need not coup.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 10, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: income, player: Bo}]
  expect: {legal: true, state: {players: [{name: Ann, coins: 4}, {name: Bo, coins: 9}, {name: Cy}]}}

- id: coup-loss-is-never-implied
  rule: implied-passes
  description: The next turn cannot start while a card is owed.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: assassinate, player: Ann, target: Cy}, {type: income, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}, phase: challenge}

- id: coup-keep-is-never-implied
  rule: implied-passes
  description: The next turn cannot start before the exchange is made.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: exchange, player: Ann}, {type: income, player: Bo}]
  expect:
    legal: false
    applied: 1
    violation: {code: wrong-phase}
    phase: challenge
    state: {players: [{name: Ann, drawn: []}, {name: Bo}, {name: Cy}]}

- id: coup-blocker-owes-no-card
  rule: implied-passes
  description: An unchallenged block stands, so its player has nothing to lose.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: block, player: Bo, card: contessa}
      - {type: lose, player: Bo, card: duke}
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}, phase: challenge-block}

- id: coup-bystanders-block-implies-no-pass
  rule: implied-passes
  description: A block by the wrong player is refused as such.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: block, player: Cy, card: captain}]
  expect: {legal: false, applied: 1, violation: {code: cannot-block}, phase: challenge}

- id: coup-foreign-aid-is-still-not-challenged
  rule: implied-passes
  description: No passes lead to a challenge of foreign aid.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: challenge, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}, phase: block}

- id: coup-stale-block-implies-no-pass
  rule: window-number
  description: The number is checked before any pass is implied.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: block, player: Bo, card: captain, window: 5}
  expect: {legal: false, applied: 1, violation: {code: stale-move}, phase: challenge}

- id: coup-deal-implies-no-pass
  rule: implied-passes
  description: A deal belongs to every phase, so it closes no window.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players: [{name: Ann, coins: 3}, {name: Bo}, {name: Cy}]
    moves: [{type: tax, player: Ann}, {type: deal, player: Bo, cards: [duke]}]
  expect: {legal: true, phase: challenge, next: [{player: Bo}, {player: Cy}]}

- id: coup-forfeit-implies-no-pass
  rule: implied-passes
  description: A forfeit leaves the window open for the others.
  path: /v1/coup/replay
  request:
    state:
      options: {implied_passes: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: forfeit, player: Bo}]
  expect:
    legal: true
    phase: challenge
    state: {players: [{name: Ann, coins: 3}, {name: Bo}, {name: Cy}]}
    next: [{player: Cy}]

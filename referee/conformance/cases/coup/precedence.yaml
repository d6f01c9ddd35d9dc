- id: coup-game-over-before-unknown-player
  rule: no-move-after-end
  description: A stranger moves after the end.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke], revealed: [captain]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
    move: {type: income, player: Zed}
  expect: {legal: false, violation: {code: game-over}}

- id: coup-game-over-before-player-eliminated
  rule: no-move-after-end
  description: The loser moves after the end.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke], revealed: [captain]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
    move: {type: income, player: Bo}
  expect: {legal: false, violation: {code: game-over}}

- id: coup-unknown-player-before-stale-move
  rule: seats
  description: A stranger challenges with an old number.
  path: /v1/coup/replay
  request:
    state: {window: 5, players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Zed, window: 1}]
  expect: {legal: false, applied: 1, violation: {code: unknown-player}}

- id: coup-player-eliminated-before-stale-move
  rule: elimination
  description: A player who is out challenges with an old number.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 0, revealed: [assassin, ambassador]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Cy, window: 1}]
  expect: {legal: false, applied: 1, violation: {code: player-eliminated}}

- id: coup-player-eliminated-before-not-your-turn
  rule: elimination
  description: A player who is out takes an action.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 0, revealed: [assassin, ambassador]}
    move: {type: income, player: Cy}
  expect: {legal: false, violation: {code: player-eliminated}}

- id: coup-stale-move-before-wrong-phase
  rule: window-number
  description: A challenge with an old number comes between turns.
  path: /v1/coup/judge
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: challenge, player: Bo, window: 1}
  expect: {legal: false, violation: {code: stale-move}}

- id: coup-stale-move-before-own-claim
  rule: window-number
  description: The claimant challenges with an old number.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Ann, window: 1}]
  expect: {legal: false, applied: 1, violation: {code: stale-move}}

- id: coup-wrong-phase-before-not-your-turn
  rule: timing
  description: A player who is not on turn acts during a window.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: income, player: Cy}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-wrong-phase-before-not-in-this-variant
  rule: timing
  description: A verdict comes between turns of the base game.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: verdict, player: Ann, swap: true}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: coup-not-your-turn-before-not-in-this-variant
  rule: turn-order
  description: A player embezzles out of turn in the base game.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: embezzle, player: Bo}
  expect: {legal: false, violation: {code: not-your-turn}}

- id: coup-not-your-turn-before-must-coup
  rule: turn-order
  description: A player with 10 coins takes income out of turn.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 10, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: income, player: Bo}
  expect: {legal: false, violation: {code: not-your-turn}}

- id: coup-not-your-turn-before-card-not-in-hand
  rule: turn-order
  description: A player who owes no card names one not held.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Cy, card: contessa}]
  expect: {legal: false, applied: 1, violation: {code: not-your-turn}}

- id: coup-already-passed-before-not-in-this-variant
  rule: windows
  description: A player who has passed blocks as Inquisitor in the base game.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: pass, player: Bo}
      - {type: block, player: Bo, card: inquisitor}
  expect: {legal: false, applied: 2, violation: {code: already-passed}}

- id: coup-already-passed-before-cannot-block
  rule: windows
  description: A player who has passed blocks with the wrong character.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: pass, player: Bo}
      - {type: block, player: Bo, card: contessa}
  expect: {legal: false, applied: 2, violation: {code: already-passed}}

- id: coup-not-in-this-variant-before-must-coup
  rule: variants
  description: A player with 10 coins converts in the base game.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann}
  expect: {legal: false, violation: {code: not-in-this-variant}}

- id: coup-not-in-this-variant-before-cannot-block
  rule: variants
  description: A bystander blocks a steal as Inquisitor in the base game.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Cy, card: inquisitor}
  expect: {legal: false, applied: 2, violation: {code: not-in-this-variant}}

- id: coup-must-coup-before-invalid-target
  rule: forced-coup
  description: A player with 10 coins steals from no rival.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Ann}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-not-enough-coins-before-invalid-target
  rule: costs
  description: A player with 2 coins aims a coup at no rival.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: coup, player: Ann, target: Ann}
  expect: {legal: false, violation: {code: not-enough-coins}}

- id: coup-not-enough-coins-before-same-faction
  rule: costs
  description: A player with 2 coins assassinates an ally.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: assassinate, player: Ann, target: Cy}
  expect: {legal: false, violation: {code: not-enough-coins}}

- id: coup-invalid-target-before-same-faction
  rule: targets
  description: A player steals from an ally with no coins, where that is forbidden.
  path: /v1/coup/judge
  request:
    state:
      options: {steal_from_empty: false, reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 0, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Cy}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-same-faction-before-cannot-block
  rule: factions
  description: An ally blocks foreign aid with the wrong character.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: block, player: Cy, card: contessa}]
  expect: {legal: false, applied: 1, violation: {code: same-faction}}

- id: coup-wrong-card-count-before-card-not-in-hand
  rule: card-count
  description: An exchange keeps one card, and not one of its four.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [captain]}
  expect: {legal: false, applied: 2, violation: {code: wrong-card-count}}

- id: coup-wrong-card-count-before-card-not-available
  rule: card-count
  description: A deal names too many cards, and a fourth Duke.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann, cards: [duke, duke]}, {name: Bo, revealed: [duke]}, {name: Cy}]}
    move: {type: deal, player: Bo, cards: [duke, duke]}
  expect: {legal: false, violation: {code: wrong-card-count}}

- id: coup-card-not-in-hand-before-card-not-available
  rule: card-in-hand
  description: A player with a known hand loses a fourth Duke.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: card-not-in-hand}}

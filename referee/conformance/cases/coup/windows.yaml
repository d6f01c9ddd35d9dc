- id: coup-window-awaits-the-rest
  rule: windows
  description: Passes come in any order, and who has passed is no longer awaited.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Cy}]
  expect:
    legal: true
    phase: challenge
    next: [{player: Bo, moves: [{type: challenge, player: Bo}, {type: pass, player: Bo}]}]

- id: coup-pass-twice
  rule: windows
  description: A player passes once in a window.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Bo}, {type: pass, player: Bo}]
  expect: {legal: false, applied: 2, violation: {code: already-passed}}

- id: coup-challenge-after-passing
  rule: windows
  description: A pass is not taken back for a challenge.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Bo}, {type: challenge, player: Bo}]
  expect: {legal: false, applied: 2, violation: {code: already-passed}}

- id: coup-block-after-passing
  rule: windows
  description: A pass is not taken back for a block.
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
      - {type: block, player: Bo, card: duke}
  expect: {legal: false, applied: 2, violation: {code: already-passed}}

- id: coup-pass-between-turns
  rule: timing
  description: There is nothing to pass on between turns.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: pass, player: Ann}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: coup-hosts-pass-closes-the-window
  rule: windows
  description: The host passes for all who are left.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, contessa]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Cy}, {type: pass}]
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 5}, {name: Bo}, {name: Cy}, {name: Di}]}

- id: coup-hosts-pass-closes-one-window
  rule: windows
  description: The host's pass leaves the next window open.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}]
  expect:
    legal: true
    phase: block
    state: {players: [{name: Ann, coins: 2}, {name: Bo, coins: 2}, {name: Cy}]}

- id: coup-hosts-pass-between-turns
  rule: windows
  description: The host does not pass a turn.
  path: /v1/coup/judge
  request: {state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}, move: {type: pass}}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: coup-hosts-pass-on-a-loss
  rule: windows
  description: The host does not pass a loss away.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: pass}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-hosts-pass-on-a-proof
  rule: windows
  description: The host does not pass a proof away.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: pass}]
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: coup-stale-challenge
  rule: window-number
  description: A new claim has a new number, so a challenge with the old one is stale.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo, window: 5}]
  expect: {legal: false, applied: 1, violation: {code: stale-move}, phase: challenge}

- id: coup-stale-block
  rule: window-number
  description: A block with the old number is stale.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: block, player: Bo, card: duke, window: 5}]
  expect: {legal: false, applied: 1, violation: {code: stale-move}}

- id: coup-stale-pass
  rule: window-number
  description: A pass with the old number is stale.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Bo, window: 5}]
  expect:
    legal: false
    applied: 1
    violation: {code: stale-move}
    next: [{player: Bo}, {player: Cy}]

- id: coup-stale-hosts-pass
  rule: window-number
  description: A host's late timer does not close the next window.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, window: 5}]
  expect: {legal: false, applied: 1, violation: {code: stale-move}, phase: challenge}

- id: coup-window-from-the-future
  rule: window-number
  description: Any other number is stale, a higher one too.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo, window: 999999}]
  expect: {legal: false, applied: 1, violation: {code: stale-move}}

- id: coup-window-zero-is-a-number
  rule: window-number
  description: Zero is checked like any other number.
  path: /v1/coup/replay
  request:
    state:
      window: 5
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo, window: 0}]
  expect: {legal: false, applied: 1, violation: {code: stale-move}}

- id: coup-turn-comes-round
  rule: turn-order
  description: After the last seat comes the first.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: income, player: Ann}, {type: income, player: Bo}, {type: income, player: Cy}]
  expect:
    legal: true
    applied: 3
    state: {turn: Ann, players: [{name: Ann, coins: 3}, {name: Bo, coins: 3}, {name: Cy, coins: 3}]}
    deltas:
      - {player: Ann, coins: 1, influence: 0}
      - {player: Bo, coins: 1, influence: 0}
      - {player: Cy, coins: 1, influence: 0}

- id: coup-action-out-of-turn
  rule: turn-order
  description: Only the player on turn acts, and a refusal changes nothing.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: income, player: Bo}
  expect:
    legal: false
    violation: {code: not-your-turn}
    events: []
    challenge: null
    state: {turn: Ann, players: [{name: Ann, coins: 2}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]}
    deltas: []

- id: coup-second-action
  rule: turn-order
  description: A turn has one action.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: income, player: Ann}, {type: income, player: Ann}]
  expect:
    legal: false
    applied: 1
    violation: {code: not-your-turn}
    state: {players: [{name: Ann, coins: 3}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]}

- id: coup-turn-skips-who-is-out
  rule: turn-order
  description: A player who is out has no turn.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: income, player: Ann}
  expect: {legal: true, state: {turn: Cy}}

- id: coup-default-turn-skips-who-is-out
  rule: turn-order
  description: With no turn given, it is that of the first player still in.
  path: /v1/coup/legal-moves
  request:
    state:
      players: [{name: Ann, coins: 0, revealed: [assassin, ambassador]}, {name: Bo}, {name: Cy}]
  expect: {state: {turn: Bo}, next: [{player: Bo}]}

- id: coup-turn-after-a-challenge
  rule: turn-order
  description: The turn goes to the next seat, whoever challenged.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Cy}
      - {type: lose, player: Cy, card: duke}
  expect: {legal: true, phase: action, state: {turn: Bo}}

- id: coup-stranger-moves
  rule: seats
  description: A name that is not at the table makes no move.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    move: {type: income, player: Zed}
  expect: {legal: false, violation: {code: unknown-player}}

- id: coup-names-are-exact
  rule: seats
  description: A name in other letter case is another name.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    move: {type: income, player: ann}
  expect: {legal: false, violation: {code: unknown-player}}

- id: coup-stranger-passes
  rule: seats
  description: A stranger's pass is not the host's.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Zed}]
  expect: {legal: false, applied: 1, violation: {code: unknown-player}, phase: challenge}

- id: coup-names-are-any-text
  rule: seats
  description: A name may hold braces and any script.
  path: /v1/coup/replay
  request:
    state:
      players: [{name: '{player}', cards: [duke, assassin]}, {name: 李, cards: [captain, contessa]}]
    moves:
      - {type: steal, player: "{player}", target: "李"}
      - {type: pass, player: "李"}
      - {type: pass, player: "李"}
  expect: {legal: true, state: {players: [{name: "{player}", coins: 4}, {name: "李", coins: 0}]}}

- id: coup-replay-stops-at-the-first-illegal-move
  rule: turn-order
  description: Moves after an illegal one are not played.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: income, player: Ann}, {type: income, player: Cy}, {type: income, player: Bo}]
  expect:
    legal: false
    applied: 1
    violation: {code: not-your-turn}
    state: {turn: Bo, players: [{name: Ann, coins: 3}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]}
    deltas: [{player: Ann, coins: 1, influence: 0}]

- id: coup-replay-of-nothing
  rule: turn-order
  description: No moves are a legal replay.
  path: /v1/coup/replay
  request: {state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}, moves: []}
  expect: {legal: true, applied: 0, events: [], state: {turn: Ann}, deltas: []}

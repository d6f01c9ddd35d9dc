# Single moves that any engine can rule on, in whatever order it asks its players.

- id: coup-incomes-go-round
  rule: turn-order
  description: Each player takes one action, and then the first is on turn again.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 2, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
        - {name: Cy, coins: 2, cards: [ambassador, duke]}
    moves: [{type: income, player: Ann}, {type: income, player: Bo}, {type: income, player: Cy}]
  expect: {legal: true, state: {turn: Ann, players: [{coins: 3}, {coins: 3}, {coins: 3}]}}

- id: coup-income-twice
  rule: turn-order
  description: A player takes one action a turn.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 2, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
        - {name: Cy, coins: 2, cards: [ambassador, duke]}
    moves: [{type: income, player: Ann}, {type: income, player: Ann}]
  expect: {legal: false}

- id: coup-income-pays-at-once
  rule: income
  description: Income is paid at once, and ends the turn.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 2, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
        - {name: Cy, coins: 2, cards: [ambassador, duke]}
    move: {type: income, player: Ann}
  expect: {legal: true, state: {turn: Bo, players: [{coins: 3}, {coins: 2}, {coins: 2}]}}

- id: coup-coup-with-seven-coins
  rule: costs
  description: Seven coins pay for a coup.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
        - {name: Cy, coins: 2, cards: [ambassador, duke]}
    move: {type: coup, player: Ann, target: Bo}
  expect: {legal: true}

- id: coup-assassinate-with-three-coins
  rule: costs
  description: Three coins pay for an assassination.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
        - {name: Cy, coins: 2, cards: [ambassador, duke]}
    move: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: true}

- id: coup-nine-coins-force-nothing
  rule: forced-coup
  description: With 9 coins a coup is not yet forced.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 9, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
        - {name: Cy, coins: 2, cards: [ambassador, duke]}
    move: {type: tax, player: Ann}
  expect: {legal: true}

- id: coup-step-of-another-position
  rule: step
  description: A move that names another step is refused.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 2, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
        - {name: Cy, coins: 2, cards: [ambassador, duke]}
    move: {type: income, player: Ann}
    step: not this step
  expect: {legal: false}

- id: coup-pick-after-the-draft
  rule: draft
  description: Once both have picked, no one picks again.
  path: /v1/coup/judge
  request:
    state:
      options: {two_player_draft: true}
      draft: {picks: [duke, captain]}
      players:
        - {name: Ann, coins: 1, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
    move: {type: pick, player: Ann, card: duke}
  expect: {legal: false}

- id: coup-draft-leaves-the-turn-to-the-first
  rule: draft
  description: After the draft, the first player takes an action.
  path: /v1/coup/judge
  request:
    state:
      options: {two_player_draft: true}
      draft: {picks: [duke, captain]}
      players:
        - {name: Ann, coins: 1, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
    move: {type: income, player: Ann}
  expect: {legal: true, state: {players: [{coins: 2}, {coins: 2}]}}

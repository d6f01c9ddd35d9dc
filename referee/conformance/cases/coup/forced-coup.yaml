- id: coup-ten-coins-forbid-income
  rule: forced-coup
  description: With 10 coins, income is not allowed.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: income, player: Ann}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-ten-coins-forbid-foreign-aid
  rule: forced-coup
  description: With 10 coins, foreign-aid is not allowed.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: foreign-aid, player: Ann}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-ten-coins-forbid-tax
  rule: forced-coup
  description: With 10 coins, tax is not allowed.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: tax, player: Ann}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-ten-coins-forbid-exchange
  rule: forced-coup
  description: With 10 coins, exchange is not allowed.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: exchange, player: Ann}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-ten-coins-forbid-assassinate
  rule: forced-coup
  description: With 10 coins, assassinate is not allowed.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-ten-coins-forbid-steal
  rule: forced-coup
  description: With 10 coins, steal is not allowed.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-nine-coins-may-tax
  rule: forced-coup
  description: The limit counts only at the start of a turn.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 9, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass}]
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 12}, {name: Bo}, {name: Cy}]}

- id: coup-twelve-coins-coup
  rule: forced-coup
  description: A forced coup costs the usual 7.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 12, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: coup, player: Ann, target: Bo}
  expect: {legal: true, state: {players: [{name: Ann, coins: 5}, {name: Bo}, {name: Cy}]}}

- id: coup-ten-coins-may-block
  rule: forced-coup
  description: A rich player still blocks and challenges.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo, coins: 10}, {name: Cy, coins: 10}]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Bo, card: duke}
      - {type: challenge, player: Cy}
  expect: {legal: true, phase: prove}

- id: coup-robbed-below-ten
  rule: forced-coup
  description: A player robbed down to 9 coins is free again.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 11, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: pass}
      - {type: income, player: Bo}
  expect:
    legal: true
    state: {players: [{name: Ann, coins: 4}, {name: Bo, coins: 10}, {name: Cy}]}

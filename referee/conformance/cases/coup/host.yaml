# One call for a move.

- id: coup-host-makes-a-move
  rule: secrets
  description: Each seat's packet has its own cards, and no others.
  path: /v1/coup/host
  request:
    state:
      players:
        - {name: Ann, coins: 2, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
    seats: [{player: Ann}, {}]
    move: {type: income, player: Ann}
    sender: Ann
  expect:
    legal: true
    awaited: [Bo]
    moves: [{type: income, player: Ann}]
    seats:
      - {view: {state: {players: [{cards: [duke, assassin]}, {cards: [null, null]}]}}}
      - {choices: [], view: {state: {players: [{cards: [null, null]}, {cards: [null, null]}]}}}

- id: coup-host-refuses-anothers-move
  rule: seats
  description: A seat sends only its own moves.
  path: /v1/coup/host
  request:
    state:
      players:
        - {name: Ann, coins: 2, cards: [duke, assassin]}
        - {name: Bo, coins: 2, cards: [captain, contessa]}
    seats: [{player: Bo}]
    move: {type: income, player: Ann}
    sender: Bo
  expect: {legal: false, violation: {code: not-your-move}, moves: []}

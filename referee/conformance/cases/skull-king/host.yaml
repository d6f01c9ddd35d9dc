# One call for a move.

- id: skull-king-host-makes-a-move
  rule: secrets
  description: Each seat's packet has its own hand, and no other.
  path: /v1/skull-king/host
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    seats: [{player: Bo}]
    move: {type: play, player: Bo, card: green-3}
    sender: Bo
  expect:
    legal: true
    awaited: [Ann]
    moves: [{type: play, player: Bo, card: green-3}]
    seats: [{choices: [], view: {state: {players: [{hand: [null]}, {hand: [black-9]}]}}}]

- id: skull-king-host-refuses-anothers-move
  rule: seats
  description: A seat sends only its own moves.
  path: /v1/skull-king/host
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    seats: [{player: Ann}]
    move: {type: play, player: Bo, card: green-3}
    sender: Ann
  expect: {legal: false, violation: {code: not-your-move}, moves: []}

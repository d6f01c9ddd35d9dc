- id: skull-king-game-over-before-unknown-player
  rule: no-move-after-end
  description: A stranger is told first that the game is over.
  path: /v1/skull-king/judge
  request:
    state:
      options: {schedule: [1]}
      round: 1
      finished: true
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [], bid: 0, score: 10}
    move: {type: bid, player: Zed, bid: 0}
  expect: {legal: false, violation: {code: game-over}}

- id: skull-king-unknown-player-before-wrong-phase
  rule: seats
  description: A stranger's card during the bids is refused for the name.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: play, player: Zed, card: pirate}
  expect: {legal: false, violation: {code: unknown-player}}

- id: skull-king-wrong-phase-before-not-your-turn
  rule: round-order
  description: A card out of turn during the bids is refused for the phase.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: play, player: Bo, card: pirate}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: skull-king-wrong-phase-before-already-bid
  rule: round-order
  description: A bid during play is refused for the phase.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: bid, player: Ann, bid: 9}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: skull-king-already-bid-before-out-of-range
  rule: bidding
  description: A second bid is refused as such, whatever its size.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann, bid: 0}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: 9}
  expect: {legal: false, violation: {code: already-bid}}

- id: skull-king-not-your-turn-before-undeclared
  rule: turn-order
  description: An undeclared Tigress out of turn is refused for the turn.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Ann, card: tigress}
  expect: {legal: false, violation: {code: not-your-turn}}

- id: skull-king-undeclared-before-not-in-hand
  rule: tigress
  description: An undeclared Tigress is refused as such, held or not.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: tigress}
  expect: {legal: false, violation: {code: tigress-undeclared}}

- id: skull-king-not-in-hand-before-not-available
  rule: card-in-hand
  description: A known hand is not told where the card lies.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: yellow-2}
  expect: {legal: false, violation: {code: card-not-in-hand}}

- id: skull-king-not-in-hand-before-follow-suit
  rule: card-in-hand
  description: An off-suit card that is not held is refused as not held.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: purple-5}
  expect: {legal: false, violation: {code: card-not-in-hand}}

- id: skull-king-not-available-before-follow-suit
  rule: card-supply
  description: An off-suit card that lies elsewhere is refused as unavailable.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, null], bid: 1}]
    move: {type: play, player: Bo, card: yellow-2}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-not-available-before-revoke
  rule: card-supply
  description: A revoke with a card already played is refused as unavailable.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      history: [{leader: Ann, cards: [green-8, yellow-2]}]
      trick: [green-9]
      players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1}]
    move: {type: play, player: Bo, card: green-8}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-follow-suit-before-revoke
  rule: follow-suit
  description: A revoke that also fails to follow is refused for this trick's suit.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      history: [{leader: Ann, cards: [green-8, yellow-2]}]
      trick: [purple-9]
      players: [{name: Ann, bid: 1, won: 1}, {name: Bo, hand: [purple-2, null], bid: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: false, violation: {code: must-follow-suit}}

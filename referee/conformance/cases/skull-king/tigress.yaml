- id: skull-king-tigress-is-the-first-pirate
  rule: tigress
  description: The Tigress as a pirate beats a later pirate.
  path: /v1/skull-king/trick
  request: {cards: [tigress-pirate, pirate, black-14]}
  expect: {winner_index: 0, winning_card: tigress-pirate, next_leader_index: 0, bonus: 20}

- id: skull-king-tigress-is-a-later-pirate
  rule: tigress
  description: The Tigress as a pirate loses to an earlier pirate.
  path: /v1/skull-king/trick
  request: {cards: [pirate, tigress-pirate]}
  expect: {winner_index: 0, winning_card: pirate, next_leader_index: 0, bonus: 0}

- id: skull-king-tigress-escapes
  rule: tigress
  description: The Tigress as an escape loses to any number.
  path: /v1/skull-king/trick
  request: {cards: [tigress-escape, yellow-1]}
  expect:
    winner_index: 1
    winning_card: yellow-1
    next_leader_index: 1
    bonus: 0
    lead_suit: yellow

- id: skull-king-tigress-is-playable-both-ways
  rule: tigress
  description: A Tigress in hand gives two plays.
  path: /v1/skull-king/playable
  request: {hand: [tigress, green-2, yellow-2], trick: [green-8]}
  expect: {lead_suit: green, playable: [tigress-pirate, tigress-escape, green-2]}

- id: skull-king-tigress-must-be-declared
  rule: tigress
  description: The Tigress cannot be played undeclared.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [tigress, green-3], bid: 1}]
    move: {type: play, player: Bo, card: tigress}
  expect: {legal: false, violation: {code: tigress-undeclared, rule: tigress}}

- id: skull-king-declared-tigress-leaves-the-hand
  rule: tigress
  description: Playing a declaration takes the Tigress from the hand.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      players: [{name: Ann, hand: [tigress, pirate], bid: 1}, {name: Bo, bid: 1}]
    move: {type: play, player: Ann, card: tigress-pirate}
  expect: {legal: true, state: {trick: [tigress-pirate], players: [{hand: [pirate]}, {}]}}

- id: skull-king-pirate-is-no-tigress
  rule: card-in-hand
  description: A pirate cannot be played as the Tigress.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [pirate, escape], bid: 1}]
    move: {type: play, player: Bo, card: tigress-pirate}
  expect: {legal: false, violation: {code: card-not-in-hand}}

- id: skull-king-tigress-is-no-plain-escape
  rule: card-in-hand
  description: The Tigress cannot be played under a plain escape's name.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [tigress, green-3], bid: 1}]
    move: {type: play, player: Bo, card: escape}
  expect: {legal: false, violation: {code: card-not-in-hand}}

- id: skull-king-tigress-is-one-card
  rule: card-supply
  description: Once played as a pirate, the Tigress cannot turn up as an escape.
  path: /v1/skull-king/replay
  request:
    state: {round: 3, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: tigress-pirate}
      - {type: play, player: Bo, card: tigress-escape}
  expect: {legal: false, applied: 1, violation: {code: card-not-available}}

- id: skull-king-rascal-exact
  rule: rascal-scoring
  description: An exact bid earns 10 for each card dealt.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 2}], options: {scoring: rascal}}
  expect: {players: [{points: 60}]}

- id: skull-king-rascal-one-over
  rule: rascal-scoring
  description: One trick over earns half.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 3}], options: {scoring: rascal}}
  expect: {players: [{points: 30}]}

- id: skull-king-rascal-one-under
  rule: rascal-scoring
  description: One trick under earns half.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 1}], options: {scoring: rascal}}
  expect: {players: [{points: 30}]}

- id: skull-king-rascal-two-off
  rule: rascal-scoring
  description: Two off earns nothing, bonuses included.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 4, bonus: 30}], options: {scoring: rascal}}
  expect: {players: [{bid_points: 0, bonus_points: 0, points: 0}]}

- id: skull-king-rascal-exact-with-bonus
  rule: rascal-scoring
  description: An exact bid earns all its bonuses.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 2, bonus: 30}], options: {scoring: rascal}}
  expect: {players: [{bid_points: 60, bonus_points: 30, points: 90}]}

- id: skull-king-rascal-halves-the-bonus
  rule: rascal-scoring
  description: One off earns half the bonuses.
  path: /v1/skull-king/score
  request: {cards_dealt: 5, players: [{bid: 2, won: 3, bonus: 30}], options: {scoring: rascal}}
  expect: {players: [{bid_points: 25, bonus_points: 15, points: 40}]}

- id: skull-king-rascal-zero-bid-one-off
  rule: rascal-scoring
  description: A zero bid is scored like any other.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 0, won: 1}], options: {scoring: rascal}}
  expect: {players: [{points: 30}]}

- id: skull-king-rascal-half-rounds-down
  rule: rascal-scoring
  description: Half of 65 is 32.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 3, bonus: 5}], options: {scoring: rascal}}
  expect: {players: [{points: 32}]}

- id: skull-king-rascal-halves-the-sum
  rule: rascal-scoring
  description: The round's whole worth is halved, so 60 less 5 gives 27.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 3, bonus: -5}], options: {scoring: rascal}}
  expect: {players: [{points: 27}]}

- id: skull-king-rascal-half-rounds-toward-zero
  rule: rascal-scoring
  description: Half of -5 is -2.
  path: /v1/skull-king/score
  request: {cards_dealt: 1, players: [{bid: 0, won: 1, bonus: -15}], options: {scoring: rascal}}
  expect: {players: [{points: -2}]}

- id: skull-king-rascal-scoring-in-a-game
  rule: rascal-scoring
  description: A game's round is scored by the chosen scoring.
  path: /v1/skull-king/replay
  request:
    state:
      options: {scoring: rascal}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves: [{type: play, player: Ann, card: green-14}, {type: play, player: Bo, card: green-5}]
  expect: {legal: true, state: {players: [{score: 10}, {score: 10}]}}

- id: skull-king-cannonball-exact
  rule: cannonball
  description: An exact cannonball earns 15 for each card dealt.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 3, won: 3, cannonball: true}]
    options: {scoring: rascal, cannonball: true}
  expect: {players: [{points: 90}]}

- id: skull-king-cannonball-with-bonus
  rule: cannonball
  description: A cannonball's bonuses are added at face value.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 3, won: 3, cannonball: true, bonus: 20}]
    options: {scoring: rascal, cannonball: true}
  expect: {players: [{points: 110}]}

- id: skull-king-cannonball-one-off
  rule: cannonball
  description: A cannonball that is one off earns nothing.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 3, won: 2, cannonball: true, bonus: 20}]
    options: {scoring: rascal, cannonball: true}
  expect: {players: [{points: 0}]}

- id: skull-king-cannonball-is-a-choice
  rule: cannonball
  description: With the option on, a plain bid still earns half when one off.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 3, won: 2}]
    options: {scoring: rascal, cannonball: true}
  expect: {players: [{points: 30}]}

- id: skull-king-cannonball-in-a-game
  rule: cannonball
  description: A cannonball is chosen with the bid, and holds for that round only.
  path: /v1/skull-king/replay
  request:
    state:
      options: {scoring: rascal, cannonball: true, schedule: [1, 1]}
      round: 1
      players: [{name: Ann}, {name: Bo}]
    moves:
      - {type: bid, player: Ann, bid: 1, cannonball: true}
      - {type: bid, player: Bo, bid: 0}
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: escape}
      - {type: bid, player: Ann, bid: 1}
      - {type: bid, player: Bo, bid: 0}
      - {type: play, player: Bo, card: escape}
      - {type: play, player: Ann, card: pirate}
  expect: {legal: true, state: {players: [{score: 25}, {score: 20}]}}

- id: skull-king-cannonball-needs-its-option
  rule: cannonball
  description: Rascal scoring alone allows no cannonball.
  path: /v1/skull-king/judge
  request:
    state:
      options: {scoring: rascal, cannonball: false}
      round: 1
      players: [{name: Ann}, {name: Bo}]
    move: {type: bid, player: Ann, bid: 1, cannonball: true}
  expect: {legal: false, violation: {code: not-in-this-variant}}

- id: skull-king-cannonball-bids-are-listed
  rule: cannonball
  description: Each bid is listed with and without the cannonball.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {scoring: rascal, cannonball: true}
      round: 1
      players: [{name: Ann}, {name: Bo, bid: 0}]
  expect:
    next:
      - player: Ann
        moves:
          - {type: bid, player: Ann, bid: 0}
          - {type: bid, player: Ann, bid: 1}
          - {type: bid, player: Ann, bid: 0, cannonball: true}
          - {type: bid, player: Ann, bid: 1, cannonball: true}

- id: skull-king-exact-bid
  rule: classic-scoring
  description: An exact bid earns 20 a trick.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 2}]}
  expect: {players: [{bid_points: 40, bonus_points: 0, points: 40}]}

- id: skull-king-exact-bid-with-bonus
  rule: classic-scoring
  description: An exact bid earns its bonuses.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 2, bonus: 60}]}
  expect: {players: [{bid_points: 40, bonus_points: 60, points: 100}]}

- id: skull-king-miss-loses-the-bonus
  rule: classic-scoring
  description: One trick short loses 10, and the bonuses.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 3, won: 2, bonus: 60}]}
  expect: {players: [{bid_points: -10, bonus_points: 0, points: -10}]}

- id: skull-king-too-many-tricks
  rule: classic-scoring
  description: Each trick too many loses 10.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 6}]}
  expect: {players: [{points: -40}]}

- id: skull-king-no-trick-on-a-bid
  rule: classic-scoring
  description: A bid that wins nothing loses by the tricks off, not by the cards dealt.
  path: /v1/skull-king/score
  request: {cards_dealt: 9, players: [{bid: 2, won: 0}]}
  expect: {players: [{points: -20}]}

- id: skull-king-every-trick
  rule: classic-scoring
  description: Bidding and winning all ten tricks earns 200.
  path: /v1/skull-king/score
  request: {cards_dealt: 10, players: [{bid: 10, won: 10}], options: {scoring: classic}}
  expect: {players: [{points: 200}]}

- id: skull-king-negative-bonus
  rule: classic-scoring
  description: A bonus may be negative.
  needs: [our-rulings]
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 1, bonus: -5}]}
  expect: {players: [{points: 15}]}

- id: skull-king-miss-loses-a-negative-bonus
  rule: classic-scoring
  description: A miss drops a negative bonus too.
  needs: [our-rulings]
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{bid: 2, won: 1, bonus: -5}]
    options: {bonus_needs_exact_bid: true}
  expect: {players: [{points: -10}]}

- id: skull-king-bonus-on-a-miss
  rule: classic-scoring
  description: The house rule pays bonuses on a miss.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 3, won: 2, bonus: 60}]
    options: {bonus_needs_exact_bid: false}
  expect: {players: [{bid_points: -10, bonus_points: 60, points: 50}]}

- id: skull-king-zero-bid-made
  rule: zero-bid
  description: A zero bid that holds earns 10 for each card dealt.
  path: /v1/skull-king/score
  request: {cards_dealt: 4, players: [{bid: 0, won: 0}]}
  expect: {players: [{points: 40}]}

- id: skull-king-zero-bid-missed
  rule: zero-bid
  description: A missed zero bid loses 10 for each card dealt.
  path: /v1/skull-king/score
  request: {cards_dealt: 5, players: [{bid: 0, won: 3}]}
  expect: {players: [{points: -50}]}

- id: skull-king-zero-bid-missed-by-one
  rule: zero-bid
  description: One trick costs a zero bid as much as many, and its bonus is lost.
  path: /v1/skull-king/score
  request: {cards_dealt: 5, players: [{bid: 0, won: 1, bonus: 10}]}
  expect: {players: [{points: -50}]}

- id: skull-king-zero-bid-bonus-on-a-miss
  rule: zero-bid
  description: The house rule pays bonuses on a missed zero bid too.
  path: /v1/skull-king/score
  request:
    cards_dealt: 5
    players: [{bid: 0, won: 1, bonus: 10}]
    options: {bonus_needs_exact_bid: false}
  expect: {players: [{points: -40}]}

- id: skull-king-zero-bid-counts-cards-not-rounds
  rule: zero-bid
  description: A zero bid goes by the cards dealt, not the round's number.
  path: /v1/skull-king/judge
  request:
    state:
      options: {schedule: [5, 1]}
      round: 1
      trick: [green-9]
      players: [{name: Ann, hand: [], bid: 5, won: 4}, {name: Bo, hand: [green-2], bid: 0}]
    move: {type: play, player: Bo, card: green-2}
  expect: {legal: true, scores: [{name: Ann, points: 100}, {name: Bo, points: 50}]}

- id: skull-king-extra-trick-loses-the-bonus
  rule: classic-scoring
  description: One trick too many loses 10, whatever bonus was taken.
  path: /v1/skull-king/score
  request: {cards_dealt: 4, players: [{bid: 1, won: 2, bonus: 30}]}
  expect: {players: [{points: -10}]}

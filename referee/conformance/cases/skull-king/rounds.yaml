- id: skull-king-new-game-without-a-deal
  rule: dealing
  description: A game that the referee does not deal starts with one unknown card each.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], deal: false}
  expect:
    phase: bid
    winners: []
    next: [{player: Ann}, {player: Bo}]
    state:
      format: 1
      seed: null
      round: 1
      leader: Ann
      trick: []
      players:
        - {name: Ann, hand: [null], bid: null, won: 0, bonus: 0, score: 0}
        - {name: Bo, hand: [null], bid: null, won: 0, bonus: 0, score: 0}

- id: skull-king-new-game-keeps-its-seed
  rule: dealing
  description: The seed that is given stays in the state.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], seed: "a long and private seed"}
  expect: {phase: bid, state: {seed: "a long and private seed", round: 1}}

- id: skull-king-schedule-sets-the-deal
  rule: dealing
  description: The schedule says how many cards round 1 deals.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], deal: false, options: {schedule: [3, 1]}}
  expect: {state: {players: [{hand: [null, null, null]}, {hand: [null, null, null]}]}}

- id: skull-king-deal-is-capped-by-the-deck
  rule: dealing
  description: Seven players with 68 cards get 9 each, not 10.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo, Cy, Di, Ed, Flo, Gus], deal: false, options: {schedule: [10]}}
  expect:
    state:
      players:
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}

- id: skull-king-deal-may-use-the-whole-deck
  rule: dealing
  description: Seven players with 70 cards get 10 each.
  path: /v1/skull-king/new
  request:
    players: [Ann, Bo, Cy, Di, Ed, Flo, Gus]
    deal: false
    options: {edition: "2021", schedule: [10]}
  expect:
    state:
      players:
        - {hand: [null, null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null, null]}

- id: skull-king-extra-cards-raise-the-cap
  rule: dealing
  description: Eight players with 72 cards get 9 each.
  path: /v1/skull-king/new
  request:
    players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal]
    deal: false
    options: {edition: "2021", loot: true, schedule: [10]}
  expect:
    state:
      players:
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null, null]}

- id: skull-king-eight-players-reach-round-nine
  rule: dealing
  description: Eight players start round 9 with equal hands of 8.
  path: /v1/skull-king/judge
  request:
    state:
      options: {edition: "2021"}
      round: 8
      leader: Ann
      trick: [green-9, green-1, green-2, green-3, green-4, green-5, green-6]
      players:
        - {name: Ann, bid: 8, won: 7}
        - {name: Bo, bid: 0}
        - {name: Cy, bid: 0}
        - {name: Di, bid: 0}
        - {name: Ed, bid: 0}
        - {name: Flo, bid: 0}
        - {name: Gus, bid: 0}
        - {name: Hal, bid: 0}
    move: {type: play, player: Hal, card: green-7}
  expect:
    legal: true
    phase: bid
    state:
      round: 9
      players:
        - {hand: [null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null]}
        - {hand: [null, null, null, null, null, null, null, null]}

- id: skull-king-capped-zero-bid-is-worth-80
  rule: zero-bid
  description: In round 9 with eight players a zero bid is worth 80.
  path: /v1/skull-king/judge
  request:
    state:
      options: {edition: "2021"}
      round: 9
      leader: Ann
      trick: [green-9, green-1, green-2, green-3, green-4, green-5, green-6]
      players:
        - {name: Ann, bid: 8, won: 7}
        - {name: Bo, bid: 0}
        - {name: Cy, bid: 0}
        - {name: Di, bid: 0}
        - {name: Ed, bid: 0}
        - {name: Flo, bid: 0}
        - {name: Gus, bid: 0}
        - {name: Hal, bid: 0}
    move: {type: play, player: Hal, card: green-7}
  expect:
    legal: true
    scores:
      - {points: 160}
      - {points: 80}
      - {points: 80}
      - {points: 80}
      - {points: 80}
      - {points: 80}
      - {points: 80}
      - {points: 80}

- id: skull-king-capped-round-limits-the-bid
  rule: bidding
  description: In round 9 with eight players no one bids 9.
  path: /v1/skull-king/judge
  request:
    state:
      options: {edition: "2021"}
      round: 9
      players:
        - {name: Ann}
        - {name: Bo}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus}
        - {name: Hal}
    move: {type: bid, player: Ann, bid: 9}
  expect: {legal: false, violation: {code: bid-out-of-range}}

- id: skull-king-last-card-scores-and-deals
  rule: dealing
  description: The round's last card scores it and starts the next afresh.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, bonus: 10, score: 20}
        - {name: Bo, hand: [green-9], bid: 2, score: 10}
    move: {type: play, player: Bo, card: green-9}
  expect:
    legal: true
    phase: bid
    scores:
      - {name: Ann, bid: 1, won: 1, bid_points: 20, bonus_points: 10, points: 30, total: 50}
      - {name: Bo, bid: 2, won: 1, bid_points: -10, bonus_points: 0, points: -10, total: 0}
    deltas: [{player: Ann, tricks: 0, points: 30}, {player: Bo, tricks: 1, points: -10}]
    state:
      round: 3
      leader: Ann
      trick: []
      tricks_played: 0
      history: []
      players:
        - {hand: [null, null, null], bid: null, has_bid: false, won: 0, bonus: 0, score: 50}
        - {hand: [null, null, null], bid: null, has_bid: false, won: 0, bonus: 0, score: 0}

- id: skull-king-no-delta-without-a-change
  rule: rascal-scoring
  description: A player who wins neither the trick nor a point has no delta.
  path: /v1/skull-king/judge
  request:
    state:
      options: {scoring: rascal}
      round: 2
      leader: Ann
      trick: [green-2]
      players: [{name: Ann, hand: [], bid: 2}, {name: Bo, hand: [green-9], bid: 2, won: 1}]
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, deltas: [{player: Bo, tricks: 1, points: 20}]}

- id: skull-king-tricks-played-follow-from-hands
  rule: dealing
  description: The hands imply the tricks played, though fewer were won.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {kraken: true}
      round: 3
      players: [{name: Ann, hand: [green-2], bid: 1, won: 1}, {name: Bo, bid: 1}]
  expect: {state: {tricks_played: 2, players: [{}, {hand: [null]}]}}

- id: skull-king-tricks-played-follow-from-won
  rule: dealing
  description: Without hands, the tricks won say how many cards are left.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 5
      trick: [green-2]
      players: [{name: Ann, bid: 1, won: 2}, {name: Bo, bid: 1, won: 1}]
  expect: {state: {tricks_played: 3, players: [{hand: [null]}, {hand: [null, null]}]}}

- id: skull-king-tenth-round-ends-the-game
  rule: winning
  description: After round 10 the highest total wins, and the state keeps that round's figures.
  path: /v1/skull-king/judge
  request:
    state:
      round: 10
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 5, won: 5, score: 50}
        - {name: Bo, hand: [green-9], bid: 5, won: 4, score: 40}
    move: {type: play, player: Bo, card: green-9}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    next: []
    state:
      round: 10
      finished: true
      players: [{hand: [], bid: 5, won: 5, score: 150}, {hand: [], bid: 5, won: 5, score: 140}]

- id: skull-king-equal-totals-share-the-win
  rule: winning
  description: Equal totals share the win.
  path: /v1/skull-king/judge
  request:
    state:
      round: 10
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 5, won: 5, score: 40}
        - {name: Bo, hand: [green-9], bid: 5, won: 4, score: 40}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, phase: over, winners: [Ann, Bo]}

- id: skull-king-negative-total-can-win
  rule: winning
  description: The highest total wins even below zero.
  path: /v1/skull-king/judge
  request:
    state:
      round: 10
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 5, won: 5, score: -300}
        - {name: Bo, hand: [green-9], bid: 5, won: 4, score: -200}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, winners: [Bo]}

- id: skull-king-whole-short-game
  rule: winning
  description: A two-round schedule is played from the bids to the winner, with summed deltas.
  path: /v1/skull-king/replay
  request:
    state: {options: {schedule: [1, 2]}, round: 1, players: [{name: Ann}, {name: Bo}]}
    moves:
      - {type: bid, player: Ann, bid: 1}
      - {type: bid, player: Bo, bid: 1}
      - {type: play, player: Ann, card: yellow-14}
      - {type: play, player: Bo, card: yellow-2}
      - {type: bid, player: Bo, bid: 1}
      - {type: bid, player: Ann, bid: 0}
      - {type: play, player: Bo, card: pirate}
      - {type: play, player: Ann, card: skull-king}
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Bo, card: green-3}
  expect:
    legal: true
    applied: 10
    phase: over
    winners: [Ann, Bo]
    deltas: [{player: Ann, tricks: 2, points: 10}, {player: Bo, tricks: 1, points: 10}]

- id: skull-king-finished-state-awaits-no-one
  rule: winning
  description: A finished game has winners and no moves.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {schedule: [1]}
      round: 1
      finished: true
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [], bid: 0, score: 10}
  expect: {phase: over, next: [], winners: [Ann]}

- id: skull-king-no-bid-after-the-end
  rule: no-move-after-end
  description: No one bids once the game is over.
  path: /v1/skull-king/judge
  request:
    state:
      options: {schedule: [1]}
      round: 1
      finished: true
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [], bid: 0, score: 10}
    move: {type: bid, player: Ann, bid: 0}
  expect: {legal: false, violation: {code: game-over, rule: no-move-after-end}, winners: [Ann]}

- id: skull-king-no-deal-after-the-end
  rule: no-move-after-end
  description: Not even the host moves once the game is over.
  path: /v1/skull-king/judge
  request:
    state:
      options: {schedule: [1]}
      round: 1
      finished: true
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [], bid: 0, score: 10}
    move: {type: deal, player: Ann, cards: [pirate]}
  expect: {legal: false, violation: {code: game-over}}

- id: skull-king-replay-stops-at-the-end
  rule: no-move-after-end
  description: A replay stops at a move past the end.
  path: /v1/skull-king/replay
  request:
    state: {options: {schedule: [1]}, round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]}
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: escape}
      - {type: play, player: Ann, card: green-2}
  expect: {legal: false, applied: 2, violation: {code: game-over}, phase: over}

- id: skull-king-replay-stops-at-first-illegal-move
  rule: turn-order
  description: A replay gives the position before its first illegal move, and ignores the rest.
  path: /v1/skull-king/replay
  request:
    state: {round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]}
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Cy, card: green-3}
      - {type: play, player: Bo, card: green-4}
  expect:
    legal: false
    applied: 1
    violation: {code: not-your-turn}
    state: {trick: [green-2]}
    next: [{player: Bo}]

- id: skull-king-replay-of-no-moves
  rule: round-order
  description: An empty replay is legal and changes nothing.
  path: /v1/skull-king/replay
  request: {state: {round: 1, players: [{name: Ann}, {name: Bo}]}, moves: []}
  expect: {legal: true, applied: 0, phase: bid, deltas: [], events: [], unverified: []}

- id: skull-king-kraken-destroys-trick-and-bonuses
  rule: kraken
  description: No one wins, the bonuses are lost, and the would-be winner leads.
  path: /v1/skull-king/trick
  request: {cards: [black-14, pirate, skull-king, kraken], options: {kraken: true}}
  expect:
    winner_index: null
    winning_card: null
    next_leader_index: 2
    bonus: 0
    bonuses: []
    winner: null
    reason: {rule: kraken}

- id: skull-king-kraken-led-then-judged-again
  rule: kraken
  description: With a led Kraken as an escape, the next card's suit decides who leads.
  path: /v1/skull-king/trick
  request: {cards: [kraken, green-3, yellow-9], options: {kraken: true}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 1, bonus: 0, lead_suit: null}

- id: skull-king-kraken-led-then-trumped
  rule: kraken
  description: Black still trumps when the trick is judged again.
  path: /v1/skull-king/trick
  request: {cards: [kraken, green-3, black-1], options: {kraken: true}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 2, bonus: 0}

- id: skull-king-kraken-led-among-escapes
  rule: kraken
  description: As the first of only escapes, the Kraken's player leads.
  path: /v1/skull-king/trick
  request: {cards: [kraken, escape, escape], options: {kraken: true}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 0, bonus: 0}

- id: skull-king-kraken-after-escapes
  rule: kraken
  description: Among escapes the first card's player leads.
  path: /v1/skull-king/trick
  request: {cards: [escape, kraken], options: {kraken: true}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 0, bonus: 0}

- id: skull-king-card-after-kraken-takes-the-lead
  rule: kraken
  description: Cards played after the Kraken count for the lead.
  path: /v1/skull-king/trick
  request: {cards: [green-5, kraken, green-9], options: {kraken: true, kraken_lead: would-have-won}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 2, bonus: 0, lead_suit: green}

- id: skull-king-kraken-with-mermaid-and-king
  rule: kraken
  description: The mermaid who would have taken the King leads.
  path: /v1/skull-king/trick
  request:
    cards: [skull-king, kraken, pirate, mermaid]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect: {winner_index: null, winning_card: null, next_leader_index: 3, bonus: 0}

- id: skull-king-kraken-next-seat
  rule: kraken
  description: With next-seat, the player after the Kraken's leads.
  path: /v1/skull-king/trick
  request: {cards: [pirate, kraken, green-2], options: {kraken: true, kraken_lead: next-seat}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 2, bonus: 0}

- id: skull-king-kraken-next-seat-wraps
  rule: kraken
  description: The seat after the last player is the trick's first.
  path: /v1/skull-king/trick
  request: {cards: [green-2, pirate, kraken], options: {kraken: true, kraken_lead: next-seat}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 0, bonus: 0}

- id: skull-king-kraken-trick-counts-for-no-one
  rule: kraken
  description: A destroyed trick is played, but changes no player's figures.
  path: /v1/skull-king/judge
  request:
    state:
      options: {kraken: true}
      round: 3
      leader: Bo
      trick: [green-2, green-14]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    move: {type: play, player: Ann, card: kraken}
  expect:
    legal: true
    trick: {winner: null, next_leader: Cy}
    deltas: []
    state:
      leader: Cy
      tricks_played: 1
      players: [{won: 0, bonus: 0}, {won: 0, bonus: 0}, {won: 0, bonus: 0}]
    next: [{player: Cy}]

- id: skull-king-kraken-lets-all-zero-bids-succeed
  rule: kraken
  description: A round whose only trick is destroyed is still scored.
  path: /v1/skull-king/replay
  request:
    state:
      options: {kraken: true}
      round: 1
      players: [{name: Ann, hand: [pirate], bid: 0}, {name: Bo, hand: [kraken], bid: 0}]
    moves: [{type: play, player: Ann, card: pirate}, {type: play, player: Bo, card: kraken}]
  expect: {legal: true, state: {round: 2, players: [{score: 10}, {score: 10}]}}

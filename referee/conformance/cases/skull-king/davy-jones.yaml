- id: skull-king-davy-jones-takes-the-kraken
  rule: davy-jones
  description: The trick is judged as usual, and the player of Davy Jones has 20.
  path: /v1/skull-king/trick
  request:
    cards: [green-4, kraken, davy-jones, green-9]
    players: [Ann, Bo, Cy, Di]
    options: {edition: "2024", kraken: true, davy_jones: true}
  expect:
    winner_index: 3
    winning_card: green-9
    bonus: 0
    davy_jones: {index: 2, player: Cy, points: 20}

- id: skull-king-davy-jones-takes-later-monsters
  rule: davy-jones
  description: Davy Jones takes every sea monster, before or after him, for 20 each.
  path: /v1/skull-king/trick
  request:
    cards: [green-4, stingray, davy-jones, black-2, white-whale, green-9, kraken]
    options: {stingray: true, davy_jones: true, white_whale: true, kraken: true}
  expect: {winner_index: 3, davy_jones: {index: 2, points: 60}}

- id: skull-king-davy-jones-restores-bonuses
  rule: davy-jones
  description: With the White Whale gone, characters win and earn as usual.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, white-whale, skull-king, davy-jones, loot]
    options: {white_whale: true, davy_jones: true, loot: true}
  expect: {winner_index: 2, bonus: 30, ally_indexes: [4]}

- id: skull-king-davy-jones-takes-a-led-kraken
  rule: davy-jones
  description: With the led Kraken gone, the first number's suit wins.
  path: /v1/skull-king/trick
  request:
    cards: [kraken, green-3, yellow-9, davy-jones]
    options: {kraken: true, davy_jones: true}
  expect: {winner_index: 1}

- id: skull-king-davy-jones-loses-to-an-escape
  rule: davy-jones
  description: Davy Jones never wins, and without a sea monster he earns nothing.
  path: /v1/skull-king/trick
  request: {cards: [davy-jones, escape], options: {davy_jones: true}}
  expect: {winner_index: 1, davy_jones: null}

- id: skull-king-taken-monster-does-not-win
  rule: davy-jones
  description: A Kraken that Davy Jones has taken is not the first escape.
  path: /v1/skull-king/trick
  request: {cards: [kraken, davy-jones, escape], options: {kraken: true, davy_jones: true}}
  expect: {winner_index: 2, davy_jones: {points: 20}}

- id: skull-king-led-davy-jones-leaves-the-suit-to-the-next-card
  rule: davy-jones
  description: After a led Davy Jones, the next card sets the suit.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-9], trick: [davy-jones, green-8], options: {davy_jones: true}}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-davy-jones-pays-a-zero-bid
  rule: davy-jones
  description: The points go to his own player, who needs no trick for them.
  path: /v1/skull-king/replay
  request:
    state:
      options: {davy_jones: true, kraken: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: kraken}
      - {type: play, player: Cy, card: davy-jones}
  expect: {legal: true, state: {players: [{score: 20}, {score: 10}, {score: 30}]}}

- id: skull-king-davy-jones-needs-an-exact-bid
  rule: davy-jones
  description: One off under Rascal scoring earns nothing for Davy Jones.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {davy_jones: true, kraken: true, scoring: rascal}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: kraken}
      - {type: play, player: Cy, card: davy-jones}
  expect: {legal: true, state: {players: [{score: 10}, {score: 10}, {score: 5}]}}

- id: skull-king-captured-sea-monsters
  rule: davy-jones
  description: Two sea monsters add 40 to an exact bid of 0, with no warning.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{bid: 0, won: 0, captured: {sea_monsters: 2}}]
    options: {davy_jones: true, kraken: true, white_whale: true}
  expect: {players: [{bid_points: 30, bonus_points: 40, points: 70}], warnings: []}

- id: skull-king-no-card-can-win
  rule: no-winning-card
  description: A trick in which no card can win is discarded, and its leader leads again.
  path: /v1/skull-king/trick
  request:
    cards: [plank, last-volley, davy-jones]
    options: {edition: "2024", walk_the_plank: true, last_volley: true, davy_jones: true}
  expect:
    winner_index: null
    winning_card: null
    next_leader_index: 0
    reason: {rule: no-winning-card}

- id: skull-king-davy-jones-earns-without-a-winner
  rule: no-winning-card
  description: Davy Jones earns his points even when no card is left to win.
  path: /v1/skull-king/trick
  request: {cards: [white-whale, davy-jones], options: {white_whale: true, davy_jones: true}}
  expect: {winner_index: null, next_leader_index: 0, davy_jones: {index: 1, points: 20}}

- id: skull-king-leader-leads-again
  rule: no-winning-card
  description: After a discarded trick no one has won, and the same player leads.
  path: /v1/skull-king/replay
  request:
    state:
      options: {davy_jones: true, kraken: true}
      round: 2
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Bo, card: davy-jones}, {type: play, player: Ann, card: kraken}]
  expect:
    legal: true
    next: [{player: Bo}]
    state: {tricks_played: 1, players: [{won: 0}, {won: 0, bonus: 20, exact_bonus: 20}]}

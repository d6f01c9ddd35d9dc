- id: skull-king-stingray-lets-a-zero-win
  rule: stingray
  description: Under the Stingray a 0 is the lowest number.
  path: /v1/skull-king/trick
  request:
    cards: [green-3, green-0-14-low, stingray]
    options: {edition: "2024", expansion: true, stingray: true}
  expect: {winner_index: 1, winning_card: green-0-14-low, reason: {rule: stingray}}

- id: skull-king-stingray-lets-the-lowest-number-win
  rule: stingray
  description: The lowest number wins over black and characters, and a 14 counts.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [black-14, pirate, yellow-3, skull-king, stingray], options: {stingray: true}}
  expect: {winner_index: 2, next_leader_index: 2, bonus: 20}

- id: skull-king-stingray-first-of-equals
  rule: stingray
  description: The first of equal numbers wins.
  path: /v1/skull-king/trick
  request: {cards: [green-9, yellow-2, stingray, green-2], options: {stingray: true}}
  expect: {winner_index: 1}

- id: skull-king-escape-is-not-lowest-under-the-stingray
  rule: stingray
  description: An escape has no number, so any number beats it.
  path: /v1/skull-king/trick
  request: {cards: [escape, green-13, stingray], options: {stingray: true}}
  expect: {winner_index: 1}

- id: skull-king-stingray-among-escapes
  rule: stingray
  description: Among only escapes the first escape wins, even after a led Stingray.
  path: /v1/skull-king/trick
  request: {cards: [stingray, escape, tigress-escape], options: {stingray: true}}
  expect: {winner_index: 1, winning_card: escape}

- id: skull-king-stingray-without-numbers
  rule: stingray
  description: With a character and no number no one wins, and the Stingray's player leads.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [pirate, stingray, escape], options: {stingray: true}}
  expect: {winner_index: null, next_leader_index: 1}

- id: skull-king-stingray-without-numbers-in-2024
  rule: stingray
  description: In 2024 the would-be winner leads after a Stingray with no number.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [escape, stingray, pirate], options: {edition: "2024", stingray: true}}
  expect: {winner_index: null, next_leader_index: 2}

- id: skull-king-stingray-makes-no-alliance
  rule: stingray
  description: Loot in the Stingray's trick makes no alliance.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [loot, green-5, stingray], options: {loot: true, stingray: true}}
  expect: {winner_index: 1, ally_indexes: []}

- id: skull-king-stingray-after-the-whale
  rule: stingray
  description: The later Stingray acts, and the White Whale does not.
  path: /v1/skull-king/trick
  request:
    cards: [green-9, white-whale, green-2, stingray]
    options: {white_whale: true, stingray: true}
  expect: {winner_index: 2, reason: {rule: stingray}}

- id: skull-king-whale-after-the-stingray
  rule: stingray
  description: The later White Whale acts, and the Stingray does not.
  path: /v1/skull-king/trick
  request:
    cards: [green-2, stingray, yellow-9, white-whale]
    options: {stingray: true, white_whale: true}
  expect: {winner_index: 2, reason: {rule: white-whale}}

- id: skull-king-stingray-after-the-kraken
  rule: stingray
  description: The later Stingray acts, so the trick has a winner.
  path: /v1/skull-king/trick
  request: {cards: [green-9, kraken, green-2, stingray], options: {kraken: true, stingray: true}}
  expect: {winner_index: 2}

- id: skull-king-kraken-after-the-stingray
  rule: stingray
  description: The later Kraken acts, and the highest of the suit leads next.
  path: /v1/skull-king/trick
  request: {cards: [green-2, stingray, green-9, kraken], options: {stingray: true, kraken: true}}
  expect: {winner_index: null, next_leader_index: 2}

- id: skull-king-outdone-kraken-never-wins
  rule: stingray
  description: A sea monster that was outdone is not the first escape.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [kraken, escape, stingray], options: {kraken: true, stingray: true}}
  expect: {winner_index: 1}

- id: skull-king-led-stingray-leaves-the-suit-to-the-next-card
  rule: stingray
  description: After a led Stingray, the next card sets the suit.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-9], trick: [stingray, green-8], options: {stingray: true}}
  expect: {lead_suit: green, playable: [green-3]}

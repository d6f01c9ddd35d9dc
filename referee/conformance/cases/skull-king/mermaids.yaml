- id: skull-king-mermaid-beats-numbers
  rule: mermaid-wins
  description: A mermaid beats the best black card.
  path: /v1/skull-king/trick
  request: {cards: [black-14, mermaid], options: {edition: "2021"}}
  expect:
    winner_index: 1
    winning_card: mermaid
    next_leader_index: 1
    bonus: 20
    reason: {rule: mermaid-wins}

- id: skull-king-first-mermaid-wins
  rule: mermaid-wins
  description: Of two mermaids the first wins.
  path: /v1/skull-king/trick
  request: {cards: [green-2, mermaid, mermaid], options: {edition: "2021"}}
  expect:
    winner_index: 1
    winning_card: mermaid
    next_leader_index: 1
    bonus: 0
    reason: {rule: mermaid-wins}

- id: skull-king-pirate-takes-two-mermaids
  rule: mermaid-wins
  description: In 2021 a winning pirate earns 20 for each mermaid.
  path: /v1/skull-king/trick
  request:
    cards: [mermaid, mermaid, pirate]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect:
    winner_index: 2
    winning_card: pirate
    next_leader_index: 2
    bonus: 40
    reason: {rule: pirate-wins}

- id: skull-king-pirate-takes-later-mermaid
  rule: mermaid-wins
  description: A mermaid played after the winning pirate counts too.
  path: /v1/skull-king/trick
  request: {cards: [pirate, mermaid, pirate], options: {edition: "2021"}}
  expect: {winner_index: 0, winning_card: pirate, next_leader_index: 0, bonus: 20}

- id: skull-king-tigress-takes-mermaid
  rule: mermaid-wins
  description: The Tigress as a pirate earns a pirate's bonus.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, tigress-pirate], options: {edition: "2021"}}
  expect: {winner_index: 1, winning_card: tigress-pirate, next_leader_index: 1, bonus: 20}

- id: skull-king-mermaid-beats-escaping-tigress
  rule: mermaid-wins
  description: The Tigress as an escape is no pirate to a mermaid, even in 2013.
  path: /v1/skull-king/trick
  request: {cards: [tigress-escape, mermaid], options: {edition: "2013"}}
  expect: {winner_index: 1, winning_card: mermaid, next_leader_index: 1, bonus: 0}

- id: skull-king-2013-pirate-takes-mermaid
  rule: mermaid-wins
  description: In 2013 a pirate earns nothing for a mermaid.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, pirate], options: {edition: "2013"}}
  expect: {winner_index: 1, winning_card: pirate, next_leader_index: 1, bonus: 0}

- id: skull-king-2018-pirate-takes-mermaid
  rule: mermaid-wins
  description: With mermaids added to the 2018 deck, a pirate earns nothing for one.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [mermaid, pirate], options: {mermaids: true}}
  expect: {winner_index: 1, winning_card: pirate, next_leader_index: 1, bonus: 0}

- id: skull-king-pirate-takes-mermaid-option
  rule: mermaid-wins
  description: pirate_takes_mermaid sets the bonus.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, pirate], options: {edition: "2013", pirate_takes_mermaid: 20}}
  expect: {winner_index: 1, winning_card: pirate, next_leader_index: 1, bonus: 20}

- id: skull-king-pirate-takes-mermaid-for-nothing
  rule: mermaid-wins
  description: A bonus of 0 overrides the edition's.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, pirate], options: {edition: "2021", pirate_takes_mermaid: 0}}
  expect: {winner_index: 1, winning_card: pirate, next_leader_index: 1, bonus: 0}

- id: skull-king-mermaid-takes-king-and-fourteen
  rule: mermaid-takes-king
  description: The mermaid collects for the King and a 14, but not for the pirate.
  path: /v1/skull-king/trick
  request:
    cards: [yellow-14, pirate, skull-king, mermaid]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect:
    winner_index: 3
    winning_card: mermaid
    next_leader_index: 3
    bonus: 50
    bonuses: [{points: 10}, {points: 40}]
    reason: {rule: mermaid-takes-king}

- id: skull-king-order-pirate-king-mermaid
  rule: mermaid-takes-king
  description: With a pirate and the King in any order, the mermaid wins with her bonus alone.
  path: /v1/skull-king/trick
  request: {cards: [pirate, skull-king, mermaid], options: {edition: "2021"}}
  expect:
    winner_index: 2
    winning_card: mermaid
    next_leader_index: 2
    bonus: 40
    bonuses: [{points: 40}]

- id: skull-king-order-pirate-mermaid-king
  rule: mermaid-takes-king
  description: With a pirate and the King in any order, the mermaid wins with her bonus alone.
  path: /v1/skull-king/trick
  request: {cards: [pirate, mermaid, skull-king], options: {edition: "2021"}}
  expect:
    winner_index: 1
    winning_card: mermaid
    next_leader_index: 1
    bonus: 40
    bonuses: [{points: 40}]

- id: skull-king-order-king-pirate-mermaid
  rule: mermaid-takes-king
  description: With a pirate and the King in any order, the mermaid wins with her bonus alone.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, pirate, mermaid], options: {edition: "2021"}}
  expect:
    winner_index: 2
    winning_card: mermaid
    next_leader_index: 2
    bonus: 40
    bonuses: [{points: 40}]

- id: skull-king-order-king-mermaid-pirate
  rule: mermaid-takes-king
  description: With a pirate and the King in any order, the mermaid wins with her bonus alone.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, mermaid, pirate], options: {edition: "2021"}}
  expect:
    winner_index: 1
    winning_card: mermaid
    next_leader_index: 1
    bonus: 40
    bonuses: [{points: 40}]

- id: skull-king-order-mermaid-pirate-king
  rule: mermaid-takes-king
  description: With a pirate and the King in any order, the mermaid wins with her bonus alone.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, pirate, skull-king], options: {edition: "2021"}}
  expect:
    winner_index: 0
    winning_card: mermaid
    next_leader_index: 0
    bonus: 40
    bonuses: [{points: 40}]

- id: skull-king-order-mermaid-king-pirate
  rule: mermaid-takes-king
  description: With a pirate and the King in any order, the mermaid wins with her bonus alone.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, skull-king, pirate], options: {edition: "2021"}}
  expect:
    winner_index: 0
    winning_card: mermaid
    next_leader_index: 0
    bonus: 40
    bonuses: [{points: 40}]

- id: skull-king-first-mermaid-takes-king
  rule: mermaid-takes-king
  description: The first of two mermaids takes the King, for one bonus.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, mermaid, pirate, mermaid], options: {edition: "2021"}}
  expect: {winner_index: 1, winning_card: mermaid, next_leader_index: 1, bonus: 40}

- id: skull-king-2013-mermaid-takes-king
  rule: mermaid-takes-king
  description: In 2013 the King is worth 50 to a mermaid.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, mermaid], options: {edition: "2013"}}
  expect: {winner_index: 1, winning_card: mermaid, next_leader_index: 1, bonus: 50}

- id: skull-king-2018-mermaid-takes-king
  rule: mermaid-takes-king
  description: With mermaids added to the 2018 deck, the King is worth 50.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [pirate, skull-king, mermaid], options: {mermaids: true}}
  expect: {winner_index: 2, winning_card: mermaid, next_leader_index: 2, bonus: 50}

- id: skull-king-mermaid-takes-king-option
  rule: mermaid-takes-king
  description: mermaid_takes_king sets the bonus.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, mermaid], options: {edition: "2021", mermaid_takes_king: 50}}
  expect: {winner_index: 1, winning_card: mermaid, next_leader_index: 1, bonus: 50}

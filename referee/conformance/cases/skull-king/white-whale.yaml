- id: skull-king-whale-lets-the-highest-number-win
  rule: white-whale
  description: The highest number wins over black and characters, and its 14 counts.
  path: /v1/skull-king/trick
  request:
    cards: [black-2, pirate, yellow-14, skull-king, white-whale]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect:
    winner_index: 2
    winning_card: yellow-14
    next_leader_index: 2
    bonus: 10
    reason: {rule: white-whale}

- id: skull-king-whale-first-of-equals
  rule: white-whale
  description: The first of equal numbers wins, even against black.
  path: /v1/skull-king/trick
  request: {cards: [green-3, yellow-9, white-whale, black-9], options: {white_whale: true}}
  expect: {winner_index: 1, winning_card: yellow-9, next_leader_index: 1, bonus: 0}

- id: skull-king-whale-keeps-every-fourteen
  rule: white-whale
  description: Every 14 in the Whale's trick counts.
  path: /v1/skull-king/trick
  request: {cards: [white-whale, purple-14, black-14], options: {white_whale: true}}
  expect:
    winner_index: 1
    winning_card: purple-14
    next_leader_index: 1
    bonus: 30
    lead_suit: null

- id: skull-king-whale-cancels-character-bonuses
  rule: white-whale
  description: A lone 1 wins, and earns nothing for the characters.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, skull-king, mermaid, green-1, white-whale]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect: {winner_index: 3, winning_card: green-1, next_leader_index: 3, bonus: 0, bonuses: []}

- id: skull-king-whale-without-numbers
  rule: white-whale
  description: With only pirates and escapes no one wins, and the Whale's player leads.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, white-whale, escape]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect:
    winner_index: null
    winning_card: null
    next_leader_index: 1
    bonus: 0
    reason: {rule: white-whale}

- id: skull-king-whale-with-only-escapes
  rule: white-whale
  description: Under the Whale the first escape does not win.
  path: /v1/skull-king/trick
  request: {cards: [escape, escape, white-whale], options: {white_whale: true}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 2, bonus: 0}

- id: skull-king-whale-ignores-kraken-lead
  rule: white-whale
  description: kraken_lead does not apply to a trick that the Whale discards.
  path: /v1/skull-king/trick
  request:
    cards: [kraken, white-whale, pirate]
    options: {kraken: true, white_whale: true, kraken_lead: next-seat}
  expect: {winner_index: null, winning_card: null, next_leader_index: 1, bonus: 0}

- id: skull-king-kraken-after-whale
  rule: white-whale
  description: The later Kraken acts, and the trick is judged again with neither.
  path: /v1/skull-king/trick
  request:
    cards: [yellow-12, black-3, white-whale, kraken]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect:
    winner_index: null
    winning_card: null
    next_leader_index: 1
    bonus: 0
    reason: {rule: kraken}

- id: skull-king-kraken-after-led-whale
  rule: white-whale
  description: With both as escapes, the first number's suit decides who leads.
  path: /v1/skull-king/trick
  request:
    cards: [white-whale, green-3, yellow-9, kraken]
    options: {kraken: true, white_whale: true}
  expect: {winner_index: null, winning_card: null, next_leader_index: 1, bonus: 0}

- id: skull-king-whale-after-kraken
  rule: white-whale
  description: The later Whale acts, so the trick has a winner and a bonus.
  path: /v1/skull-king/trick
  request:
    cards: [black-3, kraken, yellow-14, white-whale]
    options: {kraken: true, white_whale: true}
  expect: {winner_index: 2, winning_card: yellow-14, next_leader_index: 2, bonus: 10}

- id: skull-king-whale-then-kraken-alone
  rule: white-whale
  description: With both as escapes, the first of them leads.
  path: /v1/skull-king/trick
  request: {cards: [white-whale, kraken], options: {kraken: true, white_whale: true}}
  expect: {winner_index: null, winning_card: null, next_leader_index: 0, bonus: 0}

- id: skull-king-whale-discards-a-trick-in-play
  rule: white-whale
  description: After a trick without numbers, the Whale's player is awaited.
  path: /v1/skull-king/judge
  request:
    state:
      options: {white_whale: true}
      round: 3
      trick: [pirate]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    move: {type: play, player: Bo, card: white-whale}
  expect: {legal: true, deltas: [], state: {leader: Bo, tricks_played: 1}, next: [{player: Bo}]}

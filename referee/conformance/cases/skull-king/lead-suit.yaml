- id: skull-king-first-number-sets-the-suit
  rule: lead-suit
  description: A number card that is led sets the suit.
  path: /v1/skull-king/trick
  request: {cards: [purple-2, yellow-9]}
  expect:
    winner_index: 0
    winning_card: purple-2
    next_leader_index: 0
    bonus: 0
    lead_suit: purple

- id: skull-king-suit-after-an-escape
  rule: lead-suit
  description: After an escape the next number sets the suit.
  path: /v1/skull-king/trick
  request: {cards: [escape, green-2, yellow-13]}
  expect: {winner_index: 1, winning_card: green-2, next_leader_index: 1, bonus: 0, lead_suit: green}

- id: skull-king-suit-after-every-kind-of-escape
  rule: lead-suit
  description: Loot and the escaping Tigress pass the choice of suit on too.
  path: /v1/skull-king/trick
  request: {cards: [loot, tigress-escape, escape, purple-1, green-9], options: {loot: true}}
  expect:
    winner_index: 3
    winning_card: purple-1
    next_leader_index: 3
    bonus: 0
    lead_suit: purple

- id: skull-king-no-suit-before-the-lead
  rule: lead-suit
  description: The leader may play anything, black included.
  path: /v1/skull-king/playable
  request: {hand: [green-3, black-9, escape], trick: []}
  expect: {lead_suit: null, playable: [green-3, black-9, escape]}

- id: skull-king-no-suit-after-only-escapes
  rule: lead-suit
  description: After only escapes any card may be played.
  path: /v1/skull-king/playable
  request: {hand: [green-3, black-9], trick: [escape, escape]}
  expect: {lead_suit: null, playable: [green-3, black-9]}

- id: skull-king-no-suit-after-led-pirate
  rule: lead-suit
  description: A trick led by a pirate has no suit, whatever follows.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [pirate, green-8]}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-no-suit-after-led-king
  rule: lead-suit
  description: A trick led by the Skull King has no suit, whatever follows.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [skull-king, green-8]}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-no-suit-after-led-tigress
  rule: lead-suit
  description: A trick led by the Tigress as a pirate has no suit, whatever follows.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [tigress-pirate, green-8]}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-no-suit-after-led-mermaid
  rule: lead-suit
  description: A trick led by a mermaid has no suit, whatever follows.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [mermaid, green-8], options: {edition: "2021"}}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-no-suit-after-escape-then-pirate
  rule: lead-suit
  description: A character after only escapes counts as led.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [escape, pirate, green-8]}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-later-pirate-keeps-the-suit
  rule: lead-suit
  description: A character played after a number leaves the suit standing.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [green-8, pirate]}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-2013-number-after-character
  rule: lead-suit
  description: In 2013 the first number sets the suit even after a character.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [pirate, escape, green-8], options: {edition: "2013"}}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-2013-character-alone
  rule: lead-suit
  description: In 2013 there is no suit until a number is played.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [skull-king], options: {edition: "2013"}}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-next-number-as-house-rule
  rule: lead-suit
  description: lead_after_character brings the 2013 rule to another edition.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-4]
    trick: [mermaid, green-8]
    options: {edition: "2021", lead_after_character: next-number}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-2013-without-next-number
  rule: lead-suit
  description: lead_after_character overrides the 2013 edition.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-4]
    trick: [pirate, green-8]
    options: {edition: "2013", lead_after_character: none}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-no-suit-after-led-kraken
  rule: lead-suit
  description: A led Kraken leaves no suit to follow.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [kraken, green-8], options: {kraken: true}}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-no-suit-after-escape-then-whale
  rule: lead-suit
  description: The Whale after only escapes leaves no suit to follow.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-4]
    trick: [escape, white-whale, green-8]
    options: {white_whale: true}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-2013-led-kraken
  rule: lead-suit
  description: The Kraken is no character, so next-number gives its trick no suit.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-4]
    trick: [kraken, green-8]
    options: {edition: "2013", kraken: true}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

- id: skull-king-2013-kraken-after-character
  rule: lead-suit
  description: A Kraken played after a character does not stop next-number.
  needs: [our-rulings]
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-4]
    trick: [pirate, kraken, green-8]
    options: {edition: "2013", kraken: true}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-later-kraken-keeps-the-suit
  rule: lead-suit
  description: A Kraken played after a number frees no one from following.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-4], trick: [green-8, kraken], options: {kraken: true}}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-later-whale-keeps-the-suit
  rule: lead-suit
  description: A Whale played after a number frees no one from following.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-13], trick: [green-8, white-whale], options: {white_whale: true}}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-outdone-kraken-still-leaves-no-suit
  rule: lead-suit
  description: A led Kraken leaves no suit even once the Whale has made it an escape.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-4]
    trick: [kraken, green-8, white-whale]
    options: {kraken: true, white_whale: true}
  expect: {lead_suit: null, playable: [green-3, yellow-4]}

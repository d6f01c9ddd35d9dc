- id: skull-king-first-number-sets-the-suit
  rule: lead-suit
  description: A number card that is led sets the suit.
  path: /v1/skull-king/trick
  request: {cards: [purple-2, yellow-9]}
  expect: {lead_suit: purple, winner_index: 0}

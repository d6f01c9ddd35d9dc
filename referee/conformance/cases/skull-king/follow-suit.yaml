- id: skull-king-no-trump-while-holding-the-suit
  rule: follow-suit
  description: Black may not be played while the lead suit is held, and nothing changes.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect:
    legal: false
    violation: {code: must-follow-suit, rule: follow-suit}
    phase: play
    state: {trick: [green-8], players: [{}, {hand: [green-3, black-9]}]}
    next: [{player: Bo, moves: [{type: play, player: Bo, card: green-3}]}]
    events: []
    deltas: []
    trick: null
    scores: null

- id: skull-king-no-discard-while-holding-the-suit
  rule: follow-suit
  description: Another plain suit may not be played while the lead suit is held.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players:
        - {name: Ann, hand: [yellow-2], bid: 1}
        - {name: Bo, hand: [green-3, purple-9], bid: 1}
    move: {type: play, player: Bo, card: purple-9}
  expect: {legal: false, violation: {code: must-follow-suit}}

- id: skull-king-following-suit-is-legal
  rule: follow-suit
  description: A player may follow with a losing card, and all of it is checked.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, green-9], bid: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: true, unverified: [], trick: {winner: Ann}}

- id: skull-king-special-card-while-holding-the-suit
  rule: follow-suit
  description: A card without a number may be played instead of the suit.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, pirate], bid: 1}]
    move: {type: play, player: Bo, card: pirate}
  expect: {legal: true, trick: {winner: Bo}}

- id: skull-king-no-duty-to-trump
  rule: follow-suit
  description: A player without the lead suit need not play black.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players:
        - {name: Ann, hand: [yellow-2], bid: 1}
        - {name: Bo, hand: [purple-3, black-9], bid: 1}
    move: {type: play, player: Bo, card: purple-3}
  expect: {legal: true, unverified: [], trick: {winner: Ann}}

- id: skull-king-black-must-be-followed
  rule: follow-suit
  description: Black is followed like any suit.
  path: /v1/skull-king/playable
  request: {hand: [black-1, green-14, escape], trick: [black-8]}
  expect: {lead_suit: black, playable: [black-1, escape]}

- id: skull-king-void-hand-plays-anything
  rule: follow-suit
  description: Without the lead suit every card is playable.
  path: /v1/skull-king/playable
  request: {hand: [black-1, yellow-14, pirate], trick: [green-8]}
  expect: {lead_suit: green, playable: [black-1, yellow-14, pirate]}

- id: skull-king-trumped-suit-is-still-followed
  rule: follow-suit
  description: A black card in the trick does not change the suit to follow.
  path: /v1/skull-king/playable
  request: {hand: [black-9, green-2], trick: [green-8, black-3]}
  expect: {lead_suit: green, playable: [green-2]}

- id: skull-king-every-special-card-is-playable
  rule: follow-suit
  description: Every kind of card without a number is playable while the suit is held.
  path: /v1/skull-king/playable
  request:
    hand: [green-2, yellow-2, escape, pirate, skull-king, mermaid, loot, kraken, white-whale]
    trick: [green-8]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect:
    lead_suit: green
    playable: [green-2, escape, pirate, skull-king, mermaid, loot, kraken, white-whale]

- id: skull-king-copies-are-listed-once
  rule: follow-suit
  description: Equal cards are listed once.
  path: /v1/skull-king/playable
  request: {hand: [pirate, pirate, escape, escape], trick: [green-8]}
  expect: {lead_suit: green, playable: [pirate, escape]}

- id: skull-king-next-lists-distinct-legal-plays
  rule: follow-suit
  description: The awaited player gets each legal play once.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 4
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, bid: 1}, {name: Bo, hand: [green-3, black-9, escape, escape], bid: 1}]
  expect:
    phase: play
    next:
      - player: Bo
        moves: [{type: play, player: Bo, card: green-3}, {type: play, player: Bo, card: escape}]
    winners: []

- id: skull-king-card-not-held
  rule: card-in-hand
  description: A known hand can only play its own cards.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: green-4}
  expect: {legal: false, violation: {code: card-not-in-hand, rule: card-in-hand}}

- id: skull-king-foreign-card-from-a-known-hand
  rule: card-in-hand
  description: A card outside the edition is an illegal move, not a bad request.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: kraken}
  expect: {legal: false, violation: {code: card-not-in-hand}}

- id: skull-king-one-copy-leaves-the-hand
  rule: card-in-hand
  description: Playing one of two equal cards leaves the other.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [escape, escape], bid: 1}]
    move: {type: play, player: Bo, card: escape}
  expect: {legal: true, state: {players: [{}, {hand: [escape]}]}}

- id: skull-king-unknown-card-is-taken-on-trust
  rule: card-in-hand
  description: A card from an unknown hand cannot be checked against it.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: true, unverified: [card-in-hand], state: {players: [{}, {hand: [null]}]}}

- id: skull-king-known-copy-is-played-first
  rule: card-in-hand
  description: A card known to be held is the one that is played.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [escape, null], bid: 1}]
    move: {type: play, player: Bo, card: escape}
  expect: {legal: true, unverified: [], state: {players: [{}, {hand: [null]}]}}

- id: skull-king-unknown-hand-may-hide-the-suit
  rule: follow-suit
  description: An off-suit card from an unknown hand is legal, but unverified.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: true, unverified: [card-in-hand, follow-suit]}

- id: skull-king-known-card-beside-an-unknown-one
  rule: follow-suit
  description: The card is known to be held, but the other one may be green.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [black-9, null], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: true, unverified: [follow-suit]}

- id: skull-king-only-unknown-card-is-the-one-played
  rule: follow-suit
  description: With the rest of the hand known, following suit is checked.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [purple-2, null], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: true, unverified: [card-in-hand]}

- id: skull-king-partly-known-hand-must-follow
  rule: follow-suit
  description: One known card of the suit is enough to refuse another suit.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, null], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: false, violation: {code: must-follow-suit}}

- id: skull-king-other-hands-need-not-be-known
  rule: follow-suit
  description: Another player's unknown cards leave nothing unverified.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [null], bid: 1}, {name: Bo, hand: [purple-2, black-9], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: true, unverified: []}

- id: skull-king-card-is-in-another-hand
  rule: card-supply
  description: An unknown card cannot be one that another player holds.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Bo, card: yellow-2}
  expect: {legal: false, violation: {code: card-not-available, rule: card-supply}}

- id: skull-king-card-is-in-the-trick
  rule: card-supply
  description: An unknown card cannot be one that lies in the trick.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Bo, card: green-8}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-card-is-in-the-history
  rule: card-supply
  description: An unknown card cannot be one from an earlier trick.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      history: [{leader: Ann, cards: [skull-king, green-2]}]
      players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1}]
    move: {type: play, player: Ann, card: skull-king}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-card-without-history-is-unknown
  rule: card-supply
  description: With the history left out, earlier cards are not held against a play.
  path: /v1/skull-king/judge
  request:
    state: {round: 3, players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1}]}
    move: {type: play, player: Ann, card: skull-king}
  expect: {legal: true}

- id: skull-king-sixth-pirate
  rule: card-supply
  description: The fifth pirate may be played, and a sixth may not.
  path: /v1/skull-king/replay
  request:
    state: {round: 3, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: pirate}
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: pirate}
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: pirate}
  expect: {legal: false, applied: 5, violation: {code: card-not-available}}

- id: skull-king-cards-return-each-round
  rule: card-supply
  description: A card of the last round may be played again.
  path: /v1/skull-king/replay
  request:
    state: {round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]}
    moves:
      - {type: play, player: Ann, card: skull-king}
      - {type: play, player: Bo, card: green-2}
      - {type: bid, player: Ann, bid: 0}
      - {type: bid, player: Bo, bid: 0}
      - {type: play, player: Bo, card: skull-king}
  expect: {legal: true, applied: 5}

- id: skull-king-deal-names-unknown-cards
  rule: dealing
  description: The host may name some of a hand while the bids are open.
  path: /v1/skull-king/judge
  request:
    state: {round: 3, players: [{name: Ann}, {name: Bo}]}
    move: {type: deal, player: Bo, cards: [pirate, tigress]}
  expect:
    legal: true
    phase: bid
    deltas: []
    state: {players: [{hand: [null, null, null]}, {hand: [pirate, tigress, null]}]}

- id: skull-king-deal-has-no-turn
  rule: dealing
  description: The host may name the cards of a player who is not awaited.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [null], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: deal, player: Ann, cards: [pirate]}
  expect: {legal: true, next: [{player: Bo}], state: {players: [{hand: [pirate]}, {}]}}

- id: skull-king-dealt-cards-bind-the-player
  rule: follow-suit
  description: Cards that the host has named count as held.
  path: /v1/skull-king/replay
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    moves: [{type: deal, player: Bo, cards: [green-3]}, {type: play, player: Bo, card: black-9}]
  expect: {legal: false, applied: 1, violation: {code: must-follow-suit}}

- id: skull-king-deal-of-too-many-cards
  rule: card-count
  description: A deal names no more cards than are unknown.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, null], bid: 1}]
    move: {type: deal, player: Bo, cards: [pirate, escape]}
  expect: {legal: false, violation: {code: wrong-card-count, rule: card-count}}

- id: skull-king-deal-of-a-seen-card
  rule: card-supply
  description: A deal cannot name a card that lies elsewhere.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: deal, player: Bo, cards: [green-8]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deal-of-one-card-twice
  rule: card-supply
  description: A deal cannot name more copies than the deck has.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: deal, player: Bo, cards: [skull-king, skull-king]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deal-of-a-foreign-card
  rule: card-supply
  description: A deal of a card outside the edition is an illegal move.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: deal, player: Bo, cards: [mermaid]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deal-to-a-stranger
  rule: seats
  description: A deal needs a player at the table.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: deal, player: Zed, cards: [pirate]}
  expect: {legal: false, violation: {code: unknown-player}}

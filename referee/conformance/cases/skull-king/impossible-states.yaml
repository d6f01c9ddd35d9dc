- id: skull-king-two-tigresses
  rule: card-supply
  description: The Tigress cannot be in a trick twice.
  path: /v1/skull-king/trick
  request:
    cards: [skull-king, pirate, tigress-pirate, tigress-escape]
    options: {edition: "2021", loot: true, kraken: true, white_whale: true}
  expect: {status: 409, code: impossible-state}

- id: skull-king-two-kings-in-a-trick
  rule: card-supply
  description: There is one Skull King.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, skull-king]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-one-number-twice
  rule: card-supply
  description: There is one of each number card.
  path: /v1/skull-king/trick
  request: {cards: [green-3, green-3]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-six-escapes
  rule: card-supply
  description: There are five escapes.
  path: /v1/skull-king/trick
  request: {cards: [escape, escape, escape, escape, escape, escape]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-three-mermaids
  rule: card-supply
  description: There are two mermaids.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, mermaid, mermaid], options: {edition: "2021"}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-three-loots
  rule: card-supply
  description: There are two Loot cards.
  path: /v1/skull-king/trick
  request: {cards: [loot, loot, loot], options: {loot: true}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-mermaid-in-2018
  rule: card-supply
  description: The default deck has no mermaid.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, green-3]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-fourteen-in-a-2013-trick
  rule: card-supply
  description: The 2013 deck has no 14.
  path: /v1/skull-king/trick
  request: {cards: [green-14, green-3], options: {edition: "2013"}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-kraken-in-plain-2021
  rule: card-supply
  description: The 2021 edition has no Kraken without the option.
  path: /v1/skull-king/trick
  request: {cards: [kraken, green-3], options: {edition: "2021"}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-card-in-hand-and-trick
  rule: card-supply
  description: A card cannot be both held and in the trick.
  path: /v1/skull-king/playable
  request: {hand: [tigress], trick: [tigress-escape]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-foreign-card-in-a-hand
  rule: card-supply
  description: A hand cannot hold a card outside the edition.
  path: /v1/skull-king/playable
  request: {hand: [loot], trick: []}
  expect: {status: 409, code: impossible-state}

- id: skull-king-two-kings-in-hands
  rule: card-supply
  description: Two hands cannot both hold the Skull King.
  path: /v1/skull-king/legal-moves
  request:
    state: {round: 1, players: [{name: Ann, hand: [skull-king]}, {name: Bo, hand: [skull-king]}]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-held-card-in-the-history
  rule: card-supply
  description: A card cannot be both played and held.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 2
      leader: Ann
      history: [{leader: Ann, cards: [green-8, yellow-2]}]
      players: [{name: Ann, hand: [green-8], bid: 1, won: 1}, {name: Bo, bid: 1}]
  expect: {status: 409, code: impossible-state}

- id: skull-king-foreign-card-in-a-state
  rule: card-supply
  description: A state cannot hold a card outside its edition.
  path: /v1/skull-king/legal-moves
  request: {state: {round: 1, players: [{name: Ann, hand: [white-whale]}, {name: Bo}]}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-hand-too-large
  rule: dealing
  description: A hand cannot exceed the cards dealt.
  path: /v1/skull-king/legal-moves
  request: {state: {round: 1, players: [{name: Ann, hand: [green-1, green-2]}, {name: Bo}]}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-unequal-hands
  rule: dealing
  description: Between tricks all hands are the same size.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 3
      players:
        - {name: Ann, hand: [null, null, null], bid: 1}
        - {name: Bo, hand: [null, null], bid: 1}
  expect: {status: 409, code: impossible-state}

- id: skull-king-leader-kept-the-card
  rule: dealing
  description: A player who has played to the trick holds one card fewer.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [null, null], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
  expect: {status: 409, code: impossible-state}

- id: skull-king-round-past-the-schedule
  rule: dealing
  description: A round must be in the schedule.
  path: /v1/skull-king/legal-moves
  request: {state: {options: {schedule: [1, 2]}, round: 3, players: [{name: Ann}, {name: Bo}]}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-more-won-than-played
  rule: dealing
  description: No more tricks are won than were played.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 3
      players:
        - {name: Ann, hand: [null, null], bid: 1, won: 1}
        - {name: Bo, hand: [null, null], bid: 1, won: 1}
  expect: {status: 409, code: impossible-state}

- id: skull-king-history-longer-than-the-play
  rule: dealing
  description: The history cannot hold a trick that is yet to be played.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 3
      history: [{leader: Ann, cards: [green-8, yellow-2]}]
      players:
        - {name: Ann, hand: [null, null, null], bid: 1}
        - {name: Bo, hand: [null, null, null], bid: 1}
  expect: {status: 409, code: impossible-state}

- id: skull-king-graybeards-tigress-lies-as-a-pirate
  rule: graybeard
  description: Graybeard's Tigress cannot lie in the trick as a pirate.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
      trick: [green-2, tigress-pirate]
  expect: {status: 409, code: impossible-state}

- id: skull-king-bid-in-state-above-the-cards
  rule: bidding
  description: A state cannot hold a bid above the cards dealt.
  path: /v1/skull-king/legal-moves
  request: {state: {round: 1, players: [{name: Ann, bid: 2}, {name: Bo}]}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-card-played-before-the-bids
  rule: round-order
  description: No card lies in the trick while a bid is missing.
  path: /v1/skull-king/legal-moves
  request:
    state: {round: 2, leader: Ann, trick: [green-8], players: [{name: Ann, bid: 1}, {name: Bo}]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-trick-won-before-the-bids
  rule: round-order
  description: No trick is won while a bid is missing.
  path: /v1/skull-king/legal-moves
  request: {state: {round: 2, players: [{name: Ann, bid: 1, won: 1}, {name: Bo}]}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-full-trick-left-open
  rule: turn-order
  description: A trick with everyone's card is already over.
  path: /v1/skull-king/legal-moves
  request:
    state: {round: 3, trick: [green-8, green-9], players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-leader-is-a-stranger
  rule: seats
  description: The leader must be at the table.
  path: /v1/skull-king/legal-moves
  request: {state: {round: 1, leader: Zed, players: [{name: Ann}, {name: Bo}]}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-finished-too-early
  rule: winning
  description: A game cannot be finished before its last round.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 1
      finished: true
      players: [{name: Ann, hand: [], bid: 1, won: 1}, {name: Bo, hand: [], bid: 0}]
  expect: {status: 409, code: impossible-state}

- id: skull-king-hidden-bid-cannot-be-scored
  rule: secrets
  description: A state with a hidden bid cannot end its round.
  path: /v1/skull-king/judge
  request:
    state:
      round: 1
      trick: [green-8]
      players: [{name: Ann, hand: [], has_bid: true}, {name: Bo, hand: [green-3], bid: 0}]
    move: {type: play, player: Bo, card: green-3}
  expect: {status: 409, code: impossible-state}

- id: skull-king-impossible-before-illegal
  rule: card-supply
  description: An impossible state is refused before the move is judged.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann, hand: [skull-king]}, {name: Bo, hand: [skull-king]}]}
    move: {type: bid, player: Zed, bid: 9}
  expect: {status: 409, code: impossible-state}

- id: skull-king-scored-bid-above-the-cards
  rule: score-sheet
  description: A bid above the cards dealt is not scored.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 4, won: 1}]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-scored-tricks-above-the-cards
  rule: score-sheet
  description: More tricks than cards dealt are not scored.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 4}]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-sheet-bid-above-the-schedule
  rule: score-sheet
  description: Round 1 of a sheet has no bid of 2.
  path: /v1/skull-king/sheet
  request: {rounds: [{players: [{name: Ann, bid: 2, won: 1}, {name: Bo, bid: 0, won: 0}]}]}
  expect: {status: 409, code: impossible-state}

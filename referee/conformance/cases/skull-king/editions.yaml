- id: skull-king-default-options
  rule: dealing
  description: The default is the 2018 edition with nothing added.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo]}
  expect:
    state:
      options:
        edition: "2018"
        highest_number: 14
        mermaids: false
        lead_after_character: none
        king_takes: earlier-pirates
        mermaid_takes_king: 50
        pirate_takes_mermaid: 0
        loot: false
        kraken: false
        white_whale: false
        pirate_abilities: false
        graybeard: false
        cannonball: false
        scoring: classic
        bonus_needs_exact_bid: true
        kraken_lead: would-have-won
        on_revoke: refuse
        schedule: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

- id: skull-king-2013-options
  rule: dealing
  description: The 2013 edition fills in its own options.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], options: {edition: "2013"}}
  expect:
    state:
      options:
        highest_number: 13
        mermaids: true
        lead_after_character: next-number
        king_takes: all-and-tigress
        mermaid_takes_king: 50
        pirate_takes_mermaid: 0

- id: skull-king-2021-options
  rule: dealing
  description: The 2021 edition fills in its own options.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], options: {edition: "2021"}}
  expect:
    state:
      options:
        highest_number: 14
        mermaids: true
        lead_after_character: none
        king_takes: all-pirates
        mermaid_takes_king: 40
        pirate_takes_mermaid: 20

- id: skull-king-2013-with-fourteens
  rule: bonuses
  description: highest_number adds the 14s to the 2013 deck, and the options used are echoed.
  path: /v1/skull-king/trick
  request: {cards: [green-14, green-2], options: {edition: "2013", highest_number: 14}}
  expect:
    winner_index: 0
    winning_card: green-14
    next_leader_index: 0
    bonus: 10
    options: {edition: "2013", highest_number: 14, mermaids: true}

- id: skull-king-deck-has-no-fourteen
  rule: card-supply
  description: With highest_number 13 there is no 14 to play.
  path: /v1/skull-king/judge
  request:
    state:
      options: {highest_number: 13}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    move: {type: play, player: Ann, card: green-14}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deck-has-no-mermaid
  rule: card-supply
  description: With the mermaids taken out there is none to play.
  path: /v1/skull-king/judge
  request:
    state:
      options: {edition: "2021", mermaids: false}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    move: {type: play, player: Ann, card: mermaid}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deck-has-no-loot
  rule: card-supply
  description: Loot cannot be played without its option.
  path: /v1/skull-king/judge
  request:
    state: {options: {loot: false}, round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]}
    move: {type: play, player: Ann, card: loot}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deck-has-no-kraken
  rule: card-supply
  description: The Kraken cannot be played without its option.
  path: /v1/skull-king/judge
  request:
    state: {options: {kraken: false}, round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]}
    move: {type: play, player: Ann, card: kraken}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deck-has-no-whale
  rule: card-supply
  description: The Whale cannot be played without its option.
  path: /v1/skull-king/judge
  request:
    state:
      options: {white_whale: false}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    move: {type: play, player: Ann, card: white-whale}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deck-has-no-named-pirate
  rule: card-supply
  description: Without abilities the pirates have no names.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: false}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    move: {type: play, player: Ann, card: pirate-rosie}
  expect: {legal: false, violation: {code: card-not-available}}

- id: skull-king-deck-has-no-plain-pirate
  rule: card-supply
  description: With abilities every pirate has a name.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    move: {type: play, player: Ann, card: pirate}
  expect: {legal: false, violation: {code: card-not-available}}

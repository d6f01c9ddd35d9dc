- id: skull-king-2024-is-2021-with-three-changes
  rule: dealing
  description: The 2024 edition has 2021's cards and bonuses, and three rules of its own.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], deal: false, options: {edition: "2024"}}
  expect:
    state:
      options:
        highest_number: 14
        mermaids: true
        lead_after_character: none
        king_takes: all-pirates
        mermaid_takes_king: 40
        pirate_takes_mermaid: 20
        tie: extra-round
        whale_lead: would-have-won
        frees_suit: kraken
        expansion: false

- id: skull-king-2024-mermaid-takes-the-king
  rule: mermaid-takes-king
  description: In 2024 the mermaid earns 40 for the Skull King, as in 2021.
  path: /v1/skull-king/trick
  request: {cards: [yellow-14, pirate, skull-king, mermaid], options: {edition: "2024"}}
  expect: {winner_index: 3, bonus: 50}

- id: skull-king-2024-tie-plays-another-round
  rule: extra-round
  description: A tie for the lead after the last round deals another of as many cards.
  needs: [our-rulings]
  path: /v1/skull-king/judge
  request:
    state:
      options: {edition: "2024", schedule: [1, 2]}
      round: 2
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [green-9], bid: 1, score: 20}
    move: {type: play, player: Bo, card: green-9}
  expect:
    legal: true
    phase: bid
    winners: []
    state:
      round: 3
      finished: false
      leader: Ann
      players: [{hand: [null, null], score: 40}, {hand: [null, null], score: 40}]

- id: skull-king-extra-round-in-an-older-edition
  rule: extra-round
  description: The option gives any edition the extra round.
  path: /v1/skull-king/judge
  request:
    state:
      options: {tie: extra-round, schedule: [1, 2]}
      round: 2
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [green-9], bid: 1, score: 20}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, phase: bid, winners: [], state: {round: 3}}

- id: skull-king-2024-with-a-shared-win
  rule: winning
  description: The option lets a 2024 table share the win.
  path: /v1/skull-king/judge
  request:
    state:
      options: {edition: "2024", tie: shared, schedule: [1, 2]}
      round: 2
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [green-9], bid: 1, score: 20}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, phase: over, winners: [Ann, Bo]}

- id: skull-king-no-extra-round-without-a-tie
  rule: extra-round
  description: A clear lead ends the game.
  path: /v1/skull-king/judge
  request:
    state:
      options: {tie: extra-round, schedule: [1, 2]}
      round: 2
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 30}
        - {name: Bo, hand: [green-9], bid: 1, score: 20}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, phase: over, winners: [Ann]}

- id: skull-king-extra-round-breaks-the-tie
  rule: extra-round
  description: The game ends with the extra round that leaves one player ahead.
  needs: [our-rulings]
  path: /v1/skull-king/judge
  request:
    state:
      options: {tie: extra-round, schedule: [1, 2]}
      round: 3
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [green-9], bid: 1, score: 30}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, phase: over, winners: [Bo], state: {round: 3, finished: true}}

- id: skull-king-extra-round-tied-again
  rule: extra-round
  description: While the lead stays tied, another round follows.
  needs: [our-rulings]
  path: /v1/skull-king/judge
  request:
    state:
      options: {tie: extra-round, schedule: [1, 2]}
      round: 3
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 1, won: 1, score: 20}
        - {name: Bo, hand: [green-9], bid: 1, score: 20}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, phase: bid, state: {round: 4, leader: Bo}}

- id: skull-king-tie-for-second-ends-the-game
  rule: extra-round
  description: Only a tie for the lead earns an extra round.
  path: /v1/skull-king/judge
  request:
    state:
      options: {tie: extra-round, schedule: [1]}
      round: 1
      trick: [green-9, green-2]
      players:
        - {name: Ann, bid: 1, score: 0}
        - {name: Bo, bid: 0, score: 0}
        - {name: Cy, bid: 0, score: 0}
    move: {type: play, player: Cy, card: green-3}
  expect: {legal: true, phase: over, winners: [Ann]}

- id: skull-king-everyone-plays-the-extra-round
  rule: extra-round
  description: A player who is not part of the tie plays the extra round too.
  path: /v1/skull-king/judge
  request:
    state:
      options: {tie: extra-round, schedule: [1]}
      round: 1
      trick: [green-9, green-2]
      players:
        - {name: Ann, bid: 1, score: 0}
        - {name: Bo, bid: 0, score: 10}
        - {name: Cy, bid: 0, score: 0}
    move: {type: play, player: Cy, card: green-3}
  expect: {legal: true, phase: bid, next: [{player: Ann}, {player: Bo}, {player: Cy}]}

- id: skull-king-no-extra-round-with-a-shared-win
  rule: extra-round
  description: With a shared win there is no round after the last.
  path: /v1/skull-king/legal-moves
  request:
    state: {options: {tie: shared, schedule: [1]}, round: 2, players: [{name: Ann}, {name: Bo}]}
  expect: {status: 409, code: impossible-state}

- id: skull-king-2024-empty-whale
  rule: white-whale
  description: In 2024 the pirate who would have won the Whale's trick leads.
  path: /v1/skull-king/trick
  request: {cards: [pirate, white-whale, escape], options: {edition: "2024", white_whale: true}}
  expect: {winner_index: null, next_leader_index: 0, bonus: 0}

- id: skull-king-whale-lead-would-have-won
  rule: white-whale
  description: The would-be winner is found by the usual order of characters.
  path: /v1/skull-king/trick
  request:
    cards: [white-whale, pirate, skull-king]
    options: {whale_lead: would-have-won, white_whale: true}
  expect: {winner_index: null, next_leader_index: 2}

- id: skull-king-whale-lead-leaves-monsters-out
  rule: white-whale
  description: The sea monsters are left out, so the escape would have won.
  path: /v1/skull-king/trick
  request:
    cards: [kraken, white-whale, escape]
    options: {whale_lead: would-have-won, kraken: true, white_whale: true}
  expect: {winner_index: null, next_leader_index: 2}

- id: skull-king-2024-with-the-whale-player-leading
  rule: white-whale
  description: The option gives the lead back to the Whale's player.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, white-whale, escape]
    options: {edition: "2024", whale_lead: whale-player, white_whale: true}
  expect: {winner_index: null, next_leader_index: 1}

- id: skull-king-2024-kraken-frees-the-suit
  rule: frees-suit
  description: In 2024 no one need follow after the Kraken.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-9, black-1]
    trick: [green-8, kraken]
    options: {edition: "2024", kraken: true}
  expect: {playable: [green-3, yellow-9, black-1]}

- id: skull-king-2024-whale-frees-no-one
  rule: frees-suit
  description: In 2024 the suit is still followed after the White Whale.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-9, black-1]
    trick: [green-8, white-whale]
    options: {edition: "2024", white_whale: true}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-whale-frees-the-suit-by-option
  rule: frees-suit
  description: With kraken-and-whale, the White Whale frees the later players too.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-9, black-1]
    trick: [green-8, white-whale]
    options: {frees_suit: kraken-and-whale, white_whale: true}
  expect: {playable: [green-3, yellow-9, black-1]}

- id: skull-king-kraken-frees-every-later-player
  rule: frees-suit
  description: A card of the suit after the Kraken does not bind the next player again.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-9, black-1]
    trick: [green-8, kraken, green-9]
    options: {frees_suit: kraken, kraken: true}
  expect: {playable: [green-3, yellow-9, black-1]}

- id: skull-king-2024-with-no-freeing
  rule: frees-suit
  description: With none, the suit is followed after the Kraken.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-9, black-1]
    trick: [green-8, kraken]
    options: {edition: "2024", frees_suit: none, kraken: true}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-stingray-frees-no-one
  rule: frees-suit
  description: The Stingray frees no one under any value of the option.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-9, black-1]
    trick: [green-8, stingray]
    options: {frees_suit: kraken-and-whale, stingray: true}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-kraken-before-the-suit-frees-no-one
  rule: frees-suit
  description: A Kraken played before the suit is set frees no one from it.
  path: /v1/skull-king/playable
  request:
    hand: [green-3, yellow-9, black-1]
    trick: [pirate, kraken, green-8]
    options: {frees_suit: kraken, lead_after_character: next-number, kraken: true}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-freed-player-shows-no-void
  rule: frees-suit
  description: A player who left the suit after the Kraken may still hold it.
  path: /v1/skull-king/replay
  request:
    state:
      options: {kraken: true, frees_suit: kraken}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: kraken}
      - {type: play, player: Cy, card: yellow-2}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-1}
      - {type: play, player: Cy, card: green-3}
  expect: {legal: true}

- id: skull-king-void-before-the-kraken-stands
  rule: frees-suit
  description: A player who left the suit before the Kraken has none of it.
  path: /v1/skull-king/replay
  request:
    state:
      options: {kraken: true, frees_suit: kraken}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Cy, card: kraken}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-1}
  expect: {legal: false, applied: 4, violation: {code: revoke}}

- id: skull-king-freed-suit-still-finds-the-leader
  rule: frees-suit
  description: The lead suit still decides who would have won the Kraken's trick.
  path: /v1/skull-king/trick
  request: {cards: [green-3, kraken, yellow-9], options: {frees_suit: kraken, kraken: true}}
  expect: {winner_index: null, next_leader_index: 0}

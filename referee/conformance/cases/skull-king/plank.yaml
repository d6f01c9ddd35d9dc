- id: skull-king-first-pirate-walks-the-plank
  rule: plank
  description: When the first pirate walks, the second wins.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, green-2, pirate, plank]
    plank_index: 0
    options: {edition: "2024", walk_the_plank: true}
  expect: {winner_index: 2, winning_card: pirate, plank_index: 0}

- id: skull-king-second-pirate-walks-the-plank
  rule: plank
  description: When the second pirate walks, the first still wins.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, green-2, pirate, plank]
    plank_index: 2
    options: {walk_the_plank: true}
  expect: {winner_index: 0, plank_index: 2}

- id: skull-king-only-pirate-walks-the-plank
  rule: plank
  description: The only pirate walks without a choice, even one played after the plank.
  path: /v1/skull-king/trick
  request: {cards: [green-2, plank, pirate], options: {walk_the_plank: true}}
  expect: {winner_index: 0, plank_index: 2}

- id: skull-king-plank-needs-a-choice
  rule: plank
  description: With two pirates, the request must say which one walks.
  path: /v1/skull-king/trick
  request: {cards: [pirate, pirate, plank], options: {walk_the_plank: true}}
  expect: {status: 422, code: invalid-request}

- id: skull-king-plank-index-names-no-pirate
  rule: plank
  description: The card that walks must be a pirate.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, green-2, pirate, plank]
    plank_index: 1
    options: {walk_the_plank: true}
  expect: {status: 409, code: impossible-state}

- id: skull-king-plank-takes-a-led-pirate
  rule: plank
  description: With the led pirate gone, the first number's suit wins.
  path: /v1/skull-king/trick
  request: {cards: [pirate, green-2, yellow-9, plank], options: {walk_the_plank: true}}
  expect: {winner_index: 1, plank_index: 0}

- id: skull-king-walked-pirate-earns-nothing
  rule: plank
  description: The Skull King earns nothing for a pirate who has walked.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, pirate, skull-king, plank]
    plank_index: 1
    options: {walk_the_plank: true}
  expect: {winner_index: 2, bonus: 30}

- id: skull-king-plank-frees-the-mermaid
  rule: plank
  description: With the pirate gone, the mermaid wins.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, pirate, plank], options: {mermaids: true, walk_the_plank: true}}
  expect: {winner_index: 0, bonus: 0}

- id: skull-king-mary-walks-the-plank
  rule: plank
  description: Mary Thorne can walk the plank.
  path: /v1/skull-king/trick
  request: {cards: [pirate-mary, green-2, plank], options: {expansion: true, walk_the_plank: true}}
  expect: {winner_index: 1, plank_index: 0}

- id: skull-king-tigress-does-not-walk-the-plank
  rule: plank
  description: The Tigress cannot walk the plank.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request: {cards: [tigress-pirate, green-2, plank], options: {walk_the_plank: true}}
  expect: {winner_index: 0, plank_index: null}

- id: skull-king-first-mate-does-not-walk-the-plank
  rule: plank
  description: The First Mate cannot walk the plank.
  path: /v1/skull-king/trick
  request: {cards: [first-mate, green-2, plank], options: {first_mate: true, walk_the_plank: true}}
  expect: {winner_index: 0, plank_index: null}

- id: skull-king-plank-loses-to-an-escape
  rule: plank
  description: The plank never wins, not even against an escape.
  path: /v1/skull-king/trick
  request: {cards: [plank, escape], options: {walk_the_plank: true}}
  expect: {winner_index: 1}

- id: skull-king-plank-comes-before-the-kraken
  rule: plank
  description: A pirate who has walked would not have won the Kraken's trick.
  path: /v1/skull-king/trick
  request: {cards: [pirate, green-2, kraken, plank], options: {kraken: true, walk_the_plank: true}}
  expect: {winner_index: null, next_leader_index: 1}

- id: skull-king-plank-leaves-no-winner
  rule: no-winning-card
  description: With its only pirate gone, the trick has no card that can win.
  path: /v1/skull-king/trick
  request: {cards: [plank, pirate], options: {walk_the_plank: true}}
  expect: {winner_index: null, next_leader_index: 0, plank_index: 1}

- id: skull-king-led-plank-leaves-the-suit-to-the-next-card
  rule: plank
  description: After a led plank, the next card sets the suit.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-9], trick: [plank, green-8], options: {walk_the_plank: true}}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-plank-awaits-a-choice
  rule: plank
  description: When all have played, the plank's player chooses between two pirates.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: plank}
      - {type: play, player: Cy, card: pirate}
  expect:
    legal: true
    phase: plank
    next:
      - player: Bo
        moves: [{type: plank, player: Bo, index: 0}, {type: plank, player: Bo, index: 2}]

- id: skull-king-plank-choice-settles-the-trick
  rule: plank
  description: The choice settles the trick, and the history keeps it.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: plank}
      - {type: play, player: Cy, card: pirate}
      - {type: plank, player: Bo, index: 0}
  expect:
    legal: true
    phase: play
    next: [{player: Cy}]
    state:
      history: [{cards: [pirate, plank, pirate], plank_index: 0}]
      players: [{won: 0}, {won: 0}, {won: 1}]

- id: skull-king-plank-cannot-take-another-card
  rule: plank
  description: Only a pirate can be chosen.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: plank}
      - {type: play, player: Cy, card: pirate}
      - {type: plank, player: Bo, index: 1}
  expect: {legal: false, applied: 3, violation: {code: invalid-target}}

- id: skull-king-plank-is-its-players-choice
  rule: plank
  description: Only the plank's player chooses.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: plank}
      - {type: play, player: Cy, card: pirate}
      - {type: plank, player: Ann, index: 2}
  expect: {legal: false, applied: 3, violation: {code: not-your-turn}}

- id: skull-king-plank-comes-before-play
  rule: plank
  description: No card is played while the choice is awaited.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: plank}
      - {type: play, player: Cy, card: pirate}
      - {type: play, player: Bo, card: green-2}
  expect: {legal: false, applied: 3, violation: {code: wrong-phase}}

- id: skull-king-plank-with-one-pirate-asks-nothing
  rule: plank
  description: With one pirate there is no choice, and a pirate who walks has no ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: plank}
      - {type: play, player: Cy, card: green-2}
  expect: {legal: true, phase: play, next: [{player: Cy}]}

- id: skull-king-plank-in-the-last-trick
  rule: plank
  description: The choice in a round's last trick comes before the scoring.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: plank}
      - {type: play, player: Cy, card: pirate}
      - {type: plank, player: Bo, index: 0}
  expect: {legal: true, phase: bid, state: {players: [{score: -10}, {score: -10}, {score: 20}]}}

- id: skull-king-first-mate-does-not-take-a-walked-pirate
  rule: first-mate-abilities
  description: A pirate who has walked the plank is not captured.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true, first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: plank}
  expect: {legal: true, phase: play, next: [{player: Bo}]}

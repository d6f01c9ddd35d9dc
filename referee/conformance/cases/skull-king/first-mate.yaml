- id: skull-king-first-mate-beats-pirates
  rule: first-mate-wins
  description: The First Mate beats earlier pirates, and earns nothing for them.
  path: /v1/skull-king/trick
  request: {cards: [pirate, tigress-pirate, first-mate], options: {first_mate: true}}
  expect: {winner_index: 2, bonus: 0, reason: {rule: first-mate-wins}}

- id: skull-king-first-mate-collects-fourteens
  rule: first-mate-wins
  description: The First Mate beats black, and its 14 counts.
  path: /v1/skull-king/trick
  request: {cards: [black-14, first-mate], options: {first_mate: true}}
  expect: {winner_index: 1, bonus: 20}

- id: skull-king-first-mate-leads-no-suit
  rule: first-mate-wins
  description: The First Mate is a character, so his lead leaves no suit.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-9], trick: [first-mate, green-2], options: {first_mate: true}}
  expect: {lead_suit: null, playable: [green-3, yellow-9]}

- id: skull-king-king-takes-first-mate-and-mary
  rule: first-mate-taken
  description: The Skull King earns 30 for the First Mate and 30 for a pirate.
  path: /v1/skull-king/trick
  request:
    cards: [first-mate, skull-king, pirate-mary]
    options: {edition: "2024", first_mate: true, expansion: true}
  expect:
    winner_index: 1
    bonus: 60
    bonuses:
      - {kind: first-mate, points: 30, needs_exact_bid: true}
      - {kind: pirate, points: 30, needs_exact_bid: false}

- id: skull-king-mermaid-takes-king-and-first-mate
  rule: first-mate-taken
  description: A mermaid earns for both the Skull King and the First Mate.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, first-mate, mermaid], options: {edition: "2024", first_mate: true}}
  expect: {winner_index: 2, bonus: 70}

- id: skull-king-mermaid-takes-first-mate-past-a-pirate
  rule: first-mate-taken
  description: With the First Mate in the trick the first mermaid wins, pirates or not.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, mermaid, first-mate, mermaid]
    options: {mermaids: true, first_mate: true}
  expect: {winner_index: 1, bonus: 30, reason: {rule: first-mate-taken}}

- id: skull-king-king-takes-a-later-first-mate
  rule: first-mate-taken
  description: The First Mate earns 30 wherever he lies, even where later pirates earn nothing.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, first-mate, pirate], options: {first_mate: true}}
  expect: {winner_index: 0, bonus: 30}

- id: skull-king-whale-cancels-the-first-mate
  rule: first-mate-taken
  description: Under the White Whale no one takes the First Mate.
  path: /v1/skull-king/trick
  request:
    cards: [first-mate, skull-king, green-1, white-whale]
    options: {first_mate: true, white_whale: true}
  expect: {winner_index: 2, bonus: 0}

- id: skull-king-first-mate-needs-an-exact-bid
  rule: first-mate-taken
  description: One off under Rascal scoring earns half of a pirate, and nothing for the First Mate.
  path: /v1/skull-king/score
  request:
    cards_dealt: 4
    players: [{bid: 1, won: 2, captured: {pirates: 1, first_mate: 1}}]
    options: {first_mate: true, scoring: rascal}
  expect: {players: [{bid_points: 20, bonus_points: 15, points: 35}]}

- id: skull-king-captured-first-mate
  rule: first-mate-taken
  description: An exact bid earns 30 for the First Mate.
  path: /v1/skull-king/score
  request:
    cards_dealt: 4
    players: [{bid: 1, won: 1, captured: {first_mate: 1}}]
    options: {first_mate: true}
  expect: {players: [{points: 50}]}

- id: skull-king-first-mate-takes-abilities-in-order
  rule: first-mate-abilities
  description: The first captured pirate's ability is offered first, and may be declined.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-rosie}
  expect:
    legal: true
    phase: ability
    state:
      ability: pirate-rascal
      first_mate: {player: Bo, pirates: [pirate-rascal, pirate-rosie]}
    next:
      - player: Bo
        moves:
          - {type: wager, points: 0}
          - {type: wager, points: 10}
          - {type: wager, points: 20}
          - {type: decline, player: Bo}

- id: skull-king-first-mate-cannot-skip-ahead
  rule: first-mate-abilities
  description: The second pirate's ability waits for the first.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-rosie}
      - {type: choose-leader, player: Bo, target: Cy}
  expect: {legal: false, applied: 3, violation: {code: wrong-phase}}

- id: skull-king-first-mate-uses-each-ability
  rule: first-mate-abilities
  description: The First Mate's winner uses every captured ability.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-rosie}
      - {type: wager, player: Bo, points: 20}
      - {type: choose-leader, player: Bo, target: Cy}
  expect:
    legal: true
    phase: play
    next: [{player: Cy}]
    state: {first_mate: null, players: [{wager: 0}, {wager: 20}, {wager: 0}]}

- id: skull-king-first-mate-declines-one-ability
  rule: first-mate-abilities
  description: Declining one ability leaves the next to use.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-rosie}
      - {type: decline, player: Bo}
  expect: {legal: true, phase: ability, state: {ability: pirate-rosie}, next: [{player: Bo}]}

- id: skull-king-first-mate-declines-every-ability
  rule: first-mate-abilities
  description: With every ability declined, the winner leads.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-rosie}
      - {type: decline, player: Bo}
      - {type: decline, player: Bo}
  expect: {legal: true, phase: play, next: [{player: Bo}]}

- id: skull-king-first-mate-keeps-abilities-after-rosie
  rule: first-mate-abilities
  description: Giving the lead away with Rosie does not give away the next ability.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-harry}
      - {type: choose-leader, player: Bo, target: Ann}
      - {type: change-bid, player: Bo, by: 1}
  expect:
    legal: true
    phase: play
    next: [{player: Ann}]
    state: {players: [{bid: 1}, {bid: 2}, {bid: 1}]}

- id: skull-king-only-the-first-mate-declines
  rule: first-mate-abilities
  description: The pirate's own player cannot decline for the winner.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-rosie}
      - {type: decline, player: Ann}
  expect: {legal: false, applied: 3, violation: {code: not-your-turn}}

- id: skull-king-first-mate-with-only-the-tigress
  rule: first-mate-abilities
  description: A captured Tigress has no ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: tigress-pirate}
      - {type: play, player: Bo, card: first-mate}
  expect: {legal: true, phase: play, next: [{player: Bo}]}

- id: skull-king-first-mate-takes-juanita
  rule: first-mate-abilities
  description: A captured Juanita shows the undealt cards without a move.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-juanita}
      - {type: play, player: Bo, card: first-mate}
  expect: {legal: true, phase: play, state: {undealt_seen_by: Bo}}

- id: skull-king-first-mate-declines-bendt
  rule: first-mate-abilities
  description: Declining a captured Bendt leaves the hand as it was.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, hand: [first-mate, green-5, yellow-6], bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: first-mate}
      - {type: decline, player: Bo}
  expect: {legal: true, phase: play, state: {players: [{}, {hand: [green-5, yellow-6]}]}}

- id: skull-king-declined-bendt-leaves-the-void
  rule: first-mate-abilities
  description: A player who declines a captured Bendt gains no card of a suit that they lacked.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: yellow-1}
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: first-mate}
      - {type: decline, player: Bo}
      - {type: play, player: Bo, card: green-1}
  expect: {legal: false, applied: 5, violation: {code: revoke}}

- id: skull-king-beaten-first-mate-takes-no-ability
  rule: first-mate-abilities
  description: The Skull King who takes the First Mate gets no ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: skull-king}
  expect: {legal: true, phase: play, next: [{player: Cy}]}

- id: skull-king-first-mate-uses-harry-after-the-last-trick
  rule: first-mate-abilities
  description: After a round's last trick only a captured Harry applies, before scoring.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: first-mate}
      - {type: play, player: Cy, card: pirate-harry}
      - {type: change-bid, player: Bo, by: 1}
  expect: {legal: true, phase: bid, state: {players: [{score: 10}, {score: 20}, {score: 10}]}}

- id: skull-king-graybeard-first-mate-takes-no-ability
  rule: first-mate-abilities
  description: Graybeard uses no ability that his First Mate captures.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true, graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Graybeard, card: first-mate}
      - {type: play, player: Bo, card: green-2}
  expect: {legal: true, phase: play, next: [{player: Graybeard}]}

- id: skull-king-bendt-cannot-discard-the-forced-card
  rule: mary
  description: A card that a captured Mary has forced cannot go to a captured Bendt.
  path: /v1/skull-king/replay
  request:
    state:
      options: {first_mate: true, pirate_abilities: true, expansion: true}
      round: 3
      leader: Bo
      history: [{leader: Ann, cards: [pirate-mary, first-mate, pirate-bendt]}]
      ability: pirate-bendt
      first_mate: {player: Bo, pirates: [pirate-bendt]}
      forced: {player: Bo, trick: 2, card: green-5}
      players:
        - {name: Ann, bid: 1}
        - {name: Bo, hand: [green-5, green-6, black-1, black-2], bid: 1, won: 1}
        - {name: Cy, bid: 1}
    moves: [{type: discard, player: Bo, cards: [green-5, black-1]}]
  expect: {legal: false, applied: 0, violation: {code: must-play-forced-card}}

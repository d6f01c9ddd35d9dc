- id: skull-king-mary-is-a-pirate
  rule: mary
  description: Mary Thorne ranks with the other pirates, so the first wins.
  path: /v1/skull-king/trick
  request: {cards: [black-13, pirate-mary, pirate], options: {expansion: true}}
  expect: {winner_index: 1, reason: {rule: pirate-wins}}

- id: skull-king-king-takes-mary
  rule: mary
  description: The Skull King earns 30 for Mary Thorne.
  path: /v1/skull-king/trick
  request: {cards: [pirate-mary, skull-king], options: {expansion: true}}
  expect: {winner_index: 1, bonus: 30}

- id: skull-king-mary-without-abilities
  rule: mary
  description: Without pirate abilities, play goes on after Mary wins.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-mary}, {type: play, player: Bo, card: green-2}]
  expect: {legal: true, phase: play, next: [{player: Ann}]}

- id: skull-king-mary-awaits-a-target
  rule: mary
  description: Mary's winner may force any player, themselves included.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-mary}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: ability
    next:
      - player: Ann
        moves: [{type: force, player: Ann, target: Ann}, {type: force, player: Ann, target: Bo}]

- id: skull-king-mary-cannot-force-a-stranger
  rule: mary
  description: The target must be at the table.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: green-2}
      - {type: force, player: Ann, target: Zed}
  expect: {legal: false, applied: 2, violation: {code: invalid-target}}

- id: skull-king-mary-cannot-force-graybeard
  rule: mary
  description: Graybeard cannot be forced.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true, graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Graybeard, card: green-3}
      - {type: play, player: Bo, card: green-2}
      - {type: force, player: Ann, target: Graybeard}
  expect: {legal: false, applied: 3, violation: {code: invalid-target}}

- id: skull-king-mary-cannot-be-declined
  rule: mary
  description: Only the First Mate's winner may decline an ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: green-2}
      - {type: decline, player: Ann}
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: skull-king-mary-lapses-after-the-last-trick
  rule: mary
  description: After a round's last trick, Mary does nothing and the round is scored.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-mary}, {type: play, player: Bo, card: green-2}]
  expect: {legal: true, phase: bid, state: {round: 2, forced: null}}

- id: skull-king-forced-card-is-unknown-without-a-seed
  rule: mary
  description: With no seed, the referee does not know which card is forced.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: green-2}
      - {type: force, player: Ann, target: Bo}
  expect:
    legal: true
    phase: play
    next: [{player: Ann}]
    state: {forced: {player: Bo, trick: 2, card: null}}

- id: skull-king-forced-card-comes-from-the-hand
  rule: mary
  description: With a seed, the forced card is one of the hand. Here both are escapes.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      seed: "a long and private seed"
      round: 3
      players:
        - {name: Ann, hand: [pirate-mary, green-5, green-6], bid: 1}
        - {name: Bo, hand: [green-2, escape, escape], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: green-2}
      - {type: force, player: Ann, target: Bo}
  expect: {legal: true, state: {forced: {player: Bo, trick: 2, card: escape}}}

- id: skull-king-unknown-forced-card-shows-no-void
  rule: mary
  description: An unknown forced card is taken on trust, and shows no void.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: green-2}
      - {type: force, player: Ann, target: Bo}
      - {type: play, player: Ann, card: yellow-8}
      - {type: play, player: Bo, card: purple-2}
      - {type: play, player: Ann, card: yellow-9}
      - {type: play, player: Bo, card: yellow-3}
  expect: {legal: true, state: {round: 4}}

- id: skull-king-only-the-forced-player-is-excused
  rule: mary
  description: Another player who leaves the suit in that trick shows a void as usual.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: green-2}
      - {type: force, player: Ann, target: Ann}
      - {type: play, player: Ann, card: yellow-8}
      - {type: play, player: Bo, card: purple-2}
      - {type: play, player: Ann, card: yellow-9}
      - {type: play, player: Bo, card: yellow-3}
  expect: {legal: false, applied: 6, violation: {code: revoke}}

- id: skull-king-forced-card-is-the-only-move
  rule: mary
  description: The forced card is the only move, whatever the suit.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
  expect: {next: [{player: Bo, moves: [{type: play, player: Bo, card: yellow-9}]}]}

- id: skull-king-forced-card-comes-before-the-suit
  rule: mary
  description: A card that follows suit is refused when another is forced.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: false, violation: {code: must-play-forced-card, rule: mary}}

- id: skull-king-forced-card-cannot-be-escaped
  rule: mary
  description: A card without a number is refused too when another is forced.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
    move: {type: play, player: Bo, card: escape}
  expect: {legal: false, violation: {code: must-play-forced-card}}

- id: skull-king-known-forced-card-shows-no-void
  rule: mary
  description: After the forced card, its player follows suit as before.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
    moves:
      - {type: play, player: Bo, card: yellow-9}
      - {type: play, player: Ann, card: green-5}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: true, state: {tricks_played: 3}}

- id: skull-king-forced-tigress-is-still-declared
  rule: mary
  description: A forced Tigress may be played either way.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: tigress}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, tigress], bid: 1}
  expect:
    next:
      - player: Bo
        moves:
          - {type: play, player: Bo, card: tigress-pirate}
          - {type: play, player: Bo, card: tigress-escape}

- id: skull-king-forced-card-must-be-held
  rule: mary
  description: A forced card that is not in the known hand is impossible.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: purple-1}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
  expect: {status: 409, code: impossible-state}

- id: skull-king-holder-sees-the-forced-card
  rule: secrets
  description: The holder sees which card is forced.
  path: /v1/skull-king/view
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
    player: Bo
  expect: {state: {forced: {player: Bo, card: yellow-9}}}

- id: skull-king-forcer-does-not-see-the-card
  rule: secrets
  description: Mary's winner sees who is forced, but not the card.
  path: /v1/skull-king/view
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
    player: Ann
  expect:
    state: {forced: {player: Bo, card: null}, players: [{}, {hand: [null, null, null]}]}
    next: [{player: Bo, moves: []}]

- id: skull-king-spectator-does-not-see-the-forced-card
  rule: secrets
  description: A spectator does not see the forced card.
  path: /v1/skull-king/view
  request:
    state:
      options: {expansion: true, pirate_abilities: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9, escape], bid: 1}
  expect: {state: {forced: {player: Bo, card: null}}}

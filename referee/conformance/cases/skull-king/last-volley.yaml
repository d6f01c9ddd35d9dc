- id: skull-king-volley-wins-with-its-second-card
  rule: last-volley
  description: The Volley's second card comes last, and can win for its player.
  path: /v1/skull-king/trick
  request:
    cards: [green-4, last-volley, green-9, green-12]
    players: [Ann, Bo, Cy, Bo]
    options: {last_volley: true}
  expect: {winner_index: 3, winner: Bo, next_leader: Bo}

- id: skull-king-volley-loses-to-an-escape
  rule: last-volley
  description: The Last Volley itself never wins.
  path: /v1/skull-king/trick
  request: {cards: [last-volley, escape], options: {last_volley: true}}
  expect: {winner_index: 1}

- id: skull-king-volley-comes-before-the-plank
  rule: last-volley
  description: A pirate played as the Volley's second card walks the plank.
  path: /v1/skull-king/trick
  request:
    cards: [last-volley, plank, green-2, pirate]
    players: [Ann, Bo, Cy, Ann]
    options: {last_volley: true, walk_the_plank: true}
  expect: {winner: Cy, plank_index: 3}

- id: skull-king-seat-after-a-volleyed-kraken
  rule: last-volley
  description: With next-seat, the seat after the Volley's player leads when the Kraken is theirs.
  path: /v1/skull-king/trick
  request:
    cards: [green-4, last-volley, green-9, kraken]
    players: [Ann, Bo, Cy, Bo]
    options: {kraken_lead: next-seat, last_volley: true, kraken: true}
  expect: {winner: null, next_leader: Cy}

- id: skull-king-led-volley-leaves-the-suit-to-the-next-card
  rule: last-volley
  description: After a led Last Volley, the next card sets the suit.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-9], trick: [last-volley, green-8], options: {last_volley: true}}
  expect: {lead_suit: green, playable: [green-3]}

- id: skull-king-volley-awaits-a-second-card
  rule: last-volley
  description: When all have played, the Volley's player is awaited again.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 3
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
  expect:
    legal: true
    phase: play
    next: [{player: Bo}]
    state: {trick: [green-4, last-volley, green-9], tricks_played: 0}

- id: skull-king-volley-waits-for-the-others
  rule: last-volley
  description: The second card comes after everyone else has played.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 3
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Bo, card: green-9}
  expect: {legal: false, applied: 2, violation: {code: not-your-turn}}

- id: skull-king-volley-follows-suit
  rule: last-volley
  description: The second card must follow suit.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, hand: [last-volley, green-1, black-2], bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Bo, card: black-2}
  expect: {legal: false, applied: 2, violation: {code: must-follow-suit}}

- id: skull-king-volley-shows-a-void
  rule: last-volley
  description: A second card that leaves the suit shows a void.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 3
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Cy, card: green-10}
      - {type: play, player: Ann, card: green-5}
      - {type: play, player: Bo, card: green-1}
  expect: {legal: false, applied: 6, violation: {code: revoke}}

- id: skull-king-volley-plays-on-until-the-last-trick
  rule: last-volley
  description: The Volley's player is a card short, and still plays in the next trick.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 3
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: green-12}
  expect:
    legal: true
    next: [{player: Bo}]
    state:
      sits_out: Bo
      players: [{hand: [null, null]}, {hand: [null], won: 1}, {hand: [null, null]}]

- id: skull-king-volley-sits-out-the-last-trick
  rule: last-volley
  description: The last trick is played without the Volley's player.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: green-1}
      - {type: play, player: Cy, card: yellow-2}
      - {type: play, player: Ann, card: yellow-3}
  expect:
    legal: true
    phase: bid
    state: {round: 3, players: [{score: 20}, {score: -10}, {score: 20}]}

- id: skull-king-volley-passes-on-the-last-lead
  rule: last-volley
  description: When the Volley's player is due to lead the last trick, the next seat does.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: green-12}
  expect: {legal: true, next: [{player: Cy}]}

- id: skull-king-volley-in-the-last-trick
  rule: last-volley
  description: In a round's last trick the Volley adds no card.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
  expect:
    legal: true
    phase: bid
    state: {round: 2, players: [{score: -10}, {score: -10}, {score: 20}]}

- id: skull-king-volley-leaves-one-player-alone
  rule: last-volley
  description: With two players, the other wins the last trick with a single card.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Bo, card: green-12}
      - {type: play, player: Ann, card: escape}
  expect: {legal: true, phase: bid, state: {sits_out: null, players: [{score: 20}, {score: 20}]}}

- id: skull-king-volleyed-pirate-has-its-ability
  rule: last-volley
  description: A pirate who wins as the second card has its ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true}
      round: 3
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: pirate-rascal}
      - {type: wager, player: Bo, points: 10}
  expect: {legal: true, next: [{player: Bo}], state: {players: [{}, {wager: 10}, {}]}}

- id: skull-king-rosie-chooses-who-sits-out
  rule: last-volley
  description: If Rosie gives the last lead to the player who sits out, the next seat leads.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: green-1}
      - {type: choose-leader, player: Ann, target: Bo}
  expect: {legal: true, phase: play, next: [{player: Cy}]}

- id: skull-king-volleyed-rosie-with-an-empty-hand
  rule: last-volley
  description: The Volley's player uses Rosie even with no card left.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: pirate-rosie}
      - {type: choose-leader, player: Bo, target: Ann}
  expect: {legal: true, phase: play, next: [{player: Ann}]}

- id: skull-king-volleyed-bendt-with-an-empty-hand
  rule: last-volley
  description: Bendt draws two and discards two, so his player still sits out.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: discard, player: Bo, cards: [null, null]}
  expect: {legal: true, phase: play, next: [{player: Cy}], state: {players: [{}, {hand: []}, {}]}}

- id: skull-king-forced-volley-has-a-free-second-card
  rule: last-volley
  description: A forced Volley is followed by a second card that follows suit as usual.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true, expansion: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: last-volley}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [last-volley, green-3, yellow-9], bid: 1}
    moves: [{type: play, player: Bo, card: last-volley}]
  expect: {legal: true, next: [{player: Bo, moves: [{type: play, player: Bo, card: green-3}]}]}

- id: skull-king-forced-card-comes-before-the-volley
  rule: last-volley
  description: The Volley cannot be played to put off a forced card.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true, expansion: true}
      round: 4
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5, green-6], bid: 1, won: 1}
        - {name: Bo, hand: [last-volley, green-3, yellow-9], bid: 1}
    moves: [{type: play, player: Bo, card: last-volley}]
  expect: {legal: false, applied: 0, violation: {code: must-play-forced-card}}

- id: skull-king-trust-covers-one-card-of-a-volley
  rule: last-volley
  description: An unknown forced card excuses the Volley, and not the second card.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true, expansion: true}
      round: 4
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: green-2}
      - {type: force, player: Ann, target: Bo}
      - {type: play, player: Ann, card: yellow-8}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Bo, card: purple-2}
      - {type: play, player: Ann, card: yellow-9}
      - {type: play, player: Bo, card: yellow-3}
  expect: {legal: false, applied: 7, violation: {code: revoke}}

- id: skull-king-mary-cannot-force-an-empty-hand
  rule: last-volley
  description: The Volley's player cannot be forced once their hand is empty.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, pirate_abilities: true, expansion: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-mary}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Cy, card: green-9}
      - {type: play, player: Bo, card: green-1}
      - {type: force, player: Ann, target: Bo}
  expect: {legal: false, applied: 4, violation: {code: invalid-target}}

- id: skull-king-graybeard-fires-the-volley
  rule: last-volley
  description: Graybeard turns up a second card, and sits out the last trick.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, graybeard: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Graybeard, card: last-volley}
      - {type: play, player: Bo, card: green-9}
      - {type: play, player: Graybeard, card: green-1}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: yellow-3}
  expect: {legal: true, phase: bid, state: {players: [{score: 20}, {score: 20}]}}

- id: skull-king-graybeard-passes-on-the-last-lead
  rule: last-volley
  description: When Graybeard is due to lead the trick that he sits out, his follower leads.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, graybeard: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Graybeard, card: last-volley}
      - {type: play, player: Bo, card: green-9}
      - {type: play, player: Graybeard, card: green-12}
  expect: {legal: true, next: [{player: Ann}]}

- id: skull-king-graybeard-plays-against-one
  rule: last-volley
  description: When a player sits out, Graybeard plays the last trick against the other.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, graybeard: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Graybeard, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Bo, card: green-1}
      - {type: play, player: Ann, card: yellow-2}
      - {type: play, player: Graybeard, card: yellow-3}
  expect: {legal: true, phase: bid, state: {players: [{score: 20}, {score: -10}]}}

- id: skull-king-graybeard-stays-second-after-a-volley
  rule: last-volley
  description: When the player who sits out is due to lead, the other leads and Graybeard follows.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true, graybeard: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Graybeard, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Bo, card: green-12}
      - {type: play, player: Ann, card: yellow-2}
  expect: {legal: true, next: [{player: Graybeard}]}

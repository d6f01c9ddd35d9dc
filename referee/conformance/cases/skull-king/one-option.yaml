# Each rule that an option adds, with every card named and no other option.

- id: skull-king-rosie-passes-the-lead
  rule: rosie
  description: Rosie's player chooses who leads next.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-rosie, green-2]}]
      ability: pirate-rosie
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: choose-leader, player: Ann, target: Bo}
  expect: {legal: true, state: {leader: Bo}}

- id: skull-king-rosie-needs-a-player
  rule: rosie
  description: Rosie chooses among the players at the table.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-rosie, green-2]}]
      ability: pirate-rosie
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: choose-leader, player: Ann, target: Zed}
  expect: {legal: false}

- id: skull-king-bendt-keeps-what-he-drew
  rule: bendt
  description: Bendt's player discards any two of the larger hand.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-bendt, green-2]}]
      ability: pirate-bendt
      players:
        - {name: Ann, hand: [green-5, green-7, black-1, black-2], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: discard, player: Ann, cards: [green-5, green-7]}
  expect: {legal: true, state: {players: [{hand: [black-1, black-2]}, {}]}}

- id: skull-king-bendt-keeps-no-extra-card
  rule: bendt
  description: Bendt's player discards as many as were drawn.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-bendt, green-2]}]
      ability: pirate-bendt
      players:
        - {name: Ann, hand: [green-5, green-7, black-1, black-2], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: discard, player: Ann, cards: [green-5]}
  expect: {legal: false}

- id: skull-king-discard-of-three
  rule: card-count
  description: A discard names exactly as many cards as were drawn.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-bendt, green-2]}]
      ability: pirate-bendt
      players:
        - {name: Ann, hand: [green-5, green-7, black-1, black-2], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: discard, player: Ann, cards: [green-5, green-7, black-1]}
  expect: {legal: false}

- id: skull-king-rascal-wagers-twenty
  rule: rascal
  description: The Rascal's player may wager 20.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-rascal, green-2]}]
      ability: pirate-rascal
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: wager, player: Ann, points: 20}
  expect: {legal: true}

- id: skull-king-rascal-wagers-thirty
  rule: rascal
  description: A wager is 0, 10 or 20.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-rascal, green-2]}]
      ability: pirate-rascal
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: wager, player: Ann, points: 30}
  expect: {legal: false}

- id: skull-king-wager-on-an-exact-bid
  rule: rascal
  description: A wager is won on an exact bid.
  path: /v1/skull-king/score
  request:
    options: {pirate_abilities: true}
    cards_dealt: 3
    players: [{bid: 1, won: 1, wager: 20}]
  expect: {players: [{points: 40}]}

- id: skull-king-wager-on-a-miss
  rule: rascal
  description: A wager is lost on a miss.
  path: /v1/skull-king/score
  request:
    options: {pirate_abilities: true}
    cards_dealt: 3
    players: [{bid: 2, won: 1, wager: 10}]
  expect: {players: [{points: -20}]}

- id: skull-king-harry-adds-one
  rule: harry
  description: Harry's player may raise the bid by 1.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-harry, green-2]}]
      ability: pirate-harry
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: change-bid, player: Ann, by: 1}
  expect: {legal: true, state: {players: [{bid: 2}, {bid: 1}]}}

- id: skull-king-harry-adds-two
  rule: harry
  description: Harry changes a bid by 1 at most.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-harry, green-2]}]
      ability: pirate-harry
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: change-bid, player: Ann, by: 2}
  expect: {legal: false}

- id: skull-king-first-mate-uses-rosie
  rule: first-mate-abilities
  description: The First Mate's player may use the ability of a pirate that he took.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true, first_mate: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [first-mate, pirate-rosie]}]
      ability: pirate-rosie
      first_mate: {player: Ann, pirates: [pirate-rosie]}
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: choose-leader, player: Ann, target: Bo}
  expect: {legal: true, state: {leader: Bo}}

- id: skull-king-first-mate-has-no-other-ability
  rule: first-mate-abilities
  description: He has no ability of a pirate that he did not take.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true, first_mate: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [first-mate, pirate-rosie]}]
      ability: pirate-rosie
      first_mate: {player: Ann, pirates: [pirate-rosie]}
      players:
        - {name: Ann, hand: [green-5, green-7], bid: 1, won: 1}
        - {name: Bo, hand: [green-6, yellow-1], bid: 1}
    move: {type: wager, player: Ann, points: 10}
  expect: {legal: false}

- id: skull-king-forced-card-is-not-swapped
  rule: mary
  description: A player plays the card that Mary forces, and no other.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true, expansion: true}
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [pirate-mary, green-2]}]
      trick: [green-8]
      forced: {player: Bo, trick: 2, card: yellow-9}
      players:
        - {name: Ann, hand: [green-5], bid: 1, won: 1}
        - {name: Bo, hand: [green-3, yellow-9], bid: 1}
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: false}

- id: skull-king-graybeard-leaves-the-suit
  rule: graybeard
  description: Graybeard plays second, and turns up his top card whatever was led.
  path: /v1/skull-king/judge
  request:
    state:
      options: {graybeard: true}
      round: 2
      leader: Ann
      trick: [green-8]
      graybeard: {hand: [yellow-2, green-3]}
      players: [{name: Ann, hand: [green-1], bid: 1}, {name: Bo, hand: [green-4, black-9], bid: 1}]
    move: {type: play, player: Graybeard, card: yellow-2}
  expect: {legal: true}

- id: skull-king-graybeard-is-not-passed-over
  rule: graybeard
  description: The second player waits for Graybeard.
  path: /v1/skull-king/judge
  request:
    state:
      options: {graybeard: true}
      round: 2
      leader: Ann
      trick: [green-8]
      graybeard: {hand: [yellow-2, green-3]}
      players: [{name: Ann, hand: [green-1], bid: 1}, {name: Bo, hand: [green-4, black-9], bid: 1}]
    move: {type: play, player: Bo, card: green-4}
  expect: {legal: false}

- id: skull-king-cannonball-is-bid
  rule: cannonball
  description: With the option, a bid may be a cannonball.
  path: /v1/skull-king/judge
  request:
    state:
      options: {scoring: rascal, cannonball: true}
      round: 2
      players: [{name: Ann, hand: [green-8, yellow-2]}, {name: Bo, hand: [green-3, black-9]}]
    move: {type: bid, player: Ann, bid: 1, cannonball: true}
  expect: {legal: true}

- id: skull-king-no-cannonball-without-the-option
  rule: cannonball
  description: Rascal scoring alone has no cannonball.
  path: /v1/skull-king/judge
  request:
    state:
      options: {scoring: rascal}
      round: 2
      players: [{name: Ann, hand: [green-8, yellow-2]}, {name: Bo, hand: [green-3, black-9]}]
    move: {type: bid, player: Ann, bid: 1, cannonball: true}
  expect: {legal: false}

- id: skull-king-zero-fourteen-as-neither
  rule: zero-fourteen
  description: A 0/14 cannot be played without saying as what.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true}
      round: 2
      leader: Ann
      trick: [green-8]
      players:
        - {name: Ann, hand: [yellow-2], bid: 1}
        - {name: Bo, hand: [green-0-14, black-9], bid: 1}
    move: {type: play, player: Bo, card: green-0-14}
  expect: {legal: false}

- id: skull-king-wild-fifteen-leaves-the-lead-suit
  rule: wild-15
  description: The Wild 15 cannot take another colour than the lead suit.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true}
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [wild-15, green-3], bid: 1}]
    move: {type: play, player: Bo, card: wild-15-purple}
  expect: {legal: false}

- id: skull-king-tie-after-round-ten
  rule: extra-round
  description: A tied lead after the last round does not end the game.
  path: /v1/skull-king/judge
  request:
    state:
      options: {tie: extra-round}
      round: 10
      leader: Ann
      trick: [green-2]
      players:
        - {name: Ann, hand: [], bid: 5, won: 5, score: 40}
        - {name: Bo, hand: [green-9], bid: 5, won: 4, score: 40}
    move: {type: play, player: Bo, card: green-9}
  expect: {legal: true, winners: []}

- id: skull-king-mermaid-wins-past-a-pirate
  rule: mermaid-takes-king
  description: With the Skull King in the trick the mermaid wins, pirates or not.
  path: /v1/skull-king/trick
  request: {cards: [pirate, skull-king, mermaid], options: {mermaids: true}}
  expect: {winner_index: 2}

- id: skull-king-mermaid-beats-black
  rule: mermaid-wins
  description: A mermaid beats every number.
  path: /v1/skull-king/trick
  request: {cards: [black-13, mermaid], options: {mermaids: true}}
  expect: {winner_index: 1}

- id: skull-king-pirate-beats-a-mermaid
  rule: mermaid-wins
  description: A pirate beats a mermaid.
  path: /v1/skull-king/trick
  request: {cards: [mermaid, pirate], options: {mermaids: true}}
  expect: {winner_index: 1}

- id: skull-king-kraken-frees-no-one-by-default
  rule: frees-suit
  description: Before 2024, a Kraken played after the suit is set frees no one.
  path: /v1/skull-king/playable
  request: {hand: [green-3, yellow-9], trick: [green-8, kraken], options: {kraken: true}}
  expect: {playable: [green-3]}

- id: skull-king-leaving-the-suit-after-the-kraken
  rule: frees-suit
  description: Before 2024, a player who holds the lead suit may not leave it after the Kraken.
  path: /v1/skull-king/judge
  request:
    state:
      options: {kraken: true}
      round: 2
      leader: Ann
      trick: [green-8, kraken]
      players:
        - {name: Ann, bid: 0, hand: [yellow-1]}
        - {name: Bo, bid: 0, hand: [yellow-2]}
        - {name: Cy, bid: 0, hand: [green-3, yellow-9]}
    move: {type: play, player: Cy, card: yellow-9}
  expect: {legal: false, violation: {code: must-follow-suit}}

- id: skull-king-plank-cannot-choose-a-number
  rule: plank
  description: With two pirates to choose from, the plank's player cannot choose a number card.
  path: /v1/skull-king/replay
  request:
    state:
      options: {walk_the_plank: true}
      round: 1
      leader: Ann
      players:
        - {name: Ann, bid: 0, hand: [pirate]}
        - {name: Bo, bid: 0, hand: [green-2]}
        - {name: Cy, bid: 0, hand: [pirate]}
        - {name: Di, bid: 0, hand: [plank]}
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Cy, card: pirate}
      - {type: play, player: Di, card: plank}
      - {type: plank, player: Di, index: 1}
  expect: {legal: false, applied: 4, violation: {code: invalid-target}}

- id: skull-king-volley-cannot-jump-ahead
  rule: last-volley
  description: The Volley's player cannot add the second card before Cy has played.
  path: /v1/skull-king/replay
  request:
    state:
      options: {last_volley: true}
      round: 2
      leader: Ann
      players:
        - {name: Ann, bid: 0, hand: [green-4, yellow-1]}
        - {name: Bo, bid: 0, hand: [last-volley, green-9]}
        - {name: Cy, bid: 0, hand: [green-1, yellow-2]}
    moves:
      - {type: play, player: Ann, card: green-4}
      - {type: play, player: Bo, card: last-volley}
      - {type: play, player: Bo, card: green-9}
  expect: {legal: false, applied: 2, violation: {code: not-your-turn}}

- id: skull-king-even-keeled-in-ten-rounds
  rule: dealing
  description: A schedule may repeat a hand's size, so these zero bids are worth 20, 20 and 40.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 2, won: 2}]}
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 2, won: 2}]}
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 4, won: 4}]}
    options: {schedule: [2, 2, 4, 4, 6, 6, 8, 8, 10, 10]}
  expect:
    rounds:
      - {players: [{points: 20, total: 20}, {points: 40, total: 40}]}
      - {players: [{points: 20, total: 40}, {points: 40, total: 80}]}
      - {players: [{points: 40, total: 80}, {points: 80, total: 160}]}
    finished: false

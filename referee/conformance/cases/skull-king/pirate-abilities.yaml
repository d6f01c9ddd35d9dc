- id: skull-king-rosie-awaits-a-choice
  rule: rosie
  description: Rosie's player may choose anyone to lead, themselves included.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-rosie}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: ability
    next:
      - player: Ann
        moves:
          - {type: choose-leader, player: Ann, target: Ann}
          - {type: choose-leader, player: Ann, target: Bo}
    deltas: [{player: Ann, tricks: 1}]

- id: skull-king-rosie-gives-the-lead
  rule: rosie
  description: The chosen player leads the next trick.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: green-2}
      - {type: choose-leader, player: Ann, target: Bo}
  expect: {legal: true, phase: play, state: {leader: Bo}, next: [{player: Bo}]}

- id: skull-king-rosie-cannot-choose-a-stranger
  rule: rosie
  description: The chosen leader must be at the table.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: green-2}
      - {type: choose-leader, player: Ann, target: Zed}
  expect: {legal: false, applied: 2, violation: {code: invalid-target}, phase: ability}

- id: skull-king-ability-is-the-winners
  rule: turn-order
  description: Only the trick's winner uses the ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: green-2}
      - {type: choose-leader, player: Bo, target: Bo}
  expect: {legal: false, applied: 2, violation: {code: not-your-turn}}

- id: skull-king-ability-comes-before-play
  rule: round-order
  description: No card is played while an ability is awaited.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Ann, card: green-5}
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: skull-king-ability-is-the-winning-pirates
  rule: round-order
  description: A captured pirate's ability is not the winner's to use.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: pirate-rascal}
      - {type: wager, player: Ann, points: 10}
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: skull-king-no-ability-without-a-trick
  rule: round-order
  description: An ability cannot be used during play.
  path: /v1/skull-king/judge
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    move: {type: choose-leader, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: skull-king-beaten-pirate-has-no-ability
  rule: rosie
  description: A pirate taken by the Skull King does nothing.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rosie}
      - {type: play, player: Bo, card: skull-king}
  expect: {legal: true, phase: play, next: [{player: Bo}]}

- id: skull-king-tigress-has-no-ability
  rule: tigress
  description: The Tigress wins as a pirate, with no ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: tigress-pirate}
      - {type: play, player: Bo, card: pirate-rosie}
  expect: {legal: true, phase: play, next: [{player: Ann}]}

- id: skull-king-kraken-stops-an-ability
  rule: kraken
  description: A pirate who would have won the Kraken's trick leads, with no ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true, kraken: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-harry}, {type: play, player: Bo, card: kraken}]
  expect: {legal: true, phase: play, next: [{player: Ann}]}

- id: skull-king-whale-stops-an-ability
  rule: white-whale
  description: A pirate in the Whale's trick has no ability.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true, white_whale: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: white-whale}
  expect: {legal: true, phase: play, next: [{player: Bo}]}

- id: skull-king-rosie-lapses-after-the-last-trick
  rule: rosie
  description: After a round's last trick, Rosie does nothing and the round is scored.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]
    moves: [{type: play, player: Ann, card: pirate-rosie}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: bid
    state: {round: 2, leader: Bo, players: [{score: 20}, {score: 10}]}

- id: skull-king-bendt-lapses-after-the-last-trick
  rule: bendt
  description: After a round's last trick, Bendt does nothing and the round is scored.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]
    moves: [{type: play, player: Ann, card: pirate-bendt}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: bid
    state: {round: 2, leader: Bo, players: [{score: 20}, {score: 10}]}

- id: skull-king-rascal-lapses-after-the-last-trick
  rule: rascal
  description: After a round's last trick, the Rascal does nothing and the round is scored.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]
    moves: [{type: play, player: Ann, card: pirate-rascal}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: bid
    state: {round: 2, leader: Bo, players: [{score: 20}, {score: 10}]}

- id: skull-king-juanita-lapses-after-the-last-trick
  rule: juanita
  description: After a round's last trick, Juanita does nothing and the round is scored.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-juanita}
      - {type: play, player: Bo, card: green-2}
  expect:
    legal: true
    phase: bid
    state: {round: 2, leader: Bo, players: [{score: 20}, {score: 10}]}

- id: skull-king-bendt-draws-two
  rule: bendt
  description: Without a seed, Bendt's player draws two unknown cards.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves: [{type: play, player: Ann, card: pirate-bendt}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: ability
    next: [{player: Ann}]
    state: {players: [{hand: [green-5, yellow-6, null, null]}, {}]}

- id: skull-king-bendt-discards-old-cards
  rule: bendt
  description: Any two cards may be discarded, and the winner then leads.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: discard, player: Ann, cards: [yellow-6, green-5]}
  expect:
    legal: true
    phase: play
    next: [{player: Ann}]
    state: {players: [{hand: [null, null]}, {}]}

- id: skull-king-bendt-discards-unknown-cards
  rule: bendt
  description: A null discards an unknown card.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: discard, player: Ann, cards: [null, green-5]}
  expect: {legal: true, state: {players: [{hand: [yellow-6, null]}, {}]}}

- id: skull-king-bendt-discards-too-few
  rule: card-count
  description: As many cards are discarded as were drawn.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: discard, player: Ann, cards: [green-5]}
  expect: {legal: false, applied: 2, violation: {code: wrong-card-count}}

- id: skull-king-bendt-discards-too-many
  rule: card-count
  description: No more cards are discarded than were drawn.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: discard, player: Ann, cards: [green-5, null, null]}
  expect: {legal: false, applied: 2, violation: {code: wrong-card-count}}

- id: skull-king-bendt-discards-a-card-not-held
  rule: card-in-hand
  description: Once the drawn cards are named, only held cards can be discarded.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: deal, player: Ann, cards: [black-1, black-2]}
      - {type: discard, player: Ann, cards: [black-1, black-3]}
  expect: {legal: false, applied: 3, violation: {code: card-not-in-hand}}

- id: skull-king-bendt-discards-one-card-twice
  rule: card-in-hand
  description: One card cannot be discarded twice.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: deal, player: Ann, cards: [black-1, black-2]}
      - {type: discard, player: Ann, cards: [black-1, black-1]}
  expect: {legal: false, applied: 3, violation: {code: card-not-in-hand}}

- id: skull-king-bendt-lists-distinct-discards
  rule: bendt
  description: Each distinct pair of cards is listed once.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, hand: [pirate-bendt, escape], bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: deal, player: Ann, cards: [escape, tigress]}
  expect:
    legal: true
    next:
      - player: Ann
        moves:
          - {type: discard, player: Ann, cards: [escape, escape]}
          - {type: discard, player: Ann, cards: [escape, tigress]}

- id: skull-king-discarded-card-is-out-of-play
  rule: card-supply
  description: A discarded card cannot be played in that round.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players:
        - {name: Ann, hand: [pirate-bendt, green-5, yellow-6], bid: 1}
        - {name: Bo, hand: [green-2, purple-3, purple-4], bid: 1}
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: discard, player: Ann, cards: [yellow-6, green-5]}
      - {type: play, player: Ann, card: green-5}
  expect: {legal: false, applied: 3, violation: {code: card-not-available}}

- id: skull-king-bendt-draws-the-last-card
  rule: bendt
  description: With one card undealt, one is drawn and one discarded.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true, kraken: true, schedule: [34]}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: green-2}
      - {type: discard, player: Ann, cards: [null]}
  expect: {legal: true, phase: play}

- id: skull-king-bendt-with-nothing-to-draw
  rule: bendt
  description: With the whole deck dealt, play goes straight on.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true, schedule: [34]}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-bendt}, {type: play, player: Bo, card: green-2}]
  expect: {legal: true, phase: play, next: [{player: Ann}]}

- id: skull-king-rascal-awaits-a-wager
  rule: rascal
  description: The Rascal's player wagers 0, 10 or 20.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-rascal}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: ability
    next:
      - player: Ann
        moves:
          - {type: wager, player: Ann, points: 0}
          - {type: wager, player: Ann, points: 10}
          - {type: wager, player: Ann, points: 20}

- id: skull-king-rascal-refuses-other-wagers
  rule: rascal
  description: A wager of 15 is not allowed.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: green-2}
      - {type: wager, player: Ann, points: 15}
  expect: {legal: false, applied: 2, violation: {code: invalid-wager}}

- id: skull-king-wager-is-won
  rule: rascal
  description: An exact bid wins the wager.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 2}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: green-2}
      - {type: wager, player: Ann, points: 20}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: true, state: {players: [{score: 60}, {score: 20}]}}

- id: skull-king-wager-is-lost
  rule: rascal
  description: A miss loses the wager.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: green-2}
      - {type: wager, player: Ann, points: 10}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: true, state: {players: [{score: -20}, {score: 20}]}}

- id: skull-king-wager-ends-with-the-round
  rule: rascal
  description: A wager is not carried into the next round.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true, schedule: [1, 2, 1]}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 2}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-rascal}
      - {type: play, player: Bo, card: green-2}
      - {type: wager, player: Ann, points: 20}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
      - {type: bid, player: Ann, bid: 1}
      - {type: bid, player: Bo, bid: 0}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: true, state: {players: [{score: 80}, {score: 30}]}}

- id: skull-king-wager-is-lost-whole-when-one-off
  rule: rascal
  description: Under Rascal scoring one off earns half the round, and loses the whole wager.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 2, won: 3, wager: 20}]
    options: {pirate_abilities: true, scoring: rascal}
  expect: {players: [{points: 10}]}

- id: skull-king-wager-is-lost-below-zero
  rule: rascal
  description: A missed cannonball still loses its wager.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 2, won: 3, wager: 20, cannonball: true}]
    options: {pirate_abilities: true, scoring: rascal, cannonball: true}
  expect: {players: [{points: -20}]}

- id: skull-king-wager-is-lost-under-house-rule
  rule: rascal
  description: Paying bonuses on a miss does not save a wager.
  path: /v1/skull-king/score
  request:
    cards_dealt: 6
    players: [{bid: 2, won: 3, wager: 10, bonus: 30}]
    options: {pirate_abilities: true, bonus_needs_exact_bid: false}
  expect: {players: [{points: 10}]}

- id: skull-king-juanita-needs-no-move
  rule: juanita
  description: Juanita's player leads at once.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-juanita}
      - {type: play, player: Bo, card: green-2}
  expect: {legal: true, phase: play, next: [{player: Ann}]}

- id: skull-king-juanita-shows-the-undealt-cards
  rule: juanita
  description: Her player's view holds every card that was not dealt.
  path: /v1/skull-king/view
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      history: [{leader: Ann, cards: [pirate-juanita, green-2]}]
      undealt_seen_by: Ann
      players: [{name: Ann, hand: [green-5], bid: 1, won: 1}, {name: Bo, hand: [green-6], bid: 1}]
    player: Ann
  expect:
    state:
      undealt:
        [green-1, green-3, green-4, green-7, green-8, green-9, green-10, green-11, green-12,
         green-13, green-14, yellow-1, yellow-2, yellow-3, yellow-4, yellow-5, yellow-6, yellow-7,
         yellow-8, yellow-9, yellow-10, yellow-11, yellow-12, yellow-13, yellow-14, purple-1,
         purple-2, purple-3, purple-4, purple-5, purple-6, purple-7, purple-8, purple-9, purple-10,
         purple-11, purple-12, purple-13, purple-14, black-1, black-2, black-3, black-4, black-5,
         black-6, black-7, black-8, black-9, black-10, black-11, black-12, black-13, black-14,
         escape, escape, escape, escape, escape, pirate-rosie, pirate-bendt, pirate-rascal,
         pirate-harry, tigress, skull-king]

- id: skull-king-juanita-shows-the-undealt-cards-with-a-seed
  rule: juanita
  description: In a game that the referee deals, she sees the same cards.
  path: /v1/skull-king/view
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      history: [{leader: Ann, cards: [pirate-juanita, green-2]}]
      undealt_seen_by: Ann
      players: [{name: Ann, hand: [green-5], bid: 1, won: 1}, {name: Bo, hand: [green-6], bid: 1}]
      seed: "a long and private seed"
    player: Ann
  expect:
    state:
      undealt:
        [green-1, green-3, green-4, green-7, green-8, green-9, green-10, green-11, green-12,
         green-13, green-14, yellow-1, yellow-2, yellow-3, yellow-4, yellow-5, yellow-6, yellow-7,
         yellow-8, yellow-9, yellow-10, yellow-11, yellow-12, yellow-13, yellow-14, purple-1,
         purple-2, purple-3, purple-4, purple-5, purple-6, purple-7, purple-8, purple-9, purple-10,
         purple-11, purple-12, purple-13, purple-14, black-1, black-2, black-3, black-4, black-5,
         black-6, black-7, black-8, black-9, black-10, black-11, black-12, black-13, black-14,
         escape, escape, escape, escape, escape, pirate-rosie, pirate-bendt, pirate-rascal,
         pirate-harry, tigress, skull-king]

- id: skull-king-harry-awaits-a-change
  rule: harry
  description: Harry's player changes the bid by -1, 0 or 1.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: pirate-harry}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: ability
    next:
      - player: Ann
        moves:
          - {type: change-bid, player: Ann, by: -1}
          - {type: change-bid, player: Ann, by: 0}
          - {type: change-bid, player: Ann, by: 1}

- id: skull-king-harry-changes-the-bid
  rule: harry
  description: The bid is changed at once, and play goes on.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: green-2}
      - {type: change-bid, player: Ann, by: -1}
  expect: {legal: true, phase: play, state: {players: [{bid: 0}, {bid: 1}]}}

- id: skull-king-harry-holds-up-the-scoring
  rule: harry
  description: When Harry wins the last trick, the round waits for his player.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves: [{type: play, player: Ann, card: pirate-harry}, {type: play, player: Bo, card: green-2}]
  expect:
    legal: true
    phase: ability
    state: {round: 1, players: [{won: 1, score: 0}, {score: 0}]}
    next:
      - player: Ann
        moves: [{type: change-bid, player: Ann, by: 0}, {type: change-bid, player: Ann, by: 1}]

- id: skull-king-harry-saves-the-last-trick
  rule: harry
  description: The round is scored with the changed bid.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: green-2}
      - {type: change-bid, player: Ann, by: 1}
  expect: {legal: true, phase: bid, state: {round: 2, players: [{score: 20}, {score: 10}]}}

- id: skull-king-harry-makes-a-zero-bid
  rule: harry
  description: A bid lowered to 0 is scored as a zero bid.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: green-2}
      - {type: change-bid, player: Ann, by: -1}
      - {type: play, player: Ann, card: green-3}
      - {type: play, player: Bo, card: green-9}
  expect: {legal: true, state: {players: [{score: -20}, {score: -20}]}}

- id: skull-king-harry-ends-the-game
  rule: harry
  description: Harry's change after the very last trick decides the winner.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true, schedule: [1]}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: green-2}
      - {type: change-bid, player: Ann, by: 1}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{bid: 1, score: 20}, {score: 10}]}

- id: skull-king-harry-cannot-go-below-zero
  rule: harry
  description: A bid of 0 cannot be lowered.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: green-2}
      - {type: change-bid, player: Ann, by: -1}
  expect: {legal: false, applied: 2, violation: {code: bid-out-of-range}}

- id: skull-king-harry-cannot-go-above-the-cards
  rule: harry
  description: A bid of every trick cannot be raised.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      players: [{name: Ann, bid: 2}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: green-2}
      - {type: change-bid, player: Ann, by: 1}
  expect: {legal: false, applied: 2, violation: {code: bid-out-of-range}}

- id: skull-king-harry-changes-by-one-at-most
  rule: harry
  description: A change of 2 is refused, though the bid would be in range.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate-harry}
      - {type: play, player: Bo, card: green-2}
      - {type: change-bid, player: Ann, by: 2}
  expect: {legal: false, applied: 2, violation: {code: bid-out-of-range}}

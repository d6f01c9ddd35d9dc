- id: skull-king-bonuses-add-up
  rule: bonuses
  description: Two 14s and a captured pirate are itemised and summed.
  path: /v1/skull-king/trick
  request: {cards: [purple-14, black-14, pirate, skull-king]}
  expect:
    winner_index: 3
    winning_card: skull-king
    next_leader_index: 3
    bonus: 60
    bonuses:
      - {card: purple-14, points: 10}
      - {card: black-14, points: 20}
      - {card: pirate, points: 30}

- id: skull-king-own-fourteen-counts
  rule: bonuses
  description: The winner's own 14 earns its bonus.
  path: /v1/skull-king/trick
  request: {cards: [green-14, green-2]}
  expect: {winner_index: 0, winning_card: green-14, next_leader_index: 0, bonus: 10}

- id: skull-king-all-four-fourteens
  rule: bonuses
  description: The four 14s are worth 50 together.
  path: /v1/skull-king/trick
  request: {cards: [green-14, yellow-14, purple-14, black-14]}
  expect: {winner_index: 3, winning_card: black-14, next_leader_index: 3, bonus: 50}

- id: skull-king-king-takes-earlier-pirates
  rule: bonuses
  description: By default only pirates played before the Skull King earn a bonus.
  path: /v1/skull-king/trick
  request: {cards: [pirate, skull-king, pirate]}
  expect: {winner_index: 1, winning_card: skull-king, next_leader_index: 1, bonus: 30}

- id: skull-king-2018-king-takes-tigress-pirate
  rule: bonuses
  description: In 2018 an earlier Tigress counts when she is a pirate.
  path: /v1/skull-king/trick
  request: {cards: [tigress-pirate, pirate, skull-king], options: {edition: "2018"}}
  expect: {winner_index: 2, winning_card: skull-king, next_leader_index: 2, bonus: 60}

- id: skull-king-2018-king-misses-tigress-escape
  rule: bonuses
  description: In 2018 the Tigress as an escape earns nothing.
  path: /v1/skull-king/trick
  request: {cards: [tigress-escape, skull-king], options: {edition: "2018"}}
  expect: {winner_index: 1, winning_card: skull-king, next_leader_index: 1, bonus: 0}

- id: skull-king-2021-king-takes-later-pirates
  rule: bonuses
  description: In 2021 the order of pirates and King does not matter.
  path: /v1/skull-king/trick
  request: {cards: [pirate, skull-king, pirate, tigress-pirate], options: {edition: "2021"}}
  expect: {winner_index: 1, winning_card: skull-king, next_leader_index: 1, bonus: 90}

- id: skull-king-2021-king-misses-tigress-escape
  rule: bonuses
  description: In 2021 the Tigress as an escape earns nothing.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, tigress-escape, pirate], options: {edition: "2021"}}
  expect: {winner_index: 0, winning_card: skull-king, next_leader_index: 0, bonus: 30}

- id: skull-king-2013-king-takes-tigress-escape
  rule: bonuses
  description: In 2013 the Tigress counts however she is declared, but a plain escape does not.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, tigress-escape, pirate, escape], options: {edition: "2013"}}
  expect: {winner_index: 0, winning_card: skull-king, next_leader_index: 0, bonus: 60}

- id: skull-king-2013-thirteen-has-no-bonus
  rule: bonuses
  description: The top number of the 2013 deck earns nothing.
  path: /v1/skull-king/trick
  request: {cards: [green-13, black-13], options: {edition: "2013"}}
  expect: {winner_index: 1, winning_card: black-13, next_leader_index: 1, bonus: 0}

- id: skull-king-king-takes-named-pirates
  rule: bonuses
  description: Named pirates earn the King his bonus too.
  path: /v1/skull-king/trick
  request: {cards: [pirate-juanita, pirate-rascal, skull-king], options: {pirate_abilities: true}}
  expect: {winner_index: 2, winning_card: skull-king, next_leader_index: 2, bonus: 60}

- id: skull-king-king-takes-all-pirates-option
  rule: bonuses
  description: king_takes can give the default edition the later pirates.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, pirate, tigress-escape], options: {king_takes: all-pirates}}
  expect: {winner_index: 0, winning_card: skull-king, next_leader_index: 0, bonus: 30}

- id: skull-king-king-takes-earlier-pirates-option
  rule: bonuses
  description: king_takes can deny the 2021 edition the later pirates.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, pirate], options: {edition: "2021", king_takes: earlier-pirates}}
  expect: {winner_index: 0, winning_card: skull-king, next_leader_index: 0, bonus: 0}

- id: skull-king-king-takes-all-and-tigress-option
  rule: bonuses
  description: king_takes can count the escaping Tigress in any edition.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, tigress-escape], options: {king_takes: all-and-tigress}}
  expect: {winner_index: 0, winning_card: skull-king, next_leader_index: 0, bonus: 30}

- id: skull-king-bonus-waits-for-the-round-end
  rule: bonuses
  description: A trick's bonus is kept apart from the score until the round ends.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      trick: [green-14]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1, score: 20}]
    move: {type: play, player: Bo, card: black-14}
  expect:
    legal: true
    state: {players: [{won: 0, bonus: 0}, {won: 1, bonus: 30, score: 20}]}
    deltas: [{player: Bo, tricks: 1, points: 0}]
    scores: null

- id: skull-king-loot-is-no-trick-bonus
  rule: loot
  description: Loot is an escape, and adds nothing to the trick's bonus.
  path: /v1/skull-king/trick
  request: {cards: [loot, green-1], options: {loot: true}}
  expect: {winner_index: 1, winning_card: green-1, next_leader_index: 1, bonus: 0}

- id: skull-king-loot-pays-both-allies
  rule: loot
  description: Both allies bid exactly and get 20 each, a zero bid included.
  path: /v1/skull-king/replay
  request:
    state: {options: {loot: true}, round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 1}]}
    moves: [{type: play, player: Ann, card: loot}, {type: play, player: Bo, card: green-5}]
  expect: {legal: true, state: {players: [{score: 30}, {score: 40}]}}

- id: skull-king-loot-fails-with-the-winner
  rule: loot
  description: The winner misses, so the Loot's player gets nothing for it.
  path: /v1/skull-king/replay
  request:
    state: {options: {loot: true}, round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]}
    moves: [{type: play, player: Ann, card: loot}, {type: play, player: Bo, card: green-5}]
  expect: {legal: true, state: {players: [{score: 10}, {score: -10}]}}

- id: skull-king-loot-fails-with-its-player
  rule: loot
  description: The Loot's player misses, so the winner gets nothing for it.
  path: /v1/skull-king/replay
  request:
    state: {options: {loot: true}, round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves: [{type: play, player: Ann, card: loot}, {type: play, player: Bo, card: green-5}]
  expect: {legal: true, state: {players: [{score: -10}, {score: 20}]}}

- id: skull-king-own-loot-makes-no-alliance
  rule: loot
  description: Winning with one's own Loot earns nothing for it.
  path: /v1/skull-king/replay
  request:
    state: {options: {loot: true}, round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]}
    moves: [{type: play, player: Ann, card: loot}, {type: play, player: Bo, card: escape}]
  expect: {legal: true, state: {players: [{score: 20}, {score: 10}]}}

- id: skull-king-loot-captured-by-loot
  rule: loot
  description: Loot that wins still allies with the other Loot's player.
  path: /v1/skull-king/replay
  request:
    state: {options: {loot: true}, round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]}
    moves: [{type: play, player: Ann, card: loot}, {type: play, player: Bo, card: loot}]
  expect: {legal: true, state: {players: [{score: 40}, {score: 30}]}}

- id: skull-king-two-loots-two-alliances
  rule: loot
  description: The winner of two Loots collects for each ally.
  path: /v1/skull-king/replay
  request:
    state:
      options: {loot: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: loot}
      - {type: play, player: Bo, card: loot}
      - {type: play, player: Cy, card: green-5}
  expect: {legal: true, state: {players: [{score: 30}, {score: 30}, {score: 60}]}}

- id: skull-king-alliances-stand-apart
  rule: loot
  description: One ally's miss leaves the other alliance standing.
  path: /v1/skull-king/replay
  request:
    state:
      options: {loot: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: loot}
      - {type: play, player: Bo, card: loot}
      - {type: play, player: Cy, card: green-5}
  expect: {legal: true, state: {players: [{score: 30}, {score: -10}, {score: 40}]}}

- id: skull-king-kraken-destroys-loot
  rule: loot
  description: Loot in the Kraken's trick makes no alliance.
  path: /v1/skull-king/replay
  request:
    state:
      options: {loot: true, kraken: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
    moves:
      - {type: play, player: Ann, card: loot}
      - {type: play, player: Bo, card: green-5}
      - {type: play, player: Cy, card: kraken}
  expect: {legal: true, state: {players: [{score: 10}, {score: 10}, {score: 10}]}}

- id: skull-king-whale-cancels-loot
  rule: loot
  description: Loot in the Whale's trick makes no alliance.
  path: /v1/skull-king/replay
  request:
    state:
      options: {loot: true, white_whale: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 1}, {name: Cy, bid: 0}]
    moves:
      - {type: play, player: Ann, card: loot}
      - {type: play, player: Bo, card: green-5}
      - {type: play, player: Cy, card: white-whale}
  expect: {legal: true, state: {players: [{score: 10}, {score: 20}, {score: 10}]}}

- id: skull-king-same-allies-twice
  rule: loot
  description: Two Loots between the same players pay twice.
  path: /v1/skull-king/replay
  request:
    state: {options: {loot: true}, round: 2, players: [{name: Ann, bid: 0}, {name: Bo, bid: 2}]}
    moves:
      - {type: play, player: Bo, card: green-5}
      - {type: play, player: Ann, card: loot}
      - {type: play, player: Bo, card: green-6}
      - {type: play, player: Ann, card: loot}
  expect: {legal: true, state: {players: [{score: 60}, {score: 80}]}}

- id: skull-king-alliance-ends-with-the-round
  rule: loot
  description: An alliance of round 1 pays nothing in round 2.
  path: /v1/skull-king/replay
  request:
    state: {options: {loot: true}, round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: loot}
      - {type: play, player: Bo, card: green-5}
      - {type: bid, player: Ann, bid: 0}
      - {type: bid, player: Bo, bid: 2}
      - {type: play, player: Bo, card: green-5}
      - {type: play, player: Ann, card: escape}
      - {type: play, player: Bo, card: green-6}
      - {type: play, player: Ann, card: escape}
  expect: {legal: true, state: {players: [{score: 50}, {score: 80}]}}

- id: skull-king-loot-on-a-score-line
  rule: loot
  description: An ally named on one line pays both players.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{name: Ann, bid: 1, won: 1, allies: [Bo]}, {name: Bo, bid: 2, won: 2}]
    options: {loot: true}
  expect: {players: [{points: 40}, {points: 60}], warnings: []}

- id: skull-king-loot-is-not-halved
  rule: loot
  description: Under Rascal scoring an ally who is one off spoils the Loot for both.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{name: Ann, bid: 1, won: 1, allies: [Bo]}, {name: Bo, bid: 1, won: 2}]
    options: {loot: true, scoring: rascal}
  expect: {players: [{points: 30}, {points: 15}]}

- id: skull-king-loot-under-rascal-scoring
  rule: loot
  description: Under Rascal scoring exact allies get their 20.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{name: Ann, bid: 1, won: 1, allies: [Bo]}, {name: Bo, bid: 2, won: 2}]
    options: {loot: true, scoring: rascal}
  expect: {players: [{points: 50}, {points: 50}]}

- id: skull-king-loot-needs-exact-bids-under-house-rule
  rule: loot
  description: Paying bonuses on a miss does not pay a failed alliance.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{name: Ann, bid: 1, won: 1, allies: [Bo]}, {name: Bo, bid: 1, won: 2}]
    options: {loot: true, bonus_needs_exact_bid: false}
  expect: {players: [{points: 20}, {points: -10}]}

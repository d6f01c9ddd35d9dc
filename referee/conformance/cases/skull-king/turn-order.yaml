- id: skull-king-first-seat-leads-round-one
  rule: turn-order
  description: The first seat leads round 1.
  path: /v1/skull-king/legal-moves
  request:
    state: {round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]}
  expect: {state: {leader: Ann}, next: [{player: Ann}]}

- id: skull-king-third-seat-leads-round-three
  rule: turn-order
  description: The lead moves on a seat each round.
  path: /v1/skull-king/legal-moves
  request:
    state: {round: 3, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]}
  expect: {state: {leader: Cy}, next: [{player: Cy}]}

- id: skull-king-round-leader-wraps
  rule: turn-order
  description: With three players the second seat leads round 5.
  path: /v1/skull-king/legal-moves
  request:
    state: {round: 5, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]}
  expect: {state: {leader: Bo}, next: [{player: Bo}]}

- id: skull-king-play-wraps-round-the-table
  rule: turn-order
  description: The first seat plays after the last.
  path: /v1/skull-king/legal-moves
  request:
    state:
      round: 3
      trick: [green-2]
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
  expect: {next: [{player: Ann}]}

- id: skull-king-play-out-of-turn
  rule: turn-order
  description: A player may not play before the seat ahead.
  path: /v1/skull-king/judge
  request:
    state:
      round: 1
      trick: [green-2]
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
    move: {type: play, player: Cy, card: green-5}
  expect: {legal: false, violation: {code: not-your-turn, rule: turn-order}}

- id: skull-king-play-twice-in-a-trick
  rule: turn-order
  description: The leader may not play a second card.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      trick: [green-2]
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
    move: {type: play, player: Cy, card: green-5}
  expect: {legal: false, violation: {code: not-your-turn}}

- id: skull-king-winner-leads-next
  rule: turn-order
  description: The winner, counted from the trick's leader, leads the next trick.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      trick: [green-2, green-9]
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
    move: {type: play, player: Bo, card: green-5}
  expect:
    legal: true
    trick: {winner_index: 1, winner: Ann, next_leader: Ann}
    deltas: [{player: Ann, tricks: 1, points: 0}]
    state:
      leader: Ann
      trick: []
      tricks_played: 1
      history: [{leader: Cy, cards: [green-2, green-9, green-5]}]
    next: [{player: Ann}]

- id: skull-king-open-trick-has-no-result
  rule: turn-order
  description: A card that does not end the trick settles nothing.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]}
    move: {type: play, player: Ann, card: pirate}
  expect: {legal: true, trick: null, scores: null, deltas: [], next: [{player: Bo}]}

- id: skull-king-round-lead-ignores-the-last-winner
  rule: turn-order
  description: The next round is led by its own seat, whoever won the last trick.
  path: /v1/skull-king/judge
  request:
    state:
      round: 1
      trick: [green-2, green-3]
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}, {name: Cy, bid: 0}]
    move: {type: play, player: Cy, card: green-5}
  expect: {legal: true, trick: {winner: Cy}, state: {round: 2, leader: Bo}}

- id: skull-king-stranger-cannot-move
  rule: seats
  description: A name that is not at the table cannot move.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Zed, bid: 0}
  expect: {legal: false, violation: {code: unknown-player, rule: seats}}

- id: skull-king-names-are-exact
  rule: seats
  description: A name in another letter case is another name.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: ann, bid: 0}
  expect: {legal: false, violation: {code: unknown-player}}

- id: skull-king-any-text-is-a-name
  rule: seats
  description: Names may be any text.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: "<b>Åse</b>"}, {name: "{0} 李"}]}
    move: {type: bid, player: "{0} 李", bid: 0}
  expect: {legal: true, next: [{player: "<b>Åse</b>"}]}

- id: skull-king-graybeard-is-a-free-name
  rule: seats
  description: Without the option, a player may be called Graybeard.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Graybeard}]}
    move: {type: bid, player: Graybeard, bid: 1}
  expect: {legal: true, next: [{player: Ann}]}

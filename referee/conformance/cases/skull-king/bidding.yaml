- id: skull-king-everyone-is-awaited-to-bid
  rule: bidding
  description: All players may bid from 0 to the cards dealt.
  path: /v1/skull-king/legal-moves
  request: {state: {round: 2, players: [{name: Ann}, {name: Bo}]}}
  expect:
    phase: bid
    next:
      - player: Ann
        moves:
          - {type: bid, player: Ann, bid: 0}
          - {type: bid, player: Ann, bid: 1}
          - {type: bid, player: Ann, bid: 2}
      - player: Bo
        moves:
          - {type: bid, player: Bo, bid: 0}
          - {type: bid, player: Bo, bid: 1}
          - {type: bid, player: Bo, bid: 2}

- id: skull-king-bids-have-no-turns
  rule: bidding
  description: The last seat may bid first.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    move: {type: bid, player: Cy, bid: 0}
  expect:
    legal: true
    phase: bid
    next: [{player: Ann}, {player: Bo}]
    deltas: []
    state: {players: [{bid: null, has_bid: false}, {has_bid: false}, {bid: 0, has_bid: true}]}

- id: skull-king-last-bid-starts-play
  rule: bidding
  description: Bids need not add up, and after the last one the leader plays.
  path: /v1/skull-king/judge
  request:
    state: {round: 2, players: [{name: Ann}, {name: Bo, bid: 2}]}
    move: {type: bid, player: Ann, bid: 2}
  expect: {legal: true, phase: play, next: [{player: Bo}]}

- id: skull-king-bids-may-add-up
  rule: bidding
  description: Bids may also add up to the tricks exactly.
  path: /v1/skull-king/judge
  request:
    state: {round: 2, players: [{name: Ann}, {name: Bo, bid: 1}]}
    move: {type: bid, player: Ann, bid: 1}
  expect: {legal: true, phase: play}

- id: skull-king-bid-above-the-cards
  rule: bidding
  description: No one bids more than the cards dealt.
  path: /v1/skull-king/judge
  request:
    state: {round: 2, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: 3}
  expect: {legal: false, violation: {code: bid-out-of-range, rule: bidding}}

- id: skull-king-negative-bid
  rule: bidding
  description: No one bids less than 0.
  path: /v1/skull-king/judge
  request:
    state: {round: 2, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: -1}
  expect: {legal: false, violation: {code: bid-out-of-range}}

- id: skull-king-second-bid
  rule: bidding
  description: A bid, even of 0, cannot be changed.
  path: /v1/skull-king/judge
  request:
    state: {round: 2, players: [{name: Ann, bid: 0}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: 1}
  expect: {legal: false, violation: {code: already-bid}, state: {players: [{bid: 0}, {}]}}

- id: skull-king-second-bid-after-a-hidden-one
  rule: bidding
  description: A hidden bid has been made too.
  path: /v1/skull-king/judge
  request:
    state: {round: 2, players: [{name: Ann, has_bid: true}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: 1}
  expect: {legal: false, violation: {code: already-bid}}

- id: skull-king-bid-range-follows-the-schedule
  rule: bidding
  description: The schedule, not the round's number, limits the bid.
  path: /v1/skull-king/judge
  request:
    state: {options: {schedule: [5]}, round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: 5}
  expect: {legal: true}

- id: skull-king-no-play-before-all-bids
  rule: round-order
  description: No card is played while a bid is missing.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann, hand: [green-2], bid: 0}, {name: Bo}]}
    move: {type: play, player: Ann, card: green-2}
  expect: {legal: false, violation: {code: wrong-phase, rule: round-order}, phase: bid}

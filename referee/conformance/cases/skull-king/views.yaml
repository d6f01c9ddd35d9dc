- id: skull-king-seat-sees-its-own-hand
  rule: secrets
  description: A seat sees its hand and moves, the trick and the shown bids, but no seed.
  path: /v1/skull-king/view
  request:
    state:
      round: 2
      seed: "a long and private seed"
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 2}, {name: Bo, hand: [green-3, black-9], bid: 0}]
    player: Bo
  expect:
    phase: play
    state:
      seed: null
      trick: [green-8]
      players: [{hand: [null], bid: 2}, {hand: [green-3, black-9], bid: 0}]
    next: [{player: Bo, moves: [{type: play, player: Bo, card: green-3}]}]

- id: skull-king-seat-does-not-see-anothers-moves
  rule: secrets
  description: The awaited player is named, without the moves that would show the hand.
  path: /v1/skull-king/view
  request:
    state:
      round: 2
      seed: "a long and private seed"
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 2}, {name: Bo, hand: [green-3, black-9], bid: 0}]
    player: Ann
  expect:
    state: {players: [{hand: [yellow-2]}, {hand: [null, null]}]}
    next: [{player: Bo, moves: []}]

- id: skull-king-spectator-sees-no-hand
  rule: secrets
  description: A spectator sees only what is on the table.
  path: /v1/skull-king/view
  request:
    state:
      round: 2
      seed: "a long and private seed"
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 2}, {name: Bo, hand: [green-3, black-9], bid: 0}]
  expect:
    state: {seed: null, players: [{hand: [null], bid: 2}, {hand: [null, null], bid: 0}]}
    next: [{player: Bo, moves: []}]

- id: skull-king-bids-are-hidden-until-all-are-in
  rule: secrets
  description: A seat sees its own bid, and only that the others have bid.
  path: /v1/skull-king/view
  request:
    state: {round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}, {name: Cy}]}
    player: Bo
  expect:
    phase: bid
    state:
      players: [{bid: null, has_bid: true}, {bid: 0, has_bid: true}, {bid: null, has_bid: false}]
    next: [{player: Cy, moves: []}]

- id: skull-king-spectator-sees-no-open-bid
  rule: secrets
  description: A spectator sees no bid until all are in.
  path: /v1/skull-king/view
  request: {state: {round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}, {name: Cy}]}}
  expect:
    state: {players: [{bid: null, has_bid: true}, {bid: null, has_bid: true}, {has_bid: false}]}

- id: skull-king-only-own-bids-are-offered
  rule: secrets
  description: Every awaited player is named, with moves for the viewer alone.
  path: /v1/skull-king/view
  request: {state: {round: 1, players: [{name: Ann}, {name: Bo}]}, player: Bo}
  expect:
    next:
      - {player: Ann, moves: []}
      - {player: Bo, moves: [{type: bid, player: Bo, bid: 0}, {type: bid, player: Bo, bid: 1}]}

- id: skull-king-cannonball-is-hidden-with-the-bid
  rule: secrets
  description: Choosing the cannonball looks the same as declining it.
  path: /v1/skull-king/view
  request:
    state:
      options: {scoring: rascal, cannonball: true}
      round: 1
      players:
        - {name: Ann, bid: 1, cannonball: true}
        - {name: Bo, bid: 1, cannonball: false}
        - {name: Cy}
    player: Cy
  expect: {state: {players: [{cannonball: null}, {cannonball: null}, {}]}}

- id: skull-king-cannonball-is-shown-with-the-bid
  rule: secrets
  description: Once all have bid, the cannonball is public.
  path: /v1/skull-king/view
  request:
    state:
      options: {scoring: rascal, cannonball: true}
      round: 1
      players: [{name: Ann, bid: 1, cannonball: true}, {name: Bo, bid: 1}]
    player: Bo
  expect: {state: {players: [{bid: 1, cannonball: true}, {}]}}

- id: skull-king-view-keeps-public-figures
  rule: secrets
  description: Tricks, bonuses, scores and the history are public.
  path: /v1/skull-king/view
  request:
    state:
      round: 2
      leader: Ann
      history: [{leader: Bo, cards: [green-2, green-14]}]
      players:
        - {name: Ann, hand: [pirate], bid: 1, won: 1, bonus: 10, score: 20}
        - {name: Bo, hand: [escape], bid: 1}
    player: Bo
  expect:
    state:
      history: [{leader: Bo, cards: [green-2, green-14]}]
      players: [{hand: [null], won: 1, bonus: 10, score: 20}, {}]

- id: skull-king-discards-are-secret
  rule: secrets
  description: Another seat does not see what Bendt's player discarded.
  path: /v1/skull-king/view
  request:
    state:
      options: {pirate_abilities: true}
      round: 2
      leader: Ann
      history: [{leader: Ann, cards: [pirate-bendt, green-2]}]
      players:
        - {name: Ann, hand: [green-5], bid: 1, won: 1, discards: [black-1, black-2]}
        - {name: Bo, hand: [green-6], bid: 1}
    player: Bo
  expect: {state: {players: [{discards: [null, null]}, {}]}}

- id: skull-king-view-accepts-the-last-bid
  rule: secrets
  description: A view with a hidden bid is a valid state to bid in.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann, has_bid: true}, {name: Bo, hand: [pirate]}]}
    move: {type: bid, player: Bo, bid: 1}
  expect: {legal: true, phase: play, next: [{player: Ann}]}

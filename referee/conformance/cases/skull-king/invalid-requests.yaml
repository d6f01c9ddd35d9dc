- id: skull-king-bid-as-fraction
  rule: bidding
  description: A bid is a whole number.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: 2.7}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/bid}]}

- id: skull-king-bid-as-text
  rule: bidding
  description: A number in quotes is not a bid.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: "1"}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/bid}]}

- id: skull-king-bid-as-boolean
  rule: bidding
  description: True is not a bid of 1.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: true}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/bid}]}

- id: skull-king-bid-as-null
  rule: bidding
  description: Null is not a bid.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: null}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/bid}]}

- id: skull-king-bid-left-out
  rule: bidding
  description: A bid move needs its bid.
  path: /v1/skull-king/judge
  request: {state: {round: 1, players: [{name: Ann}, {name: Bo}]}, move: {type: bid, player: Ann}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/bid}]}

- id: skull-king-unknown-move-type
  rule: round-order
  description: A move of another game is not a move.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    move: {type: income, player: Ann}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/type}]}

- id: skull-king-unknown-field
  rule: bidding
  description: An unknown field is refused, not ignored.
  path: /v1/skull-king/judge
  request:
    state: {round: 1, players: [{name: Ann, bids: 1}, {name: Bo}]}
    move: {type: bid, player: Ann, bid: 0}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/players/0/bids}]}

- id: skull-king-misspelt-card
  rule: card-supply
  description: A card that no edition has is a bad request.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Bo, card: green-15}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/card}]}

- id: skull-king-unknown-card-played
  rule: card-in-hand
  description: A card that is played is public, so it cannot be null.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Bo, card: null}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/card}]}

- id: skull-king-bad-move-in-a-replay
  rule: bidding
  description: The pointer names the move of a replay.
  path: /v1/skull-king/replay
  request:
    state: {round: 1, players: [{name: Ann}, {name: Bo}]}
    moves: [{type: bid, player: Ann, bid: 0}, {type: bid, player: Bo, bid: "0"}]
  expect: {status: 422, code: invalid-request, errors: [{pointer: /moves/1/bid}]}

- id: skull-king-round-left-out
  rule: dealing
  description: A state needs its round.
  path: /v1/skull-king/legal-moves
  request: {state: {players: [{name: Ann}, {name: Bo}]}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/round}]}

- id: skull-king-declared-tigress-in-a-hand
  rule: tigress
  description: The Tigress is undeclared while she is held.
  path: /v1/skull-king/legal-moves
  request: {state: {round: 1, players: [{name: Ann, hand: [tigress-pirate]}, {name: Bo}]}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/players/0/hand/0}]}

- id: skull-king-undeclared-tigress-in-a-trick
  rule: tigress
  description: The Tigress in a trick has been declared.
  path: /v1/skull-king/trick
  request: {cards: [green-2, tigress]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /cards/1}]}

- id: skull-king-empty-trick
  rule: turn-order
  description: A trick with no card has no result.
  path: /v1/skull-king/trick
  request: {cards: []}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /cards}]}

- id: skull-king-one-player
  rule: seats
  description: One player is too few.
  path: /v1/skull-king/new
  request: {players: [Ann]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players}]}

- id: skull-king-nine-players
  rule: seats
  description: Nine players are too many.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players}]}

- id: skull-king-empty-name
  rule: seats
  description: A name has at least one character.
  path: /v1/skull-king/new
  request: {players: [Ann, ""]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players/1}]}

- id: skull-king-long-name
  rule: seats
  description: A name has at most 64 characters.
  path: /v1/skull-king/new
  request: {players: [Ann, BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players/1}]}

- id: skull-king-unknown-edition
  rule: dealing
  description: An edition must be one of those listed.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], options: {edition: "2019"}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /options/edition}]}

- id: skull-king-flag-as-text
  rule: kraken
  description: A flag is true or false, not a word.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], options: {kraken: "yes"}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /options/kraken}]}

- id: skull-king-empty-schedule
  rule: dealing
  description: A schedule has at least one round.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], options: {schedule: []}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /options/schedule}]}

- id: skull-king-long-schedule
  rule: dealing
  description: A schedule has at most 30 rounds.
  path: /v1/skull-king/new
  request:
    players: [Ann, Bo]
    options:
      schedule:
        [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
         1]
  expect: {status: 422, code: invalid-request, errors: [{pointer: /options/schedule}]}

- id: skull-king-round-of-no-cards
  rule: dealing
  description: Every round deals a card.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], options: {schedule: [1, 0]}}
  expect: {status: 422, code: invalid-request}

- id: skull-king-cannonball-with-classic-scoring
  rule: cannonball
  description: The cannonball needs Rascal scoring.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], options: {cannonball: true}}
  expect: {status: 422, code: invalid-request}

- id: skull-king-graybeard-with-three
  rule: graybeard
  description: Graybeard joins two players only.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo, Cy], options: {graybeard: true}}
  expect: {status: 422, code: invalid-request}

- id: skull-king-score-for-no-one
  rule: score-sheet
  description: A score request has at least one player.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: []}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players}]}

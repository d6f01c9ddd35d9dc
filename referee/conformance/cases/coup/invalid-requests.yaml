- id: coup-unknown-move-type
  rule: timing
  description: A move of another game is not a move.
  path: /v1/coup/judge
  request: {state: {players: [{name: Ann}, {name: Bo}]}, move: {type: bid, player: Ann}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/type}]}

- id: coup-target-left-out
  rule: targets
  description: A steal needs its target.
  path: /v1/coup/judge
  request: {state: {players: [{name: Ann}, {name: Bo}]}, move: {type: steal, player: Ann}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/target}]}

- id: coup-target-of-income
  rule: income
  description: Income has no target.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}]}
    move: {type: income, player: Ann, target: Bo}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/target}]}

- id: coup-challenge-without-a-player
  rule: challenge
  description: Only a pass can be the host's.
  path: /v1/coup/judge
  request: {state: {players: [{name: Ann}, {name: Bo}]}, move: {type: challenge}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/player}]}

- id: coup-block-without-a-card
  rule: blocking
  description: A block names its character.
  path: /v1/coup/judge
  request: {state: {players: [{name: Ann}, {name: Bo}]}, move: {type: block, player: Bo}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/card}]}

- id: coup-misspelt-card
  rule: losing-influence
  description: A card that is in no deck is no card.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}]}
    move: {type: lose, player: Ann, card: contesa}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/card}]}

- id: coup-losing-null
  rule: losing-influence
  description: A lost card is public, so it cannot be null.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}]}
    move: {type: lose, player: Ann, card: null}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/card}]}

- id: coup-dealing-null
  rule: card-count
  description: A deal names its cards.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}]}
    move: {type: deal, player: Ann, cards: [null]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/cards/0}]}

- id: coup-window-as-text
  rule: window-number
  description: A number in quotes is not a window.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}]}
    move: {type: pass, player: Bo, window: "1"}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/window}]}

- id: coup-swap-as-text
  rule: examine
  description: A verdict is true or false.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}]}
    move: {type: verdict, player: Ann, swap: "yes"}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /move/swap}]}

- id: coup-coins-as-fraction
  rule: set-up
  description: Coins are whole.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann, coins: 2.7}, {name: Bo}]}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/players/0/coins}]}

- id: coup-coins-as-text
  rule: set-up
  description: A number in quotes is no count of coins.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann, coins: "2"}, {name: Bo}]}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/players/0/coins}]}

- id: coup-coins-as-boolean
  rule: set-up
  description: True is not 1 coin.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann, coins: true}, {name: Bo}]}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/players/0/coins}]}

- id: coup-unknown-player-field
  rule: set-up
  description: A field that the contract lacks is refused.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann, hand: [duke]}, {name: Bo}]}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/players/0/hand}]}

- id: coup-unknown-side
  rule: factions
  description: There are two sides.
  path: /v1/coup/legal-moves
  request:
    state: {options: {reformation: true}, players: [{name: Ann, allegiance: rebel}, {name: Bo}]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /state/players/0/allegiance}]}

- id: coup-unknown-option
  rule: variants
  description: A misspelt option is not ignored.
  path: /v1/coup/new
  request: {players: [Ann, Bo], options: {inquisitors: true}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /options/inquisitors}]}

- id: coup-option-as-text
  rule: variants
  description: An option is true or false.
  path: /v1/coup/new
  request: {players: [Ann, Bo], options: {reformation: "yes"}}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /options/reformation}]}

- id: coup-one-player
  rule: set-up
  description: A game needs two players.
  path: /v1/coup/new
  request: {players: [Ann]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players}]}

- id: coup-eleven-players
  rule: set-up
  description: A game seats ten at most.
  path: /v1/coup/new
  request: {players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players}]}

- id: coup-empty-name
  rule: seats
  description: A name has at least one character.
  path: /v1/coup/new
  request: {players: [Ann, ""]}
  expect: {status: 422, code: invalid-request, errors: [{pointer: /players/1}]}

- id: coup-malformed-move-in-a-replay
  rule: timing
  description: A malformed move spoils the whole replay.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}]}
    moves: [{type: income, player: Ann}, {type: coup, player: Bo}]
  expect: {status: 422, code: invalid-request, errors: [{pointer: /moves/1/target}]}

- id: coup-fourth-duke-in-hands
  rule: card-supply
  description: Three players have three Dukes.
  path: /v1/coup/legal-moves
  request:
    state:
      players: [{name: Ann, cards: [duke, duke]}, {name: Bo, cards: [duke, duke]}, {name: Cy}]
  expect: {status: 409, code: impossible-state}

- id: coup-fourth-duke-face-up
  rule: card-supply
  description: Face-up cards count against the deck.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, cards: [duke, duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
  expect: {status: 409, code: impossible-state}

- id: coup-fifth-duke-among-seven
  rule: card-supply
  description: Seven players have four Dukes.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di, revealed: [duke]}
        - {name: Ed, revealed: [duke]}
        - {name: Flo}
        - {name: Gus}
  expect: {status: 409, code: impossible-state}

- id: coup-hand-of-three
  rule: set-up
  description: No one has three cards.
  path: /v1/coup/legal-moves
  request:
    state: {players: [{name: Ann, cards: [duke, captain, contessa]}, {name: Bo}, {name: Cy}]}
  expect: {status: 409, code: impossible-state}

- id: coup-hand-of-one
  rule: set-up
  description: A player with one card has another face up.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann, cards: [duke]}, {name: Bo}, {name: Cy}]}}
  expect: {status: 409, code: impossible-state}

- id: coup-two-cards-and-one-lost
  rule: set-up
  description: Cards face down and face up make two.
  path: /v1/coup/legal-moves
  request:
    state:
      players: [{name: Ann, cards: [duke, captain], revealed: [contessa]}, {name: Bo}, {name: Cy}]
  expect: {status: 409, code: impossible-state}

- id: coup-three-cards-lost
  rule: set-up
  description: No one loses three cards.
  path: /v1/coup/legal-moves
  request:
    state: {players: [{name: Ann, revealed: [duke, captain, contessa]}, {name: Bo}, {name: Cy}]}
  expect: {status: 409, code: impossible-state}

- id: coup-inquisitor-in-the-base-game
  rule: variants
  description: The base deck has no Inquisitor.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann, cards: [inquisitor, duke]}, {name: Bo}, {name: Cy}]}}
  expect: {status: 409, code: impossible-state}

- id: coup-ambassador-beside-the-inquisitor
  rule: inquisitor
  description: The Inquisitor leaves no Ambassador in the deck.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {inquisitor: true}
      players: [{name: Ann, revealed: [ambassador]}, {name: Bo}, {name: Cy}]
  expect: {status: 409, code: impossible-state}

- id: coup-sides-in-the-base-game
  rule: variants
  description: The base game has no sides.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, allegiance: loyalist}
        - {name: Bo, allegiance: reformist}
        - {name: Cy, allegiance: loyalist}
  expect: {status: 409, code: impossible-state}

- id: coup-reserve-in-the-base-game
  rule: variants
  description: The base game has no reserve.
  path: /v1/coup/legal-moves
  request: {state: {reserve: 2, players: [{name: Ann}, {name: Bo}, {name: Cy}]}}
  expect: {status: 409, code: impossible-state}

- id: coup-everyone-is-out
  rule: winning
  description: The game ends before the last player is out.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, coins: 0, revealed: [duke, duke]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
  expect: {status: 409, code: impossible-state}

- id: coup-turn-of-who-is-out
  rule: turn-order
  description: A player who is out starts no turn.
  path: /v1/coup/legal-moves
  request:
    state:
      turn: Ann
      players: [{name: Ann, coins: 0, revealed: [assassin, ambassador]}, {name: Bo}, {name: Cy}]
  expect: {status: 409, code: impossible-state}

- id: coup-turn-of-a-stranger
  rule: seats
  description: The turn belongs to a player at the table.
  path: /v1/coup/legal-moves
  request: {state: {turn: Zed, players: [{name: Ann}, {name: Bo}, {name: Cy}]}}
  expect: {status: 409, code: impossible-state}

- id: coup-drawn-cards-between-turns
  rule: exchange
  description: Cards are drawn only during an exchange.
  path: /v1/coup/legal-moves
  request:
    state:
      players: [{name: Ann, cards: [duke, duke], drawn: [captain, captain]}, {name: Bo}, {name: Cy}]
  expect: {status: 409, code: impossible-state}

- id: coup-shown-card-between-turns
  rule: examine
  description: A card is shown only during an examination.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {inquisitor: true}
      players: [{name: Ann, cards: [duke, captain], shown: duke}, {name: Bo}, {name: Cy}]
  expect: {status: 409, code: impossible-state}

- id: coup-impossible-state-before-any-ruling
  rule: card-supply
  description: An impossible state is refused even when the move is illegal too.
  path: /v1/coup/judge
  request:
    state:
      players: [{name: Ann, cards: [duke, duke]}, {name: Bo, cards: [duke, duke]}, {name: Cy}]
    move: {type: income, player: Zed}
  expect: {status: 409, code: impossible-state}

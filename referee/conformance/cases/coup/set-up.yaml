- id: coup-new-game
  rule: set-up
  description: Everyone starts with two cards and 2 coins, and the first player is to act.
  path: /v1/coup/new
  request: {players: [Ann, Bo, Cy], deal: false}
  expect:
    phase: action
    winners: []
    state:
      format: 1
      seed: null
      turn: Ann
      players:
        - {name: Ann, coins: 2, cards: [null, null], revealed: [], drawn: []}
        - {name: Bo, coins: 2, cards: [null, null], revealed: [], drawn: []}
        - {name: Cy, coins: 2, cards: [null, null], revealed: [], drawn: []}
    next: [{player: Ann}]

- id: coup-new-two-players
  rule: set-up
  description: The first of two players starts with 1 coin.
  path: /v1/coup/new
  request: {players: [Ann, Bo]}
  expect: {state: {turn: Ann, players: [{name: Ann, coins: 1}, {name: Bo, coins: 2}]}}

- id: coup-new-ten-players
  rule: set-up
  description: Ten may play.
  needs: [our-rulings]
  path: /v1/coup/new
  request: {players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo]}
  expect:
    phase: action
    state:
      players:
        - {name: Ann, coins: 2, revealed: []}
        - {name: Bo, coins: 2, revealed: []}
        - {name: Cy, coins: 2, revealed: []}
        - {name: Di, coins: 2, revealed: []}
        - {name: Ed, coins: 2, revealed: []}
        - {name: Flo, coins: 2, revealed: []}
        - {name: Gus, coins: 2, revealed: []}
        - {name: Hal, coins: 2, revealed: []}
        - {name: Ivy, coins: 2, revealed: []}
        - {name: Jo, coins: 2, revealed: []}

- id: coup-new-keeps-its-seed
  rule: set-up
  description: A seed that is given stays in the state.
  path: /v1/coup/new
  request: {players: [Ann, Bo, Cy], seed: "a long and private seed"}
  expect: {state: {seed: "a long and private seed"}}

- id: coup-new-default-options
  rule: set-up
  description: A new game names every option that it uses.
  path: /v1/coup/new
  request: {players: [Ann, Bo, Cy]}
  expect:
    state:
      options:
        auto_reveal: true
        implied_passes: false
        block_after_lost_challenge: true
        steal_from_empty: true
        inquisitor: false
        reformation: false

- id: coup-new-sides-alternate
  rule: factions
  description: Sides alternate from a loyalist in the first seat, and the reserve is empty.
  path: /v1/coup/new
  request: {players: [Ann, Bo, Cy, Di, Ed], options: {reformation: true}}
  expect:
    state:
      reserve: 0
      players:
        - {name: Ann, allegiance: loyalist}
        - {name: Bo, allegiance: reformist}
        - {name: Cy, allegiance: loyalist}
        - {name: Di, allegiance: reformist}
        - {name: Ed, allegiance: loyalist}

- id: coup-state-defaults
  rule: set-up
  description: Names alone are a state. The short purse of a two-player start is no default.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann}, {name: Bo}]}}
  expect:
    phase: action
    state:
      seed: null
      turn: Ann
      players:
        - {name: Ann, coins: 2, cards: [null, null], revealed: [], drawn: [], shown: null}
        - {name: Bo, coins: 2, cards: [null, null], revealed: [], drawn: [], shown: null}

- id: coup-unknown-cards-make-two
  rule: set-up
  description: Cards left out are unknown, and make two with those face up.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy}
  expect:
    state:
      players:
        - {name: Ann, cards: [null], revealed: [duke]}
        - {name: Bo, cards: []}
        - {name: Cy, cards: [null, null]}

- id: coup-six-players-have-3-dukes
  rule: set-up
  description: Six players use a deck of 15, with 3 of each character.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
    move: {type: deal, player: Flo, cards: [duke]}
  expect: {legal: true}

- id: coup-six-players-have-no-fourth-duke
  rule: set-up
  description: A deck for six has no fourth Duke.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
    move: {type: deal, player: Flo, cards: [duke]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: coup-seven-players-have-4-dukes
  rule: set-up
  description: Seven players use a deck of 20, with 4 of each character.
  needs: [our-rulings]
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus}
    move: {type: deal, player: Gus, cards: [duke]}
  expect: {legal: true}

- id: coup-seven-players-have-no-fifth-duke
  rule: set-up
  description: A deck for seven has no fifth Duke.
  needs: [our-rulings]
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di, revealed: [duke]}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus}
    move: {type: deal, player: Gus, cards: [duke]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: coup-eight-players-have-4-dukes
  rule: set-up
  description: Eight players use a deck of 20, with 4 of each character.
  needs: [our-rulings]
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus}
        - {name: Hal}
    move: {type: deal, player: Hal, cards: [duke]}
  expect: {legal: true}

- id: coup-eight-players-have-no-fifth-duke
  rule: set-up
  description: A deck for eight has no fifth Duke.
  needs: [our-rulings]
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di, revealed: [duke]}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus}
        - {name: Hal}
    move: {type: deal, player: Hal, cards: [duke]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: coup-nine-players-have-5-dukes
  rule: set-up
  description: Nine players use a deck of 25, with 5 of each character.
  needs: [our-rulings]
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di, revealed: [duke]}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus}
        - {name: Hal}
        - {name: Ivy}
    move: {type: deal, player: Ivy, cards: [duke]}
  expect: {legal: true}

- id: coup-nine-players-have-no-sixth-duke
  rule: set-up
  description: A deck for nine has no sixth Duke.
  needs: [our-rulings]
  path: /v1/coup/judge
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
        - {name: Hal}
        - {name: Ivy}
    move: {type: deal, player: Ivy, cards: [duke]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: coup-ten-players-have-5-dukes
  rule: set-up
  description: Ten players use a deck of 25, with 5 of each character.
  needs: [our-rulings]
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
        - {name: Di, revealed: [duke]}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus}
        - {name: Hal}
        - {name: Ivy}
        - {name: Jo}
    move: {type: deal, player: Jo, cards: [duke]}
  expect: {legal: true}

- id: coup-ten-players-have-no-sixth-duke
  rule: set-up
  description: A deck for ten has no sixth Duke.
  needs: [our-rulings]
  path: /v1/coup/judge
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
        - {name: Hal}
        - {name: Ivy}
        - {name: Jo}
    move: {type: deal, player: Jo, cards: [duke]}
  expect: {legal: false, violation: {code: card-not-available}}

- id: coup-deck-does-not-shrink
  rule: set-up
  description: The deck is sized by all the seats, not by the players still in.
  needs: [our-rulings]
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, cards: [duke, duke]}
        - {name: Bo, cards: [duke, duke]}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
        - {name: Gus, coins: 0, revealed: [assassin, ambassador]}
  expect: {phase: action}

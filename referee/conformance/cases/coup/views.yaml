- id: coup-seat-sees-its-own-cards
  rule: secrets
  description: A seat sees its cards and moves, all coins and face-up cards, and no seed.
  path: /v1/coup/view
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 5, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    player: Ann
  expect:
    state:
      seed: null
      players:
        - {name: Ann, coins: 2, cards: [duke, assassin]}
        - {name: Bo, coins: 5, cards: [null], revealed: [contessa]}
        - {name: Cy, coins: 2, cards: [null, null]}
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Bo}
          - {type: steal, player: Ann, target: Cy}

- id: coup-seat-does-not-see-anothers-moves
  rule: secrets
  description: The awaited player is named, without moves.
  path: /v1/coup/view
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 5, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    player: Bo
  expect:
    state:
      seed: null
      players:
        - {name: Ann, cards: [null, null]}
        - {name: Bo, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [null, null]}
    next: [{player: Ann, moves: []}]

- id: coup-spectator-sees-no-card
  rule: secrets
  description: A spectator sees no face-down card.
  path: /v1/coup/view
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 5, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [ambassador, duke]}
  expect:
    state:
      seed: null
      turn: Ann
      players:
        - {name: Ann, cards: [null, null]}
        - {name: Bo, cards: [null], revealed: [contessa]}
        - {name: Cy, cards: [null, null]}
    next: [{player: Ann, moves: []}]

- id: coup-player-who-is-out-sees-no-card
  rule: secrets
  description: A player who is out sees no more than a spectator.
  path: /v1/coup/view
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 0, revealed: [assassin, ambassador]}
    player: Cy
  expect:
    state:
      players:
        - {name: Ann, cards: [null, null]}
        - {name: Bo, cards: [null, null]}
        - {name: Cy, cards: [], revealed: [assassin, ambassador]}

- id: coup-view-hides-a-partly-known-hand
  rule: secrets
  description: A view does not show how much of another hand is known.
  path: /v1/coup/view
  request:
    state:
      players: [{name: Ann, cards: [duke, null]}, {name: Bo, cards: [captain, null]}, {name: Cy}]
    player: Ann
  expect:
    state:
      players:
        - {name: Ann, cards: [duke, null]}
        - {name: Bo, cards: [null, null]}
        - {name: Cy, cards: [null, null]}

- id: coup-view-keeps-sides-and-reserve
  rule: secrets
  description: Options, sides and the reserve are public.
  path: /v1/coup/view
  request:
    state:
      options: {inquisitor: true, reformation: true}
      turn: Cy
      reserve: 4
      players:
        - {name: Ann, cards: [inquisitor, duke], allegiance: reformist}
        - {name: Bo, cards: [captain, contessa], allegiance: loyalist}
        - {name: Cy, cards: [assassin, duke], allegiance: reformist}
    player: Bo
  expect:
    state:
      options: {inquisitor: true, reformation: true}
      turn: Cy
      reserve: 4
      players:
        - {name: Ann, cards: [null, null], allegiance: reformist}
        - {name: Bo, cards: [captain, contessa], allegiance: loyalist}
        - {name: Cy, cards: [null, null], allegiance: reformist}

- id: coup-winners-card-stays-hidden
  rule: secrets
  description: The end of the game shows neither the winner's card nor the seed.
  path: /v1/coup/view
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [duke], revealed: [captain]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
    player: Bo
  expect:
    phase: over
    winners: [Ann]
    state:
      seed: null
      players: [{name: Ann, cards: [null], revealed: [captain]}, {name: Bo, cards: []}]
    next: []

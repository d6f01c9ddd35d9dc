- id: coup-moves-with-two-coins
  rule: costs
  description: Every claim is open, whatever the hand, but nothing that costs too much.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
  expect:
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Bo}
          - {type: steal, player: Ann, target: Cy}

- id: coup-moves-with-three-coins
  rule: costs
  description: Three coins add an assassination of each rival.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
  expect:
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Bo}
          - {type: steal, player: Ann, target: Cy}
          - {type: assassinate, player: Ann, target: Bo}
          - {type: assassinate, player: Ann, target: Cy}

- id: coup-moves-with-seven-coins
  rule: targets
  description: Seven coins add a coup, and no move aims at a player who is out.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy, cards: [captain, duke]}
  expect:
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Cy}
          - {type: assassinate, player: Ann, target: Cy}
          - {type: coup, player: Ann, target: Cy}

- id: coup-moves-with-ten-coins
  rule: forced-coup
  description: Ten coins leave only coups.
  path: /v1/coup/legal-moves
  request: {state: {players: [{name: Ann, coins: 10}, {name: Bo}, {name: Cy}]}}
  expect:
    next:
      - player: Ann
        moves: [{type: coup, player: Ann, target: Bo}, {type: coup, player: Ann, target: Cy}]

- id: coup-moves-without-empty-steals
  rule: steal
  description: With the option off, a player with no coins is no target for a steal.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {steal_from_empty: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 0, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
  expect:
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Cy}

- id: coup-moves-with-the-inquisitor
  rule: examine
  description: The Inquisitor adds an examination of each rival.
  path: /v1/coup/legal-moves
  request: {state: {options: {inquisitor: true}, players: [{name: Ann}, {name: Bo}, {name: Cy}]}}
  expect:
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Bo}
          - {type: steal, player: Ann, target: Cy}
          - {type: examine, player: Ann, target: Bo}
          - {type: examine, player: Ann, target: Cy}

- id: coup-moves-in-reformation
  rule: factions
  description: Only the other side is attacked, but anyone is converted.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {reformation: true}
      reserve: 1
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
  expect:
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Bo}
          - {type: assassinate, player: Ann, target: Bo}
          - {type: coup, player: Ann, target: Bo}
          - {type: convert, player: Ann}
          - {type: convert, player: Ann, target: Bo}
          - {type: convert, player: Ann, target: Cy}
          - {type: embezzle, player: Ann}

- id: coup-moves-in-both-variants
  rule: factions
  description: With 1 coin a player converts no one else, and examines only the other side.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {reformation: true, inquisitor: true}
      reserve: 1
      players:
        - {name: Ann, coins: 1, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
  expect:
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Bo}
          - {type: examine, player: Ann, target: Bo}
          - {type: convert, player: Ann}
          - {type: embezzle, player: Ann}

- id: coup-forced-coup-in-reformation
  rule: factions
  description: A forced coup must hit the other side.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
  expect: {next: [{player: Ann, moves: [{type: coup, player: Ann, target: Bo}]}]}

- id: coup-income
  rule: income
  description: Income pays 1 coin at once.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: income, player: Ann}
  expect:
    legal: true
    phase: action
    challenge: null
    unverified: []
    state: {turn: Bo, players: [{name: Ann, coins: 3}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]}
    deltas: [{player: Ann, coins: 1, influence: 0}]

- id: coup-income-is-not-challenged
  rule: income
  description: Income claims no character.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: income, player: Ann}, {type: challenge, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-income-is-not-blocked
  rule: income
  description: Nothing blocks income.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: income, player: Ann}, {type: block, player: Bo, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-foreign-aid-opens-a-block-window
  rule: foreign-aid
  description: Every other player may block as Duke, with one or without.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: foreign-aid, player: Ann}
  expect:
    legal: true
    phase: block
    state: {players: [{name: Ann, coins: 2}, {name: Bo}, {name: Cy}]}
    next:
      - {player: Bo, moves: [{type: block, player: Bo, card: duke}, {type: pass, player: Bo}]}
      - {player: Cy, moves: [{type: block, player: Cy, card: duke}, {type: pass, player: Cy}]}
    deltas: []

- id: coup-foreign-aid-unblocked
  rule: foreign-aid
  description: When all have passed the aid pays 2 coins.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: pass, player: Cy}, {type: pass, player: Bo}]
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 4}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]}

- id: coup-foreign-aid-is-not-challenged
  rule: foreign-aid
  description: Foreign aid claims no character.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: challenge, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-foreign-aid-blocked
  rule: foreign-aid
  description: A block that stands stops the aid.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Cy, card: duke}
      - {type: pass, player: Ann}
      - {type: pass, player: Bo}
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 2}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]}
    deltas: []

- id: coup-foreign-aid-block-proved
  rule: foreign-aid
  description: A proved Duke stops the aid and costs the challenger a card.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Cy, card: duke}
      - {type: challenge, player: Ann}
      - {type: lose, player: Ann, card: assassin}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 2, cards: [duke], revealed: [assassin]}
        - {name: Bo}
        - {name: Cy, cards: [ambassador, null]}

- id: coup-foreign-aid-block-caught
  rule: foreign-aid
  description: When the Duke is caught the aid is paid.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Bo, card: duke}
      - {type: challenge, player: Ann}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 4}, {name: Bo, cards: [contessa]}, {name: Cy}]}

- id: coup-foreign-aid-has-no-second-duke
  rule: foreign-aid
  description: After a caught block, no other Duke steps in.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Bo, card: duke}
      - {type: challenge, player: Ann}
      - {type: lose, player: Bo, card: captain}
      - {type: block, player: Cy, card: duke}
  expect: {legal: false, applied: 4, violation: {code: wrong-phase}}

- id: coup-coup-is-paid-at-once
  rule: coup
  description: A coup costs 7 coins, and its target picks a card.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    phase: lose
    state: {players: [{name: Ann, coins: 0}, {name: Bo, cards: [captain, contessa]}, {name: Cy}]}
    next:
      - player: Bo
        moves: [{type: lose, player: Bo, card: captain}, {type: lose, player: Bo, card: contessa}]
    deltas: [{player: Ann, coins: -7, influence: 0}]

- id: coup-coup-takes-a-card
  rule: coup
  description: The card lost to a coup lies face up.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 8, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: coup, player: Ann, target: Cy}, {type: lose, player: Cy, card: duke}]
  expect:
    legal: true
    unverified: []
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 1}
        - {name: Bo}
        - {name: Cy, coins: 2, cards: [ambassador], revealed: [duke]}
    deltas: [{player: Ann, coins: -7, influence: 0}, {player: Cy, coins: 0, influence: -1}]

- id: coup-coup-is-not-challenged
  rule: coup
  description: A coup claims no character.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: challenge, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-coup-is-not-blocked
  rule: coup
  description: The Contessa does not stop a coup.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: block, player: Bo, card: contessa}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-tax-opens-a-challenge-window
  rule: tax
  description: Tax is not paid while it may be challenged.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: tax, player: Ann}
  expect:
    legal: true
    phase: challenge
    challenge: null
    state: {players: [{name: Ann, coins: 2}, {name: Bo}, {name: Cy}]}
    next:
      - {player: Bo, moves: [{type: challenge, player: Bo}, {type: pass, player: Bo}]}
      - {player: Cy, moves: [{type: challenge, player: Cy}, {type: pass, player: Cy}]}
    deltas: []

- id: coup-tax-bluffed
  rule: tax
  description: An unchallenged bluff takes 3 coins.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, contessa]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Bo}, {type: pass, player: Cy}]
  expect:
    legal: true
    phase: action
    unverified: []
    state:
      turn: Bo
      players: [{name: Ann, coins: 5, cards: [captain, contessa]}, {name: Bo}, {name: Cy}]

- id: coup-tax-is-not-blocked
  rule: tax
  description: No block window follows tax.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass}, {type: block, player: Bo, card: duke}]
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

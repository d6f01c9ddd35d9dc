- id: coup-unknown-hand-must-prove
  rule: challenge
  description: Unknown cards leave a challenge open.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: prove
    next:
      - player: Ann
        moves:
          - {type: prove, player: Ann}
          - {type: lose, player: Ann, card: duke}
          - {type: lose, player: Ann, card: assassin}
          - {type: lose, player: Ann, card: captain}
          - {type: lose, player: Ann, card: ambassador}
          - {type: lose, player: Ann, card: contessa}

- id: coup-unknown-hand-proves-on-trust
  rule: challenge
  description: A proof from an unknown hand is taken on trust.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: prove, player: Ann}]
  expect:
    legal: true
    phase: lose
    unverified: [card-in-hand]
    state: {players: [{name: Ann, cards: [null, null]}, {name: Bo}, {name: Cy}]}
    next: [{player: Bo}]

- id: coup-unknown-hand-concedes
  rule: challenge
  description: A concession names the card, and the other stays unknown.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: captain}
  expect:
    legal: true
    unverified: [card-in-hand]
    state:
      turn: Bo
      players: [{name: Ann, coins: 2, cards: [null], revealed: [captain]}, {name: Bo}, {name: Cy}]

- id: coup-known-half-settles-a-challenge
  rule: challenge
  description: One known Duke settles the challenge.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, cards: [duke, null]}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: lose
    unverified: []
    state: {players: [{name: Ann, cards: [null, null]}, {name: Bo}, {name: Cy}]}
    next: [{player: Bo}]

- id: coup-known-half-leaves-a-challenge-open
  rule: challenge
  description: The unknown card may still be the Duke.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, cards: [captain, null]}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect: {legal: true, phase: prove, next: [{player: Ann}]}

- id: coup-proof-uses-the-unknown-half
  rule: challenge
  description: The known card stays when the unknown one is the proof.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, cards: [captain, null]}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: prove, player: Ann}]
  expect:
    legal: true
    unverified: [card-in-hand]
    state: {players: [{name: Ann, cards: [captain, null]}, {name: Bo}, {name: Cy}]}

- id: coup-losing-the-known-half
  rule: losing-influence
  description: A known card is lost with nothing left unchecked.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 7}, {name: Bo, cards: [captain, null]}, {name: Cy}]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: captain}]
  expect:
    legal: true
    unverified: []
    state: {players: [{name: Ann}, {name: Bo, cards: [null], revealed: [captain]}, {name: Cy}]}

- id: coup-losing-the-unknown-half
  rule: losing-influence
  description: Another character must have been the unknown card.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 7}, {name: Bo, cards: [captain, null]}, {name: Cy}]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect:
    legal: true
    unverified: [card-in-hand]
    state: {players: [{name: Ann}, {name: Bo, cards: [captain], revealed: [duke]}, {name: Cy}]}

- id: coup-unverified-names-a-rule-once
  rule: card-in-hand
  description: A replay lists an unchecked rule once.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 7}, {name: Bo, coins: 7}, {name: Cy}]}
    moves:
      - {type: coup, player: Ann, target: Bo}
      - {type: lose, player: Bo, card: duke}
      - {type: coup, player: Bo, target: Ann}
      - {type: lose, player: Ann, card: duke}
  expect: {legal: true, unverified: [card-in-hand]}

- id: coup-bluff-with-every-duke-face-up
  rule: tax
  description: A bluff is no foul, even one that all can see through.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
    moves: [{type: tax, player: Ann}, {type: pass}]
  expect: {legal: true, state: {players: [{name: Ann, coins: 10}, {name: Bo}, {name: Cy}]}}

- id: coup-no-proof-with-every-duke-face-up
  rule: card-supply
  description: No unknown card can be a fourth Duke.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: prove, player: Ann}]
  expect: {legal: false, applied: 2, violation: {code: card-not-available}}

- id: coup-hopeless-claim-can-only-be-lost
  rule: card-supply
  description: With every Duke face up, the challenged player can only lose some other card.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    next:
      - player: Ann
        moves:
          - {type: lose, player: Ann, card: assassin}
          - {type: lose, player: Ann, card: captain}
          - {type: lose, player: Ann, card: ambassador}
          - {type: lose, player: Ann, card: contessa}

- id: coup-losing-a-fourth-duke
  rule: card-supply
  description: The table has seen all three Dukes.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: card-not-available}}

- id: coup-known-hands-count-against-the-supply
  rule: card-supply
  description: Dukes in a known hand are not in an unknown one.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, duke]}
        - {name: Bo}
        - {name: Cy, revealed: [duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: card-not-available}}

- id: coup-losing-a-second-copy
  rule: card-supply
  description: An unknown card may match the one already face up.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 7}, {name: Bo, revealed: [duke]}, {name: Cy}]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect:
    legal: true
    state: {players: [{name: Ann}, {name: Bo, cards: [], revealed: [duke, duke]}, {name: Cy}]}

- id: coup-proved-card-returns-to-the-supply
  rule: card-supply
  description: The last Duke, once proved and shuffled in, may be drawn again.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, captain]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: deal, player: Ann, cards: [duke]}
  expect:
    legal: true
    state: {players: [{name: Ann, cards: [duke, captain]}, {name: Bo}, {name: Cy}]}

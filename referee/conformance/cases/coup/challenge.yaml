- id: coup-true-claim-is-replaced-at-once
  rule: challenge
  description: The card shown is replaced before the challenger loses one or the tax is paid.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: lose
    unverified: []
    state: {players: [{name: Ann, coins: 2, cards: [assassin, null]}, {name: Bo}, {name: Cy}]}
    next:
      - player: Bo
        moves: [{type: lose, player: Bo, card: captain}, {type: lose, player: Bo, card: contessa}]

- id: coup-true-claim-goes-on
  rule: challenge
  description: After the challenger has lost a card, the action takes effect.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 5, revealed: []}
        - {name: Bo, cards: [contessa], revealed: [captain]}
        - {name: Cy}
    deltas: [{player: Ann, coins: 3, influence: 0}, {player: Bo, coins: 0, influence: -1}]

- id: coup-false-claim-awaits-the-claimants-loss
  rule: challenge
  description: Known cards without the character settle the challenge.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, contessa]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: lose
    next:
      - player: Ann
        moves: [{type: lose, player: Ann, card: captain}, {type: lose, player: Ann, card: contessa}]

- id: coup-false-claim-fails
  rule: challenge
  description: A caught claim costs a card and pays nothing.
  path: /v1/coup/replay
  request:
    state:
      turn: Ann
      players:
        - {name: Ann, coins: 2, cards: [captain, contessa]}
        - {name: Bo, coins: 2, cards: [duke], revealed: [assassin]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: captain}
  expect:
    legal: true
    state:
      turn: Bo
      players: [{name: Ann, coins: 2, cards: [contessa], revealed: [captain]}, {name: Bo, coins: 2}]

- id: coup-one-of-a-pair-is-replaced
  rule: challenge
  description: Of two Dukes, only the one shown is replaced.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    state: {players: [{name: Ann, cards: [duke, null]}, {name: Bo}, {name: Cy}]}

- id: coup-face-up-card-proves-nothing
  rule: challenge
  description: A Duke already lost is no proof.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain], revealed: [duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: lose
    next: [{player: Ann, moves: [{type: lose, player: Ann, card: captain}]}]

- id: coup-own-action-is-not-challenged
  rule: challenge
  description: No one challenges their own claim.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Ann}]
  expect: {legal: false, applied: 1, violation: {code: own-claim}}

- id: coup-own-block-is-not-challenged
  rule: challenge
  description: No one challenges their own block.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Bo, card: duke}
      - {type: challenge, player: Bo}
  expect: {legal: false, applied: 2, violation: {code: own-claim}}

- id: coup-claimant-does-not-pass
  rule: challenge
  description: The claimant has no say in the window on their claim.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Ann}]
  expect: {legal: false, applied: 1, violation: {code: own-claim}}

- id: coup-second-challenge
  rule: windows
  description: The first challenge closes the window.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: challenge, player: Cy}]
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: coup-manual-reveal-offers-proof-or-loss
  rule: challenge
  description: Without auto_reveal the claimant chooses, and may concede with either card.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: prove
    state: {players: [{name: Ann, cards: [duke, assassin]}, {name: Bo}, {name: Cy}]}
    next:
      - player: Ann
        moves:
          - {type: prove, player: Ann}
          - {type: lose, player: Ann, card: duke}
          - {type: lose, player: Ann, card: assassin}

- id: coup-manual-reveal-offers-a-bluffer-no-proof
  rule: challenge
  description: The phase is the same for a bluffer, who can only concede.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [captain, contessa]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: prove
    next:
      - player: Ann
        moves: [{type: lose, player: Ann, card: captain}, {type: lose, player: Ann, card: contessa}]

- id: coup-manual-proof
  rule: challenge
  description: A proof replaces the card and turns the loss on the challenger.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: prove, player: Ann}]
  expect:
    legal: true
    phase: lose
    unverified: []
    state: {players: [{name: Ann, cards: [assassin, null]}, {name: Bo}, {name: Cy}]}
    next: [{player: Bo}]

- id: coup-manual-proof-without-the-card
  rule: card-in-hand
  description: A proof needs the card.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [captain, contessa]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: prove, player: Ann}]
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}, phase: prove}

- id: coup-conceding-with-the-card
  rule: challenge
  description: A player may concede while holding the card, at the price of one card.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: assassin}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 2, cards: [duke], revealed: [assassin]}
        - {name: Bo, revealed: []}
        - {name: Cy}

- id: coup-conceding-the-claimed-card
  rule: challenge
  description: Losing the very card claimed is a concession, and the cost comes back.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: assassin}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 3, cards: [duke], revealed: [assassin]}
        - {name: Bo, revealed: []}
        - {name: Cy}

- id: coup-conceding-a-block
  rule: challenge
  description: A conceded block lets the action through.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: contessa}
      - {type: challenge, player: Cy}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    phase: lose
    next: [{player: Bo, moves: [{type: lose, player: Bo, card: contessa}]}]

- id: coup-another-player-proves
  rule: turn-order
  description: Only the claimant proves.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: prove, player: Cy}]
  expect: {legal: false, applied: 2, violation: {code: not-your-turn}}

- id: coup-challenger-loses-before-the-proof
  rule: turn-order
  description: The challenger loses nothing until the claim is proved.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect: {legal: false, applied: 2, violation: {code: not-your-turn}}

- id: coup-proof-without-a-challenge
  rule: timing
  description: No one proves an unchallenged claim.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: prove, player: Ann}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

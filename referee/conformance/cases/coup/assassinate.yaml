- id: coup-assassination-awaits-the-targets-block
  rule: assassinate
  description: After the challenge window only the target is awaited.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: assassinate, player: Ann, target: Bo}, {type: pass}]
  expect:
    legal: true
    phase: block
    next:
      - {player: Bo, moves: [{type: block, player: Bo, card: contessa}, {type: pass, player: Bo}]}

- id: coup-assassination-lands
  rule: assassinate
  description: An unopposed assassination takes a card.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass}
      - {type: pass, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 0}
        - {name: Bo, cards: [contessa], revealed: [captain]}
        - {name: Cy}

- id: coup-double-loss-by-challenge
  rule: assassinate
  description: A target who challenges a real Assassin and does not block loses both cards.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
      - {type: pass, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    state:
      turn: Cy
      players:
        - {name: Ann, coins: 0, cards: [duke, null]}
        - {name: Bo, coins: 0, cards: [], revealed: [captain, contessa]}
        - {name: Cy}
    deltas: [{player: Ann, coins: -3, influence: 0}, {player: Bo, coins: -2, influence: -2}]

- id: coup-double-loss-by-false-contessa
  rule: assassinate
  description: A target caught without the Contessa loses both cards.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, duke]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: contessa}
      - {type: challenge, player: Ann}
      - {type: lose, player: Bo, card: duke}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    state:
      turn: Cy
      players:
        - {name: Ann, coins: 0}
        - {name: Bo, coins: 0, cards: [], revealed: [captain, duke]}
        - {name: Cy}

- id: coup-lost-challenge-then-false-contessa
  rule: assassinate
  description: A target who loses one card by challenging and one by a false block owes no third.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, duke]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
      - {type: block, player: Bo, card: contessa}
      - {type: challenge, player: Ann}
      - {type: lose, player: Bo, card: duke}
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 0}, {name: Bo, coins: 0, cards: []}, {name: Cy}]}

- id: coup-bystander-challenges-the-assassin
  rule: assassinate
  description: A third player pays for the challenge, and the target may still block.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Cy, card: duke}
  expect:
    legal: true
    phase: block
    state:
      players:
        - {name: Ann, coins: 0}
        - {name: Bo, revealed: []}
        - {name: Cy, cards: [ambassador], revealed: [duke]}
    next:
      - {player: Bo, moves: [{type: block, player: Bo, card: contessa}, {type: pass, player: Bo}]}

- id: coup-block-after-lost-challenge
  rule: assassinate
  description: A target who lost the challenge may still block.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      options: {block_after_lost_challenge: true}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
      - {type: block, player: Bo, card: contessa}
      - {type: pass}
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 0}, {name: Bo, cards: [contessa]}, {name: Cy}]}

- id: coup-no-block-after-lost-challenge
  rule: assassinate
  description: >-
    With the option off, a target who lost the challenge goes straight to the second loss.
  path: /v1/coup/replay
  request:
    state:
      options: {block_after_lost_challenge: false}
      players:
        - {name: Ann, coins: 3, cards: [captain, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
      - {type: block, player: Bo, card: contessa}
  expect:
    legal: false
    applied: 3
    violation: {code: wrong-phase}
    phase: lose
    next: [{player: Bo, moves: [{type: lose, player: Bo, card: contessa}]}]

- id: coup-anothers-lost-challenge-keeps-the-block
  rule: assassinate
  description: The option takes the block away only for the target's own challenge.
  path: /v1/coup/replay
  request:
    state:
      options: {block_after_lost_challenge: false}
      players:
        - {name: Ann, coins: 3, cards: [captain, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Cy, card: duke}
  expect: {legal: true, phase: block, next: [{player: Bo}]}

- id: coup-assassins-target-is-already-out
  rule: assassinate
  description: A target who went out by challenging gets no block window, and the cost stays spent.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    phase: action
    state:
      turn: Cy
      players: [{name: Ann, coins: 0}, {name: Bo, coins: 0, cards: []}, {name: Cy, revealed: []}]

- id: coup-real-contessa-is-challenged
  rule: assassinate
  description: The Contessa is replaced, the challenger loses a card and the cost stays spent.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: contessa}
      - {type: challenge, player: Ann}
      - {type: lose, player: Ann, card: duke}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 0, cards: [assassin]}
        - {name: Bo, cards: [captain, null]}
        - {name: Cy}

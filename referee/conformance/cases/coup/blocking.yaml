- id: coup-bystander-blocks-a-steal
  rule: blocking
  description: Only its target blocks a steal.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass, player: Bo}
      - {type: pass, player: Cy}
      - {type: block, player: Cy, card: captain}
  expect: {legal: false, applied: 3, violation: {code: cannot-block}}

- id: coup-bystander-blocks-an-assassination
  rule: blocking
  description: Only its target blocks an assassination.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Cy, card: contessa}
  expect: {legal: false, applied: 2, violation: {code: cannot-block}}

- id: coup-contessa-blocks-no-steal
  rule: blocking
  description: The Contessa does not stop a steal.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: contessa}
  expect: {legal: false, applied: 2, violation: {code: cannot-block}}

- id: coup-duke-blocks-no-assassination
  rule: blocking
  description: The Duke does not stop an assassination.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: duke}
  expect: {legal: false, applied: 2, violation: {code: cannot-block}}

- id: coup-captain-blocks-no-foreign-aid
  rule: blocking
  description: Only the Duke stops foreign aid.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: block, player: Bo, card: captain}]
  expect: {legal: false, applied: 1, violation: {code: cannot-block}}

- id: coup-own-foreign-aid-is-not-blocked
  rule: blocking
  description: No one blocks their own action.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: block, player: Ann, card: duke}]
  expect: {legal: false, applied: 1, phase: block}

- id: coup-bystander-cannot-pass-for-the-target
  rule: blocking
  description: A third player's pass does not close the target's block window.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}, {type: pass, player: Cy}]
  expect: {legal: false, applied: 2, phase: block, next: [{player: Bo}]}

- id: coup-block-may-be-challenged-by-all-others
  rule: blocking
  description: Everyone but the blocker may challenge a block, even after an earlier pass.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: pass, player: Cy}
      - {type: block, player: Bo, card: duke}
  expect:
    legal: true
    phase: challenge-block
    next:
      - {player: Ann, moves: [{type: challenge, player: Ann}, {type: pass, player: Ann}]}
      - {player: Cy, moves: [{type: challenge, player: Cy}, {type: pass, player: Cy}]}

- id: coup-bystander-catches-a-block
  rule: blocking
  description: A third player's challenge lets the action through.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [contessa, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: captain}
      - {type: challenge, player: Cy}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    state:
      players:
        - {name: Ann, coins: 4}
        - {name: Bo, coins: 0, cards: [contessa], revealed: [contessa]}
        - {name: Cy, coins: 2, revealed: []}

- id: coup-block-before-the-challenge-window-closes
  rule: timing
  description: Challenges come before blocks.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: block, player: Bo, card: captain}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-challenge-in-the-block-window
  rule: timing
  description: Once the block window is open, the action is past challenging.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}, {type: challenge, player: Bo}]
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: coup-second-block
  rule: timing
  description: The first block closes the window.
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
      - {type: block, player: Cy, card: duke}
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: coup-caught-blocker-does-not-block-again
  rule: timing
  description: A caught block is not followed by another with the other character.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: ambassador}
      - {type: challenge, player: Ann}
      - {type: lose, player: Bo, card: contessa}
      - {type: block, player: Bo, card: captain}
  expect: {legal: false, applied: 5, violation: {code: wrong-phase}}

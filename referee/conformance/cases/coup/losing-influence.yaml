- id: coup-last-card-is-lost-by-a-move
  rule: losing-influence
  description: Even a last card waits for its move.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    phase: lose
    state: {players: [{name: Ann}, {name: Bo, cards: [captain]}, {name: Cy}]}
    next: [{player: Bo, moves: [{type: lose, player: Bo, card: captain}]}]

- id: coup-pair-is-one-choice
  rule: losing-influence
  description: Two of a kind are listed as one move.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: coup, player: Ann, target: Bo}
  expect: {legal: true, next: [{player: Bo, moves: [{type: lose, player: Bo, card: captain}]}]}

- id: coup-losing-a-face-up-card
  rule: card-in-hand
  description: A card that is face up cannot be lost again.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: contessa}]
  expect: {legal: false, applied: 1, violation: {code: card-not-in-hand}}

- id: coup-losing-a-card-not-held
  rule: card-in-hand
  description: A player loses only a card of their own.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: card-not-in-hand}}

- id: coup-losing-for-another
  rule: turn-order
  description: Only the player who owes a card loses one.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Cy, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: not-your-turn}}

- id: coup-losing-for-no-reason
  rule: timing
  description: No card is lost between turns.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: lose, player: Ann, card: duke}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: coup-last-card-puts-a-player-out
  rule: elimination
  description: A player with no card left is out, and the coins go to the treasury.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, coins: 6, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: captain}]
  expect:
    legal: true
    winners: []
    state:
      turn: Cy
      players:
        - {name: Ann, coins: 0}
        - {name: Bo, coins: 0, cards: [], revealed: [captain, contessa]}
        - {name: Cy, coins: 2}
    deltas: [{player: Ann, coins: -7, influence: 0}, {player: Bo, coins: -6, influence: -1}]

- id: coup-coins-stay-until-the-turn-ends
  rule: elimination
  description: A player who is out keeps the coins while the turn goes on.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 5, cards: [ambassador], revealed: [duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Cy, card: ambassador}
  expect:
    legal: true
    phase: block
    state: {players: [{name: Ann, coins: 2}, {name: Bo, coins: 2}, {name: Cy, coins: 5, cards: []}]}

- id: coup-coins-go-when-the-turn-ends
  rule: elimination
  description: A bystander's coins go to the treasury with the end of the turn.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 5, cards: [ambassador], revealed: [duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Cy, card: ambassador}
      - {type: pass, player: Bo}
  expect:
    legal: true
    state:
      turn: Bo
      players: [{name: Ann, coins: 4}, {name: Bo, coins: 0}, {name: Cy, coins: 0, cards: []}]

- id: coup-later-window-skips-who-just-went-out
  rule: elimination
  description: A player who went out in this turn is not asked about the block.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 5, cards: [ambassador], revealed: [duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Cy, card: ambassador}
      - {type: block, player: Bo, card: captain}
  expect: {legal: true, next: [{player: Ann}]}

- id: coup-player-who-is-out-challenges
  rule: elimination
  description: A player who is out does not challenge.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 0, revealed: [assassin, ambassador]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Cy}]
  expect: {legal: false, applied: 1, violation: {code: player-eliminated}, next: [{player: Bo}]}

- id: coup-player-who-is-out-blocks
  rule: elimination
  description: A player who is out does not block.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, coins: 0, revealed: [assassin, ambassador]}
    moves: [{type: foreign-aid, player: Ann}, {type: block, player: Cy, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: player-eliminated}, next: [{player: Bo}]}

- id: coup-steal-takes-two
  rule: steal
  description: A steal takes 2 coins, however many the target has.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 5, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}, {type: pass, player: Bo}]
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 4}, {name: Bo, coins: 3}, {name: Cy, coins: 2}]}
    deltas: [{player: Ann, coins: 2, influence: 0}, {player: Bo, coins: -2, influence: 0}]

- id: coup-steal-takes-the-only-coin
  rule: steal
  description: A target with 1 coin gives 1.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 1, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}, {type: pass, player: Bo}]
  expect:
    legal: true
    deltas: [{player: Ann, coins: 1, influence: 0}, {player: Bo, coins: -1, influence: 0}]

- id: coup-steal-from-empty
  rule: steal
  description: A steal from a player with no coins is legal and takes nothing.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      options: {steal_from_empty: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 0, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}, {type: pass, player: Bo}]
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 2}, {name: Bo, coins: 0}, {name: Cy}]}
    deltas: []

- id: coup-steal-from-empty-forbidden
  rule: steal
  description: With the option off, the target needs a coin.
  path: /v1/coup/judge
  request:
    state:
      options: {steal_from_empty: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 0, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-empty-purse-is-still-assassinated
  rule: steal
  description: The option covers steals alone.
  path: /v1/coup/judge
  request:
    state:
      options: {steal_from_empty: false}
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, coins: 0, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: true}

- id: coup-steal-block-window
  rule: steal
  description: The target may block as Captain or Ambassador.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}]
  expect:
    legal: true
    phase: block
    next:
      - player: Bo
        moves:
          - {type: block, player: Bo, card: captain}
          - {type: block, player: Bo, card: ambassador}
          - {type: pass, player: Bo}

- id: coup-steal-blocked-by-captain
  rule: steal
  description: The Captain stops a steal.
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
      - {type: block, player: Bo, card: captain}
      - {type: pass}
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 2}, {name: Bo, coins: 2}, {name: Cy}]}

- id: coup-steal-blocked-by-ambassador
  rule: steal
  description: The Ambassador stops a steal.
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
      - {type: block, player: Bo, card: ambassador}
      - {type: pass}
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, coins: 2}, {name: Bo, coins: 2}, {name: Cy}]}

- id: coup-captain-does-not-prove-an-ambassador
  rule: challenge
  description: Only the very card claimed proves a block.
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
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 4}
        - {name: Bo, coins: 0, cards: [captain], revealed: [contessa]}
        - {name: Cy}

- id: coup-thief-is-paid-by-a-caught-blocker-who-is-out
  rule: steal
  description: The thief is paid before the rest of the coins go to the treasury.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 5, cards: [contessa], revealed: [duke]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: captain}
      - {type: challenge, player: Ann}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    state: {turn: Cy, players: [{name: Ann, coins: 4}, {name: Bo, coins: 0, cards: []}, {name: Cy}]}
    deltas: [{player: Ann, coins: 2, influence: 0}, {player: Bo, coins: -5, influence: -1}]

- id: coup-thief-is-paid-by-a-challenger-who-is-out
  rule: steal
  description: A target who went out by challenging cannot block, and still pays.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, coins: 3, cards: [contessa], revealed: [duke]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 4}, {name: Bo, coins: 0, cards: []}, {name: Cy}]}

- id: coup-caught-thief-takes-nothing
  rule: steal
  description: A caught Captain steals nothing.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Ann, card: duke}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 2, cards: [assassin]}
        - {name: Bo, coins: 2}
        - {name: Cy, coins: 2}

- id: coup-steal-without-block-after-lost-challenge
  rule: steal
  description: With the option off, a target who lost the challenge pays at once.
  path: /v1/coup/replay
  request:
    state:
      options: {block_after_lost_challenge: false}
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 4}, {name: Bo, coins: 0}, {name: Cy}]}

- id: coup-thief-goes-out-against-a-real-block
  rule: steal
  description: A thief who loses a last card to a proved block takes nothing.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain], revealed: [duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: captain}
      - {type: challenge, player: Ann}
      - {type: lose, player: Ann, card: captain}
  expect:
    legal: true
    state:
      turn: Bo
      players: [{name: Ann, coins: 0, cards: []}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]

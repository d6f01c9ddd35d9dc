- id: coup-coup-with-six-coins
  rule: costs
  description: A coup needs 7 coins.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 6, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: coup, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: not-enough-coins}}

- id: coup-assassinate-with-two-coins
  rule: costs
  description: An assassination needs 3 coins.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: not-enough-coins}}

- id: coup-assassination-is-paid-when-declared
  rule: costs
  description: The 3 coins go before anyone answers.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: assassinate, player: Ann, target: Bo}
  expect:
    legal: true
    phase: challenge
    state: {players: [{name: Ann, coins: 0}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]}
    deltas: [{player: Ann, coins: -3, influence: 0}]

- id: coup-caught-assassin-is-refunded
  rule: costs
  description: A caught claim loses a card and gets its cost back.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [captain, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: duke}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 3, cards: [captain], revealed: [duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy}
    deltas: [{player: Ann, coins: 0, influence: -1}]

- id: coup-blocked-assassin-is-not-refunded
  rule: costs
  description: A block that stands leaves the cost spent and every card in place.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass, player: Bo}
      - {type: pass, player: Cy}
      - {type: block, player: Bo, card: contessa}
      - {type: pass, player: Ann}
      - {type: pass, player: Cy}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 0, revealed: []}
        - {name: Bo, coins: 2, revealed: []}
        - {name: Cy, coins: 2, revealed: []}
    deltas: [{player: Ann, coins: -3, influence: 0}]

- id: coup-refund-of-a-player-who-is-out
  rule: costs
  description: An assassin caught on a last card ends the turn with no coins.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 4, cards: [duke], revealed: [captain]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Ann, card: duke}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 0, cards: []}
        - {name: Bo, coins: 2, revealed: []}
        - {name: Cy, coins: 2}
    deltas: [{player: Ann, coins: -4, influence: -1}]

- id: coup-coup-aimed-at-oneself
  rule: targets
  description: The target of coup is another player.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: coup, player: Ann, target: Ann}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-coup-aimed-at-who-is-out
  rule: targets
  description: The target of coup is still in the game.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: coup, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-assassinate-aimed-at-oneself
  rule: targets
  description: The target of assassinate is another player.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: assassinate, player: Ann, target: Ann}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-assassinate-aimed-at-who-is-out
  rule: targets
  description: The target of assassinate is still in the game.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-steal-aimed-at-oneself
  rule: targets
  description: The target of steal is another player.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Ann}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-steal-aimed-at-who-is-out
  rule: targets
  description: The target of steal is still in the game.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-target-is-a-stranger
  rule: targets
  description: A target sits at the table.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Zed}
  expect: {legal: false, violation: {code: invalid-target}}

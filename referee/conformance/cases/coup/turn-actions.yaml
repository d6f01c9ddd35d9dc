# Whole turns: what each action does, and what answers it.

- id: coup-turn-income
  rule: income
  description: Income takes 1 coin.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: income, player: Ann}
  expect:
    legal: true
    players: [{coins: 3, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-income-is-not-challenged
  rule: income
  description: Income claims no character, so cannot be challenged.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: income, player: Ann}
    challenger: Bo
  expect: {legal: false}

- id: coup-turn-income-is-not-blocked
  rule: income
  description: Not even a Duke blocks income.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: income, player: Ann}
    block: {player: Cy, card: duke}
  expect: {legal: false}

- id: coup-turn-foreign-aid
  rule: foreign-aid
  description: Foreign aid takes 2 coins.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-foreign-aid-is-not-challenged
  rule: foreign-aid
  description: Foreign aid claims no character, so cannot be challenged.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    challenger: Bo
  expect: {legal: false}

- id: coup-turn-duke-blocks-foreign-aid
  rule: foreign-aid
  description: Any other player may block foreign aid as the Duke.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Cy, card: duke}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-assassin-blocks-no-foreign-aid
  rule: foreign-aid
  description: The Assassin does not block foreign aid.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Cy, card: assassin}
  expect: {legal: false}

- id: coup-turn-captain-blocks-no-foreign-aid
  rule: foreign-aid
  description: The Captain does not block foreign aid.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Bo, card: captain}
  expect: {legal: false}

- id: coup-turn-ambassador-blocks-no-foreign-aid
  rule: foreign-aid
  description: The Ambassador does not block foreign aid.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Cy, card: ambassador}
  expect: {legal: false}

- id: coup-turn-contessa-blocks-no-foreign-aid
  rule: foreign-aid
  description: The Contessa does not block foreign aid.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Bo, card: contessa}
  expect: {legal: false}

- id: coup-turn-tax
  rule: tax
  description: Tax takes 3 coins.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
  expect:
    legal: true
    players: [{coins: 5, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-tax-is-bluffed
  rule: tax
  description: A claim that no one challenges needs no card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Bo}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 5, influence: 2}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-tax-is-proved
  rule: tax
  description: The Duke proves tax, which is paid after the challenger loses a card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 5, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-tax-is-not-blocked
  rule: tax
  description: Nothing blocks tax.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
    block: {player: Cy, card: duke}
  expect: {legal: false}

- id: coup-turn-coup
  rule: coup
  description: A coup costs 7 coins, and its target loses a card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Cy}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-coup-leaves-the-change
  rule: coup
  description: A coup costs 7 coins, however many the player has.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 9, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-coup-is-not-challenged
  rule: coup
  description: A coup claims no character, so cannot be challenged.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
    challenger: Bo
  expect: {legal: false}

- id: coup-turn-coup-is-not-blocked
  rule: coup
  description: Not even the Contessa blocks a coup.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
    block: {player: Bo, card: contessa}
  expect: {legal: false}

- id: coup-turn-assassination
  rule: assassinate
  description: An assassination costs 3 coins, and its target loses a card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 5, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Cy}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-contessa-does-not-block-unasked
  rule: assassinate
  description: A target who holds the Contessa but does not block loses a card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-double-loss-by-challenge
  rule: assassinate
  description: A target who challenges a real Assassin and does not block loses both cards.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Cy}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 2}, {influence: 0}]
    turn: Bo
    winners: []

- id: coup-turn-double-loss-by-false-contessa
  rule: assassinate
  description: A target whose false Contessa is caught loses both cards.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Cy}
    block: {player: Cy, card: contessa}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 2}, {influence: 0}]
    turn: Bo
    winners: []

- id: coup-turn-bystander-challenges-the-assassin
  rule: assassinate
  description: A bystander who challenges a real Assassin loses a card, as does the target.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-real-contessa-is-challenged
  rule: assassinate
  description: A proved Contessa stops the assassination, and the challenger loses a card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    block: {player: Bo, card: contessa}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 0, influence: 1}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-duke-blocks-no-assassination
  rule: assassinate
  description: The Duke does not block an assassination.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [contessa, assassin]}
      - {name: Bo, coins: 2, cards: [captain, assassin]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Cy}
    block: {player: Cy, card: duke}
  expect: {legal: false}

- id: coup-turn-assassin-blocks-no-assassination
  rule: assassinate
  description: The Assassin does not block an assassination.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [contessa, assassin]}
      - {name: Bo, coins: 2, cards: [captain, assassin]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    block: {player: Bo, card: assassin}
  expect: {legal: false}

- id: coup-turn-captain-blocks-no-assassination
  rule: assassinate
  description: The Captain does not block an assassination.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [contessa, assassin]}
      - {name: Bo, coins: 2, cards: [captain, assassin]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    block: {player: Bo, card: captain}
  expect: {legal: false}

- id: coup-turn-ambassador-blocks-no-assassination
  rule: assassinate
  description: The Ambassador does not block an assassination.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [contessa, assassin]}
      - {name: Bo, coins: 2, cards: [captain, assassin]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Cy}
    block: {player: Cy, card: ambassador}
  expect: {legal: false}

- id: coup-turn-steal
  rule: steal
  description: A steal takes 2 coins, however many the target has.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 5, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Cy}
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 2, influence: 2}, {coins: 3, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-steal-takes-the-only-coin
  rule: steal
  description: A target with 1 coin gives 1.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 1, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 3, influence: 2}, {coins: 0, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-captain-blocks-a-steal
  rule: steal
  description: The Captain blocks a steal.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: captain}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-ambassador-blocks-a-steal
  rule: steal
  description: The Ambassador blocks a steal.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Cy}
    block: {player: Cy, card: ambassador}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-steal-is-proved
  rule: steal
  description: A target who challenges a real Captain loses a card and the coins.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Cy}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 2, influence: 2}, {coins: 0, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-caught-thief-takes-nothing
  rule: steal
  description: The Ambassador blocks a steal, but does not prove one.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [ambassador, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 2, influence: 1}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-duke-blocks-no-steal
  rule: steal
  description: The Duke does not block a steal.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [duke, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: duke}
  expect: {legal: false}

- id: coup-turn-assassin-blocks-no-steal
  rule: steal
  description: The Assassin does not block a steal.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [duke, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Cy}
    block: {player: Cy, card: assassin}
  expect: {legal: false}

- id: coup-turn-contessa-blocks-no-steal
  rule: steal
  description: The Contessa does not block a steal.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [duke, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: contessa}
  expect: {legal: false}

- id: coup-turn-exchange
  rule: exchange
  description: An exchange costs nothing, and leaves as many cards as before.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: exchange, player: Cy}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Ann
    winners: []

- id: coup-turn-exchange-is-proved
  rule: exchange
  description: The Ambassador proves an exchange.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: exchange, player: Cy}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Ann
    winners: []

- id: coup-turn-exchange-is-caught
  rule: exchange
  description: The Captain does not prove an exchange.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: exchange, player: Bo}
    challenger: Ann
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-exchange-is-not-blocked
  rule: exchange
  description: Nothing blocks an exchange.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: exchange, player: Ann}
    block: {player: Cy, card: ambassador}
  expect: {legal: false}

- id: coup-turn-exchange-wins-no-card-back
  rule: card-count
  description: A player with one card has one after an exchange.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [ambassador], revealed: [duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: exchange, player: Ann}
  expect:
    legal: true
    players: [{coins: 2, influence: 1}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-steal-past-ten-coins
  rule: steal
  description: A thief with 9 coins still takes 2. Ten coins are no limit.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 9, cards: [captain, assassin]}
      - {name: Bo, coins: 3, cards: [duke, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: steal, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 11, influence: 2}, {coins: 1, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

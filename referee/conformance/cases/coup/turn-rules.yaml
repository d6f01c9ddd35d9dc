# Whole turns: the rules that hold for every action.

- id: coup-turn-ten-coins-forbid-income
  rule: forced-coup
  description: With 10 coins, income is not allowed.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 10, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: income, player: Ann}
  expect: {legal: false}

- id: coup-turn-ten-coins-forbid-foreign-aid
  rule: forced-coup
  description: With 10 coins, foreign-aid is not allowed.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 10, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
  expect: {legal: false}

- id: coup-turn-ten-coins-forbid-tax
  rule: forced-coup
  description: With 10 coins, tax is not allowed.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 10, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
  expect: {legal: false}

- id: coup-turn-ten-coins-forbid-exchange
  rule: forced-coup
  description: With 10 coins, exchange is not allowed.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 10, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: exchange, player: Ann}
  expect: {legal: false}

- id: coup-turn-ten-coins-forbid-steal
  rule: forced-coup
  description: With 10 coins, steal is not allowed.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 10, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: steal, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-ten-coins-forbid-assassinate
  rule: forced-coup
  description: With 10 coins, assassinate is not allowed.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 10, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-twelve-coins-forbid-income
  rule: forced-coup
  description: With more than 10 coins a coup is forced too.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 12, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: income, player: Ann}
  expect: {legal: false}

- id: coup-turn-ten-coins-coup
  rule: forced-coup
  description: A forced coup costs the usual 7.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 10, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 3, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-nine-coins-may-tax
  rule: forced-coup
  description: With 9 coins any action is allowed, and may go past 10.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 9, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
  expect:
    legal: true
    players: [{coins: 12, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-ten-coins-may-block
  rule: forced-coup
  description: Another player's 10 coins force nothing, and that player may block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 10, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: captain}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 10, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-coup-with-six-coins
  rule: costs
  description: Six coins do not pay for a coup.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 6, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-assassinate-with-two-coins
  rule: costs
  description: Two coins do not pay for an assassination.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-steal-with-no-coins
  rule: costs
  description: A steal costs nothing.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 0, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 0, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-caught-assassin-is-refunded
  rule: costs
  description: A caught assassination costs a card, and no coins.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, captain]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 3, influence: 1}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-blocked-assassin-is-not-refunded
  rule: costs
  description: A blocked assassination stays paid for.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    block: {player: Bo, card: contessa}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-coup-aimed-at-oneself
  rule: targets
  description: A coup cannot be aimed at its own player.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Ann}
  expect: {legal: false}

- id: coup-turn-coup-aimed-at-who-is-out
  rule: targets
  description: A coup cannot be aimed at a player who is out.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin]}
      - {name: Bo, coins: 0, cards: [], revealed: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-assassinate-aimed-at-oneself
  rule: targets
  description: An assassination cannot be aimed at its own player.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Ann}
  expect: {legal: false}

- id: coup-turn-assassinate-aimed-at-who-is-out
  rule: targets
  description: An assassination cannot be aimed at a player who is out.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin]}
      - {name: Bo, coins: 0, cards: [], revealed: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-steal-aimed-at-oneself
  rule: targets
  description: A steal cannot be aimed at its own player.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: steal, player: Ann, target: Ann}
  expect: {legal: false}

- id: coup-turn-steal-aimed-at-who-is-out
  rule: targets
  description: A steal cannot be aimed at a player who is out.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin]}
      - {name: Bo, coins: 0, cards: [], revealed: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: steal, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-target-is-a-stranger
  rule: targets
  description: A target must be at the table.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Zed}
  expect: {legal: false}

- id: coup-turn-stranger-acts
  rule: seats
  description: Only a player at the table takes an action.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: income, player: Zed}
  expect: {legal: false}

- id: coup-turn-stranger-challenges
  rule: seats
  description: Only a player at the table challenges.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
    challenger: Zed
  expect: {legal: false}

- id: coup-turn-stranger-blocks
  rule: seats
  description: Only a player at the table blocks.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Zed, card: duke}
  expect: {legal: false}

- id: coup-turn-bluffed-block-stands
  rule: blocking
  description: A block that no one challenges needs no card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Bo, card: duke}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-proved-block-stands
  rule: blocking
  description: A proved block stops the action, and its challenger loses a card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Cy, card: duke}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 2, influence: 1}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-caught-block-lets-the-aid-through
  rule: blocking
  description: A caught blocker loses a card, and the action takes effect.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Bo, card: duke}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-bystander-catches-a-block
  rule: blocking
  description: Any other player may challenge a block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [contessa, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: captain}
    block_challenger: Cy
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 0, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-bystander-loses-to-a-block
  rule: blocking
  description: The one who challenged a real block loses a card, not the action's player.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: captain}
    block_challenger: Cy
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-bystander-blocks-a-steal
  rule: blocking
  description: Only its target blocks a steal.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Cy, card: ambassador}
  expect: {legal: false}

- id: coup-turn-bystander-blocks-an-assassination
  rule: blocking
  description: Only its target blocks an assassination.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Cy}
    block: {player: Bo, card: contessa}
  expect: {legal: false}

- id: coup-turn-own-foreign-aid-is-not-blocked
  rule: blocking
  description: No one blocks their own action.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Ann, card: duke}
  expect: {legal: false}

- id: coup-turn-false-claim-fails
  rule: challenge
  description: A caught claimant loses a card, and the action fails.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Bo}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-second-card-proves
  rule: challenge
  description: Either face-down card proves a claim.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Cy}
    challenger: Ann
  expect:
    legal: true
    players: [{coins: 2, influence: 1}, {coins: 2, influence: 2}, {coins: 5, influence: 2}]
    turn: Ann
    winners: []

- id: coup-turn-last-card-proves
  rule: challenge
  description: A proved card is replaced, so its player keeps their influence.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke], revealed: [assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 5, influence: 1}, {coins: 2, influence: 2}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-captain-does-not-prove-an-ambassador
  rule: challenge
  description: A block is proved only by the very card claimed.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: ambassador}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 0, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-ambassador-does-not-prove-a-captain
  rule: challenge
  description: The Ambassador does not prove a block as the Captain.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Cy}
    block: {player: Cy, card: captain}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 2, influence: 2}, {coins: 0, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-own-action-is-not-challenged
  rule: challenge
  description: No one challenges their own action.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
    challenger: Ann
  expect: {legal: false}

- id: coup-turn-own-block-is-not-challenged
  rule: challenge
  description: No one challenges their own block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Cy, card: duke}
    block_challenger: Cy
  expect: {legal: false}

- id: coup-turn-face-up-card-proves-nothing
  rule: card-in-hand
  description: A card that is face up proves no claim.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain], revealed: [duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Ann}
    challenger: Bo
  expect:
    legal: true
    players: [{influence: 0}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-face-up-card-proves-no-block
  rule: card-in-hand
  description: A card that is face up proves no block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin]}
      - {name: Bo, coins: 2, cards: [contessa], revealed: [duke]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Bo, card: duke}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {influence: 0}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-block-follows-a-proof
  rule: timing
  description: After a bystander's lost challenge, the target may still block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Cy
    block: {player: Bo, card: contessa}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-two-challenges
  rule: timing
  description: The action and its block may each be challenged, and each costs a card.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [contessa, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    challenger: Cy
    block: {player: Bo, card: captain}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {coins: 0, influence: 1}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-caught-action-is-not-blocked
  rule: timing
  description: A caught action is over, so there is nothing to block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [assassin, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    challenger: Cy
    block: {player: Bo, card: captain}
  expect: {legal: false}

- id: coup-turn-no-block-to-challenge
  rule: timing
  description: A block that was not made cannot be challenged.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block_challenger: Cy
  expect: {legal: false}

- id: coup-turn-one-of-a-pair-is-lost
  rule: losing-influence
  description: A player with two of a character loses one of them.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, captain]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-two-lost-challenges
  rule: losing-influence
  description: Each lost challenge costs a card, even in one turn.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    challenger: Cy
    block: {player: Bo, card: captain}
    block_challenger: Cy
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {influence: 0}]
    turn: Bo
    winners: []

- id: coup-turn-last-card-puts-a-player-out
  rule: elimination
  description: A player who loses their last card is out, and no one gets their coins.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 5, cards: [ambassador], revealed: [duke]}
    action: {type: coup, player: Ann, target: Cy}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 2}, {influence: 0}]
    turn: Bo
    winners: []

- id: coup-turn-action-outlives-its-challenger
  rule: elimination
  description: A proved action goes on after its challenger is out.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 4, cards: [ambassador], revealed: [duke]}
    action: {type: tax, player: Ann}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 5, influence: 2}, {coins: 2, influence: 2}, {influence: 0}]
    turn: Bo
    winners: []

- id: coup-turn-player-who-is-out-acts
  rule: elimination
  description: A player who is out takes no action.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 0, cards: [], revealed: [ambassador, duke]}
    action: {type: income, player: Cy}
  expect: {legal: false}

- id: coup-turn-player-who-is-out-challenges
  rule: elimination
  description: A player who is out does not challenge.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 0, cards: [], revealed: [ambassador, duke]}
    action: {type: tax, player: Ann}
    challenger: Cy
  expect: {legal: false}

- id: coup-turn-player-who-is-out-blocks
  rule: elimination
  description: A player who is out does not block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 0, cards: [], revealed: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Cy, card: duke}
  expect: {legal: false}

- id: coup-turn-player-who-is-out-challenges-a-block
  rule: elimination
  description: A player who is out does not challenge a block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 0, cards: [], revealed: [ambassador, duke]}
    action: {type: foreign-aid, player: Ann}
    block: {player: Bo, card: duke}
    block_challenger: Cy
  expect: {legal: false}

- id: coup-turn-player-who-just-went-out-challenges
  rule: elimination
  description: A player who went out in this turn makes no more moves in it.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador], revealed: [assassin]}
    action: {type: steal, player: Ann, target: Bo}
    challenger: Cy
    block: {player: Bo, card: captain}
    block_challenger: Cy
  expect: {legal: false}

- id: coup-turn-of-the-last-seat
  rule: turn-order
  description: After the last seat comes the first.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
      - {name: Di, coins: 2, cards: [assassin, captain]}
      - {name: Ed, coins: 2, cards: [contessa, ambassador]}
      - {name: Flo, coins: 2, cards: [duke, assassin]}
    action: {type: income, player: Flo}
  expect:
    legal: true
    players:
      - {coins: 2, influence: 2}
      - {coins: 2, influence: 2}
      - {coins: 2, influence: 2}
      - {coins: 2, influence: 2}
      - {coins: 2, influence: 2}
      - {coins: 3, influence: 2}
    turn: Ann
    winners: []

- id: coup-turn-skips-two-who-are-out
  rule: turn-order
  description: The turn passes over everyone who is out.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 0, cards: [], revealed: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
      - {name: Di, coins: 0, cards: [], revealed: [assassin, captain]}
    action: {type: income, player: Cy}
  expect:
    legal: true
    players: [{influence: 0}, {coins: 2, influence: 2}, {coins: 3, influence: 2}, {influence: 0}]
    turn: Bo
    winners: []

- id: coup-turn-skips-who-just-went-out
  rule: turn-order
  description: The turn passes over a player who went out in it.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain], revealed: [contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {influence: 0}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-follows-an-actor-who-went-out
  rule: turn-order
  description: After a player who went out on their own turn comes the next seat.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain], revealed: [contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: tax, player: Bo}
    challenger: Ann
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {influence: 0}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-last-player-wins
  rule: winning
  description: The last player with a card wins.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 0, cards: [], revealed: [ambassador, captain]}
      - {name: Bo, coins: 7, cards: [duke], revealed: [assassin]}
      - {name: Cy, coins: 2, cards: [captain], revealed: [contessa]}
    action: {type: coup, player: Bo, target: Cy}
  expect:
    legal: true
    players: [{influence: 0}, {coins: 0, influence: 1}, {influence: 0}]
    turn: null
    winners: [Bo]

- id: coup-turn-caught-bluffer-loses-the-game
  rule: winning
  description: The game may be won by a player who is not on turn.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain], revealed: [duke]}
      - {name: Bo, coins: 2, cards: [contessa], revealed: [captain]}
    action: {type: tax, player: Ann}
    challenger: Bo
  expect:
    legal: true
    players: [{influence: 0}, {coins: 2, influence: 1}]
    turn: null
    winners: [Bo]

- id: coup-turn-double-loss-ends-the-game
  rule: winning
  description: Two cards lost in one turn end the game.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, ambassador]}
    action: {type: assassinate, player: Ann, target: Bo}
    block: {player: Bo, card: contessa}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {influence: 0}]
    turn: null
    winners: [Ann]

- id: coup-turn-two-players-play-on
  rule: winning
  description: While two players have a card each, no one has won.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 7, cards: [duke], revealed: [assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
    action: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 0, influence: 1}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

- id: coup-turn-no-action-after-the-end
  rule: no-move-after-end
  description: The winner takes no further action.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke], revealed: [captain]}
      - {name: Bo, coins: 0, cards: [], revealed: [assassin, ambassador]}
    action: {type: income, player: Ann}
  expect: {legal: false}

- id: coup-turn-every-duke-is-face-up
  rule: tax
  description: A bluff is no foul, even with all three Dukes face up.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [assassin], revealed: [duke]}
      - {name: Bo, coins: 2, cards: [captain], revealed: [duke]}
      - {name: Cy, coins: 2, cards: [contessa], revealed: [duke]}
    action: {type: tax, player: Ann}
  expect:
    legal: true
    players: [{coins: 5, influence: 1}, {coins: 2, influence: 1}, {coins: 2, influence: 1}]
    turn: Bo
    winners: []

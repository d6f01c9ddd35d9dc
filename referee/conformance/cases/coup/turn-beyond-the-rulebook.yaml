# Whole turns: our rulings, the rest of our answer, and the variants.

- id: coup-turn-block-after-lost-challenge
  rule: blocking
  description: A target who lost a challenge of the action may still block it.
  needs: [our-rulings]
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Bo
    block: {player: Bo, card: contessa}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-first-card-is-lost
  rule: losing-influence
  description: Bo gives up his first card, the Contessa, so it cannot prove his block.
  needs: [our-rulings]
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [contessa, captain]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Bo
    block: {player: Bo, card: contessa}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {influence: 0}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-second-card-is-kept
  rule: losing-influence
  description: Bo gives up his first card, and his second proves his block.
  needs: [our-rulings]
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Bo
    block: {player: Bo, card: contessa}
    block_challenger: Ann
  expect:
    legal: true
    players: [{coins: 0, influence: 1}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-steal-from-empty
  rule: steal
  description: A steal from a player with no coins is legal, and takes nothing.
  needs: [our-rulings]
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 0, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 0, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-thief-is-paid-by-a-target-who-is-out
  rule: steal
  description: A target who goes out in the turn still pays the thief.
  needs: [our-rulings]
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 3, cards: [contessa], revealed: [captain]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 4, influence: 2}, {influence: 0}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-assassins-target-is-already-out
  rule: assassinate
  description: The cost stays spent when the target is out before the assassination lands.
  needs: [our-rulings]
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain], revealed: [contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {influence: 0}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-winner-is-paid-the-tax
  rule: winning
  description: A player who wins in the middle of a turn is paid what is due.
  needs: [our-rulings]
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain], revealed: [contessa]}
    action: {type: tax, player: Ann}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 5, influence: 2}, {influence: 0}]
    turn: null
    winners: [Ann]

- id: coup-turn-no-block-after-lost-challenge
  rule: blocking
  description: With the option off, a target who lost a challenge cannot block.
  path: /v1/coup/turn
  request:
    options: {block_after_lost_challenge: false}
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Bo
    block: {player: Bo, card: contessa}
  expect: {legal: false}

- id: coup-turn-steal-from-empty-forbidden
  rule: steal
  description: With the option off, the target needs a coin.
  path: /v1/coup/turn
  request:
    options: {steal_from_empty: false}
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 0, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-ignores-how-a-game-is-asked
  rule: challenge
  description: The cards settle a challenge even with auto_reveal off.
  path: /v1/coup/turn
  request:
    options: {auto_reveal: false}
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

- id: coup-turn-card-that-settles-nothing-is-unknown
  rule: losing-influence
  description: A card that is only lost need not be known.
  path: /v1/coup/turn
  request:
    players: [{name: Ann, coins: 7}, {name: Bo, coins: 2}, {name: Cy, coins: 2}]
    action: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-card-that-settles-is-unknown
  rule: challenge
  description: A card that settles a challenge must be known.
  path: /v1/coup/turn
  request:
    players: [{name: Ann, coins: 2}, {name: Bo, coins: 2}]
    action: {type: tax, player: Ann}
    challenger: Bo
  expect: {status: 409, code: impossible-state, errors: [{pointer: /players/0/cards}]}

- id: coup-turn-illegal-step-has-its-code
  rule: blocking
  description: A bystander's block is refused as cannot-block.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Cy, card: ambassador}
  expect: {legal: false, violation: {code: cannot-block}}

- id: coup-turn-lists-challenges-and-deltas
  rule: challenge
  description: The action's challenge comes before the block's.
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
    challenges:
      - {claimant: Ann, challenger: Cy, card: captain, loser: Cy}
      - {claimant: Bo, challenger: Ann, card: captain, loser: Bo}
    deltas:
      - {player: Ann, coins: 2, influence: 0}
      - {player: Bo, coins: -2, influence: -1}
      - {player: Cy, coins: 0, influence: -1}

- id: coup-turn-illegal-turn-changes-nothing
  rule: timing
  description: An illegal last step undoes the cost and the challenge before it.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 3, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: assassinate, player: Ann, target: Bo}
    challenger: Cy
    block: {player: Bo, card: captain}
  expect:
    legal: false
    players: [{coins: 3, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    deltas: []

- id: coup-turn-inquisitor-blocks-a-steal
  rule: inquisitor
  description: The Inquisitor blocks a steal, and proves that block.
  path: /v1/coup/turn
  request:
    options: {inquisitor: true}
    players:
      - {name: Ann, coins: 2, cards: [inquisitor, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [inquisitor, assassin]}
    action: {type: steal, player: Bo, target: Cy}
    block: {player: Cy, card: inquisitor}
    block_challenger: Bo
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-inquisitor-proves-an-exchange
  rule: inquisitor
  description: The Inquisitor proves an exchange.
  path: /v1/coup/turn
  request:
    options: {inquisitor: true}
    players:
      - {name: Ann, coins: 2, cards: [inquisitor, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [inquisitor, assassin]}
    action: {type: exchange, player: Ann}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-ambassador-is-gone
  rule: inquisitor
  description: With the Inquisitor in the deck, no one blocks as the Ambassador.
  path: /v1/coup/turn
  request:
    options: {inquisitor: true}
    players:
      - {name: Ann, coins: 2, cards: [inquisitor, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [inquisitor, assassin]}
    action: {type: steal, player: Bo, target: Cy}
    block: {player: Cy, card: ambassador}
  expect: {legal: false}

- id: coup-turn-examination
  rule: examine
  description: An examination costs nothing, and takes nothing.
  path: /v1/coup/turn
  request:
    options: {inquisitor: true}
    players:
      - {name: Ann, coins: 2, cards: [inquisitor, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [inquisitor, assassin]}
    action: {type: examine, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-examination-is-proved
  rule: examine
  description: The Inquisitor proves an examination.
  path: /v1/coup/turn
  request:
    options: {inquisitor: true}
    players:
      - {name: Ann, coins: 2, cards: [inquisitor, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [inquisitor, assassin]}
    action: {type: examine, player: Ann, target: Bo}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-examination-is-caught
  rule: examine
  description: An examiner with no Inquisitor loses a card.
  path: /v1/coup/turn
  request:
    options: {inquisitor: true}
    players:
      - {name: Ann, coins: 2, cards: [inquisitor, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [inquisitor, assassin]}
    action: {type: examine, player: Bo, target: Ann}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Cy
    winners: []

- id: coup-turn-examination-is-not-blocked
  rule: examine
  description: Nothing blocks an examination.
  path: /v1/coup/turn
  request:
    options: {inquisitor: true}
    players:
      - {name: Ann, coins: 2, cards: [inquisitor, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [inquisitor, assassin]}
    action: {type: examine, player: Ann, target: Cy}
    block: {player: Cy, card: inquisitor}
  expect: {legal: false}

- id: coup-turn-examine-needs-the-option
  rule: variants
  description: The base game has no examination.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: examine, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-inquisitor-blocks-only-with-the-option
  rule: variants
  description: The base game has no Inquisitor to block with.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [captain, duke]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, assassin]}
    action: {type: steal, player: Ann, target: Bo}
    block: {player: Bo, card: inquisitor}
  expect: {legal: false}

- id: coup-turn-convert-needs-the-option
  rule: variants
  description: The base game has no conversion.
  path: /v1/coup/turn
  request:
    players:
      - {name: Ann, coins: 2, cards: [duke, assassin]}
      - {name: Bo, coins: 2, cards: [captain, contessa]}
      - {name: Cy, coins: 2, cards: [ambassador, duke]}
    action: {type: convert, player: Ann}
  expect: {legal: false}

- id: coup-turn-coup-against-an-ally
  rule: factions
  description: A coup cannot be aimed at one's own side.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: coup, player: Ann, target: Cy}
  expect: {legal: false}

- id: coup-turn-assassinate-against-an-ally
  rule: factions
  description: An assassination cannot be aimed at one's own side.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: assassinate, player: Ann, target: Cy}
  expect: {legal: false}

- id: coup-turn-steal-against-an-ally
  rule: factions
  description: A steal cannot be aimed at one's own side.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: steal, player: Ann, target: Cy}
  expect: {legal: false}

- id: coup-turn-coup-against-the-other-side
  rule: factions
  description: The other side may be attacked, and the cost does not go to the reserve.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: coup, player: Ann, target: Bo}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []
    reserve: 0

- id: coup-turn-ally-blocks-foreign-aid
  rule: factions
  description: No one blocks their own side's foreign aid.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: foreign-aid, player: Ann}
    block: {player: Cy, card: duke}
  expect: {legal: false}

- id: coup-turn-ally-challenges
  rule: factions
  description: Anyone may challenge anyone.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: tax, player: Ann}
    challenger: Cy
  expect:
    legal: true
    players: [{coins: 7, influence: 1}, {coins: 2, influence: 2}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []

- id: coup-turn-one-side-may-attack-itself
  rule: factions
  description: Once the other side is out, anyone may be attacked.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 7, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 0, cards: [], revealed: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: coup, player: Ann, target: Cy}
  expect:
    legal: true
    players: [{coins: 0, influence: 2}, {influence: 0}, {coins: 2, influence: 1}]
    turn: Cy
    winners: []

- id: coup-turn-convert-oneself
  rule: convert
  description: Changing one's own side pays 1 coin to the reserve.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    reserve: 3
    action: {type: convert, player: Ann}
  expect:
    legal: true
    players:
      - {coins: 1, influence: 2, allegiance: reformist}
      - {coins: 2, influence: 2, allegiance: reformist}
      - {coins: 2, influence: 2, allegiance: loyalist}
    turn: Bo
    winners: []
    reserve: 4

- id: coup-turn-convert-another
  rule: convert
  description: Changing another's side pays 2 coins to the reserve.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: convert, player: Ann, target: Bo}
  expect:
    legal: true
    players:
      - {coins: 0, influence: 2, allegiance: loyalist}
      - {coins: 2, influence: 2, allegiance: loyalist}
      - {coins: 2, influence: 2, allegiance: loyalist}
    turn: Bo
    winners: []
    reserve: 2

- id: coup-turn-convert-another-with-one-coin
  rule: convert
  description: One coin does not pay for changing another's side.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 1, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: convert, player: Ann, target: Bo}
  expect: {legal: false}

- id: coup-turn-convert-is-not-challenged
  rule: convert
  description: A conversion claims no character, so cannot be challenged.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    action: {type: convert, player: Ann}
    challenger: Bo
  expect: {legal: false}

- id: coup-turn-embezzle
  rule: embezzle
  description: Embezzling takes the whole reserve.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    reserve: 4
    action: {type: embezzle, player: Cy}
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 6, influence: 2}]
    turn: Ann
    winners: []
    reserve: 0

- id: coup-turn-embezzler-without-a-duke
  rule: embezzle
  description: A hand with no Duke proves the claim.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    reserve: 4
    action: {type: embezzle, player: Ann}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 6, influence: 2}, {coins: 2, influence: 1}, {coins: 2, influence: 2}]
    turn: Bo
    winners: []
    reserve: 0

- id: coup-turn-embezzler-with-a-duke
  rule: embezzle
  description: An embezzler who holds a Duke loses a card, and the reserve stays.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    reserve: 4
    action: {type: embezzle, player: Cy}
    challenger: Bo
  expect:
    legal: true
    players: [{coins: 2, influence: 2}, {coins: 2, influence: 2}, {coins: 2, influence: 1}]
    turn: Ann
    winners: []
    reserve: 4

- id: coup-turn-embezzle-is-not-blocked
  rule: embezzle
  description: Nothing blocks embezzling.
  path: /v1/coup/turn
  request:
    options: {reformation: true}
    players:
      - {name: Ann, coins: 2, cards: [captain, assassin], allegiance: loyalist}
      - {name: Bo, coins: 2, cards: [captain, contessa], allegiance: reformist}
      - {name: Cy, coins: 2, cards: [ambassador, duke], allegiance: loyalist}
    reserve: 4
    action: {type: embezzle, player: Ann}
    block: {player: Bo, card: duke}
  expect: {legal: false}

- id: coup-convert-needs-the-option
  rule: variants
  description: The base game has no conversion.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann}
  expect: {legal: false, violation: {code: not-in-this-variant}}

- id: coup-embezzle-needs-the-option
  rule: variants
  description: The Inquisitor alone brings no reserve.
  path: /v1/coup/judge
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: embezzle, player: Ann}
  expect: {legal: false, violation: {code: not-in-this-variant}}

- id: coup-reformation-brings-no-examination
  rule: variants
  description: Reformation alone brings no Inquisitor.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: examine, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: not-in-this-variant}}

- id: coup-sides-default-by-seat
  rule: factions
  description: Sides alternate by seat, counting players who are out.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {reformation: true}
      players: [{name: Ann}, {name: Bo, coins: 0, revealed: [assassin, ambassador]}, {name: Cy}]
  expect:
    state:
      reserve: 0
      players:
        - {name: Ann, allegiance: loyalist}
        - {name: Bo, allegiance: reformist}
        - {name: Cy, allegiance: loyalist}

- id: coup-coup-against-an-ally
  rule: factions
  description: No coup is aimed at one's own side.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: coup, player: Ann, target: Cy}
  expect: {legal: false, violation: {code: same-faction}}

- id: coup-assassinate-against-an-ally
  rule: factions
  description: No assassination is aimed at one's own side.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: assassinate, player: Ann, target: Cy}
  expect: {legal: false, violation: {code: same-faction}}

- id: coup-steal-against-an-ally
  rule: factions
  description: No steal is aimed at one's own side.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Cy}
  expect: {legal: false, violation: {code: same-faction}}

- id: coup-examine-against-an-ally
  rule: factions
  description: No examination is aimed at one's own side.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true, inquisitor: true}
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: examine, player: Ann, target: Cy}
  expect: {legal: false, violation: {code: same-faction}}

- id: coup-ally-blocks-foreign-aid
  rule: factions
  description: No one blocks their own side's aid, and only the other side is awaited.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: block, player: Cy, card: duke}]
  expect: {legal: false, applied: 1, violation: {code: same-faction}, next: [{player: Bo}]}

- id: coup-aid-waits-for-no-ally
  rule: factions
  description: The aid is paid once the other side has passed.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: pass, player: Bo}]
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 4}, {name: Bo}, {name: Cy}]}

- id: coup-ally-challenges
  rule: factions
  description: Anyone may challenge anyone.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Cy}]
  expect: {legal: true, phase: lose, next: [{player: Cy}]}

- id: coup-one-side-may-attack-itself
  rule: factions
  description: When all are of one side, anyone is a target.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin], allegiance: reformist}
        - {name: Bo, cards: [captain, contessa], allegiance: reformist}
        - {name: Cy, cards: [captain, duke], allegiance: reformist}
    move: {type: coup, player: Ann, target: Cy}
  expect: {legal: true}

- id: coup-one-side-may-block-its-aid
  rule: factions
  description: When all are of one side, anyone may block foreign aid.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin], allegiance: reformist}
        - {name: Bo, cards: [captain, contessa], allegiance: reformist}
        - {name: Cy, cards: [captain, duke], allegiance: reformist}
    move: {type: foreign-aid, player: Ann}
  expect:
    legal: true
    next:
      - {player: Bo, moves: [{type: block, player: Bo, card: duke}, {type: pass, player: Bo}]}
      - {player: Cy, moves: [{type: block, player: Cy, card: duke}, {type: pass, player: Cy}]}

- id: coup-side-that-is-out-does-not-count
  rule: factions
  description: Only players still in make a side.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: steal, player: Ann, target: Cy}
  expect: {legal: true}

- id: coup-last-opponent-leaves-during-foreign-aid
  rule: factions
  description: When the other side has left, an ally may block the open aid.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: forfeit, player: Bo}]
  expect:
    legal: true
    phase: block
    next: [{player: Cy, moves: [{type: block, player: Cy, card: duke}, {type: pass, player: Cy}]}]

- id: coup-convert-oneself
  rule: convert
  description: Changing one's own side puts 1 coin in the reserve, with no window.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      reserve: 1
      players:
        - {name: Ann, coins: 1, allegiance: reformist}
        - {name: Bo, allegiance: reformist}
        - {name: Cy, allegiance: loyalist}
    deltas: [{player: Ann, coins: -1, influence: 0}]

- id: coup-convert-an-opponent
  rule: convert
  description: Changing another's side puts 2 coins in the reserve.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      reserve: 3
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann, target: Bo}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      reserve: 5
      players:
        - {name: Ann, coins: 0, allegiance: loyalist}
        - {name: Bo, coins: 2, allegiance: loyalist}
        - {name: Cy, allegiance: loyalist}

- id: coup-convert-an-ally
  rule: convert
  description: An ally may be converted.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann, target: Cy}
  expect:
    legal: true
    state:
      players:
        - {name: Ann, allegiance: loyalist}
        - {name: Bo, allegiance: reformist}
        - {name: Cy, allegiance: reformist}

- id: coup-convert-with-no-coin
  rule: costs
  description: A conversion needs a coin.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 0, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann}
  expect: {legal: false, violation: {code: not-enough-coins}}

- id: coup-convert-another-with-one-coin
  rule: costs
  description: Converting another needs 2 coins.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 1, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: not-enough-coins}}

- id: coup-convert-who-is-out
  rule: targets
  description: A player who is out is not converted.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-convert-naming-oneself
  rule: targets
  description: A target is another player, in a conversion too.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann, target: Ann}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-convert-with-ten-coins
  rule: forced-coup
  description: A conversion does not dodge the forced coup.
  path: /v1/coup/judge
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: convert, player: Ann}
  expect: {legal: false, violation: {code: must-coup}}

- id: coup-convert-is-not-challenged
  rule: convert
  description: A conversion claims no character.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: convert, player: Ann}, {type: challenge, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-conversion-shields-at-once
  rule: convert
  description: A new ally cannot be robbed.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: convert, player: Ann}, {type: steal, player: Bo, target: Ann}]
  expect: {legal: false, applied: 1, violation: {code: same-faction}}

- id: coup-coup-does-not-feed-the-reserve
  rule: convert
  description: Only conversions pay into the reserve.
  path: /v1/coup/replay
  request:
    state: {options: {reformation: true}, players: [{name: Ann, coins: 7}, {name: Bo}, {name: Cy}]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: duke}]
  expect: {legal: true, state: {reserve: 0}}

- id: coup-embezzle-unchallenged
  rule: embezzle
  description: Unchallenged, even a Duke takes the whole reserve, with no block window.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: embezzle, player: Ann}, {type: pass}]
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      reserve: 0
      players: [{name: Ann, coins: 6, cards: [duke, assassin]}, {name: Bo}, {name: Cy}]

- id: coup-embezzle-an-empty-reserve
  rule: embezzle
  description: An empty reserve gives nothing.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: embezzle, player: Ann}, {type: pass}]
  expect: {legal: true, phase: action, state: {turn: Bo, reserve: 0}, deltas: []}

- id: coup-embezzler-with-a-duke
  rule: embezzle
  description: Caught with a Duke, the player loses either card and the reserve stays.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: embezzle, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: assassin}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      reserve: 4
      players:
        - {name: Ann, coins: 2, cards: [duke], revealed: [assassin]}
        - {name: Bo, revealed: []}
        - {name: Cy}

- id: coup-embezzler-without-a-duke
  rule: embezzle
  description: The whole hand is replaced, the challenger loses a card and the reserve is taken.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players:
        - {name: Ann, cards: [captain, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: embezzle, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      reserve: 0
      players:
        - {name: Ann, coins: 6, cards: [null, null]}
        - {name: Bo, cards: [contessa]}
        - {name: Cy}

- id: coup-embezzler-with-a-face-up-duke
  rule: embezzle
  description: A Duke already lost is not held.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players:
        - {name: Ann, cards: [captain], revealed: [duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: embezzle, player: Ann}, {type: challenge, player: Bo}]
  expect:
    legal: true
    phase: lose
    state: {players: [{name: Ann, cards: [null], revealed: [duke]}, {name: Bo}, {name: Cy}]}
    next: [{player: Bo}]

- id: coup-embezzler-with-a-known-duke-and-an-unknown-card
  rule: embezzle
  description: One known Duke settles the challenge.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players: [{name: Ann, cards: [duke, null]}, {name: Bo}, {name: Cy}]
    moves: [{type: embezzle, player: Ann}, {type: challenge, player: Bo}]
  expect: {legal: true, phase: lose, next: [{player: Ann}]}

- id: coup-embezzler-with-an-unknown-card
  rule: embezzle
  description: An unknown card may be a Duke, so a proof is awaited.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players: [{name: Ann, cards: [captain, null]}, {name: Bo}, {name: Cy}]
    moves: [{type: embezzle, player: Ann}, {type: challenge, player: Bo}]
  expect: {legal: true, phase: prove, next: [{player: Ann}]}

- id: coup-embezzler-proves-an-unknown-hand
  rule: embezzle
  description: The proof replaces the known card too.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players: [{name: Ann, cards: [captain, null]}, {name: Bo}, {name: Cy}]
    moves:
      - {type: embezzle, player: Ann}
      - {type: challenge, player: Bo}
      - {type: prove, player: Ann}
      - {type: lose, player: Bo, card: duke}
  expect:
    legal: true
    state:
      reserve: 0
      players: [{name: Ann, coins: 6, cards: [null, null]}, {name: Bo}, {name: Cy}]

- id: coup-embezzler-cannot-prove-with-a-duke
  rule: embezzle
  description: A hand with a Duke is no proof.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true, auto_reveal: false}
      reserve: 4
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: embezzle, player: Ann}
      - {type: challenge, player: Bo}
      - {type: prove, player: Ann}
  expect:
    legal: false
    applied: 2
    phase: prove
    next:
      - player: Ann
        moves: [{type: lose, player: Ann, card: duke}, {type: lose, player: Ann, card: assassin}]

- id: coup-embezzler-concedes-without-a-duke
  rule: embezzle
  description: An honest embezzler may concede.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true, auto_reveal: false}
      reserve: 4
      players:
        - {name: Ann, cards: [captain, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: embezzle, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: captain}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      reserve: 4
      players: [{name: Ann, coins: 2, cards: [assassin]}, {name: Bo, revealed: []}, {name: Cy}]

- id: coup-embezzling-past-twelve-coins
  rule: embezzle
  description: The reserve is taken whole, however large.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 11
      players:
        - {name: Ann, coins: 9, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: embezzle, player: Ann}, {type: pass}, {type: income, player: Bo}]
  expect:
    legal: true
    state: {reserve: 0, players: [{name: Ann, coins: 20}, {name: Bo, coins: 3}, {name: Cy}]}

- id: coup-both-variants-together
  rule: factions
  description: A conversion opens an ally to examination, and its coins are embezzled.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true, inquisitor: true, implied_passes: true}
      players: [{name: Ann}, {name: Bo}, {name: Cy}]
    moves:
      - {type: convert, player: Ann, target: Cy}
      - {type: embezzle, player: Bo}
      - {type: examine, player: Cy, target: Ann}
      - {type: show, player: Ann, card: null}
      - {type: verdict, player: Cy, swap: false}
  expect:
    legal: true
    state:
      turn: Ann
      reserve: 0
      players:
        - {name: Ann, coins: 0, allegiance: loyalist}
        - {name: Bo, coins: 4, allegiance: reformist}
        - {name: Cy, coins: 2, allegiance: reformist}

- id: coup-embezzler-with-every-duke-face-up
  rule: embezzle
  description: >-
    With all three Dukes face up, no unknown card is one, so the proof leaves nothing unchecked.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true, auto_reveal: false}
      reserve: 4
      players:
        - {name: Ann, revealed: [duke]}
        - {name: Bo, revealed: [duke]}
        - {name: Cy, revealed: [duke]}
    moves:
      - {type: embezzle, player: Ann}
      - {type: challenge, player: Bo}
      - {type: prove, player: Ann}
  expect: {legal: true, phase: lose, unverified: [], next: [{player: Bo}]}

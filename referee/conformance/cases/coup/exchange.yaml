- id: coup-exchange-draws-what-the-deck-holds
  rule: exchange
  description: Only Contessas are left to draw, and each distinct choice is listed once.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves: [{type: exchange, player: Ann}, {type: pass}]
  expect:
    legal: true
    phase: exchange
    state:
      players:
        - {name: Ann, cards: [ambassador, duke], drawn: [contessa, contessa]}
        - {name: Bo}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
    next:
      - player: Ann
        moves:
          - {type: keep, player: Ann, cards: [ambassador, duke]}
          - {type: keep, player: Ann, cards: [ambassador, contessa]}
          - {type: keep, player: Ann, cards: [duke, contessa]}
          - {type: keep, player: Ann, cards: [contessa, contessa]}

- id: coup-exchange-keeps-both-new-cards
  rule: exchange
  description: Both drawn cards may be kept.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [contessa, contessa]}
  expect:
    legal: true
    unverified: []
    state:
      turn: Bo
      players:
        - {name: Ann, cards: [contessa, contessa], drawn: []}
        - {name: Bo}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
    deltas: []

- id: coup-exchange-keeps-the-old-cards
  rule: exchange
  description: The old cards may be kept, named in any order.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [duke, ambassador]}
  expect:
    legal: true
    state:
      players:
        - {name: Ann, cards: [duke, ambassador], drawn: []}
        - {name: Bo}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}

- id: coup-exchange-with-one-card-offers-one
  rule: exchange
  description: A player with one card picks one of three.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador], revealed: [duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves: [{type: exchange, player: Ann}, {type: pass}]
  expect:
    legal: true
    next:
      - player: Ann
        moves:
          - {type: keep, player: Ann, cards: [ambassador]}
          - {type: keep, player: Ann, cards: [contessa]}

- id: coup-exchange-with-one-card
  rule: exchange
  description: The face-up card takes no part in an exchange.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador], revealed: [duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [contessa]}
  expect:
    legal: true
    state:
      turn: Bo
      players:
        - {name: Ann, cards: [contessa], revealed: [duke], drawn: []}
        - {name: Bo}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}

- id: coup-exchange-wins-no-card-back
  rule: card-count
  description: A player with one card does not keep two.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador], revealed: [duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [contessa, contessa]}
  expect: {legal: false, applied: 2, violation: {code: wrong-card-count}}

- id: coup-exchange-keeps-too-few
  rule: card-count
  description: A player with two cards keeps two.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves: [{type: exchange, player: Ann}, {type: pass}, {type: keep, player: Ann, cards: [duke]}]
  expect: {legal: false, applied: 2, violation: {code: wrong-card-count}}

- id: coup-exchange-keeps-too-many
  rule: card-count
  description: A player does not keep three.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [duke, contessa, contessa]}
  expect: {legal: false, applied: 2, violation: {code: wrong-card-count}}

- id: coup-exchange-keeps-the-face-up-card
  rule: card-in-hand
  description: A lost card does not come back by an exchange.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador], revealed: [duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves: [{type: exchange, player: Ann}, {type: pass}, {type: keep, player: Ann, cards: [duke]}]
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}}

- id: coup-exchange-keeps-one-card-twice
  rule: card-in-hand
  description: One Duke is not kept twice.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [duke, duke]}
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}}

- id: coup-exchange-keeps-null-among-known-cards
  rule: card-in-hand
  description: Null stands only for a card that is unknown.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [duke, null]}
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}}

- id: coup-another-player-keeps
  rule: turn-order
  description: Only the player who exchanges keeps.
  path: /v1/coup/replay
  request:
    state:
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [ambassador, ambassador]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Bo, cards: [captain, captain]}
  expect: {legal: false, applied: 2, violation: {code: not-your-turn}}

- id: coup-keep-before-the-window-closes
  rule: timing
  description: The exchange waits for the challenge window.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: exchange, player: Ann}, {type: keep, player: Ann, cards: [duke, assassin]}]
  expect:
    legal: false
    applied: 1
    violation: {code: wrong-phase}
    state: {players: [{name: Ann, drawn: []}, {name: Bo}, {name: Cy}]}

- id: coup-exchange-without-a-seed
  rule: exchange
  description: With no seed the drawn cards are unknown.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: exchange, player: Ann}, {type: pass}]
  expect:
    legal: true
    phase: exchange
    state:
      players: [{name: Ann, cards: [duke, assassin], drawn: [null, null]}, {name: Bo}, {name: Cy}]

- id: coup-exchange-keeps-an-unknown-card
  rule: exchange
  description: Null keeps an unknown card.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [duke, null]}
  expect:
    legal: true
    state:
      turn: Bo
      players: [{name: Ann, cards: [duke, null], drawn: []}, {name: Bo}, {name: Cy}]

- id: coup-exchange-names-an-unknown-card
  rule: exchange
  description: A kept card may be named on trust.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [duke, captain]}
  expect:
    legal: true
    unverified: [card-in-hand]
    state: {players: [{name: Ann, cards: [duke, captain]}, {name: Bo}, {name: Cy}]}

- id: coup-exchange-names-a-fourth-copy
  rule: card-supply
  description: Two drawn cards cannot be Captains when two others are face up.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, revealed: [captain]}
        - {name: Cy, revealed: [captain]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [captain, captain]}
  expect: {legal: false, applied: 2, violation: {code: card-not-available}}

- id: coup-proved-ambassador-is-replaced-first
  rule: exchange
  description: The Ambassador shown is gone before the exchange draws.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: exchange, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    phase: exchange
    state:
      players: [{name: Ann, cards: [duke, null], drawn: [null, null]}, {name: Bo}, {name: Cy}]

- id: coup-caught-ambassador-draws-nothing
  rule: exchange
  description: A caught exchange draws no card.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: exchange, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: duke}
  expect:
    legal: true
    state: {turn: Bo, players: [{name: Ann, cards: [assassin], drawn: []}, {name: Bo}, {name: Cy}]}

- id: coup-exchange-keeps-no-third-card
  rule: card-count
  description: A player who had two cards cannot keep three of the four.
  path: /v1/coup/judge
  request:
    state:
      turn: Ann
      pending: {action: exchange, phase: exchange}
      players:
        - {name: Ann, cards: [ambassador, duke], drawn: [captain, contessa]}
        - {name: Bo, cards: [captain, assassin]}
    move: {type: keep, player: Ann, cards: [ambassador, duke, captain]}
  expect: {legal: false, violation: {code: wrong-card-count}}

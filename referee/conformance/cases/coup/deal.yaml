- id: coup-deal-names-cards
  rule: card-count
  description: A deal names unknown cards out of turn, and nothing else changes.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    move: {type: deal, player: Bo, cards: [duke, captain]}
  expect:
    legal: true
    phase: action
    state:
      turn: Ann
      players:
        - {name: Ann, cards: [null, null]}
        - {name: Bo, cards: [duke, captain]}
        - {name: Cy, cards: [null, null]}
    deltas: []

- id: coup-deal-names-one-card
  rule: card-count
  description: A deal may name part of a hand.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    move: {type: deal, player: Bo, cards: [duke]}
  expect:
    legal: true
    state: {players: [{name: Ann}, {name: Bo, cards: [duke, null]}, {name: Cy}]}

- id: coup-deal-adds-to-what-is-known
  rule: card-count
  description: A deal names an unknown card even when its like is known.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann, cards: [duke, null]}, {name: Bo}, {name: Cy}]}
    move: {type: deal, player: Ann, cards: [duke]}
  expect:
    legal: true
    state: {players: [{name: Ann, cards: [duke, duke]}, {name: Bo}, {name: Cy}]}

- id: coup-deal-of-too-many
  rule: card-count
  description: A deal names no more cards than are unknown.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann, cards: [duke, null]}, {name: Bo}, {name: Cy}]}
    move: {type: deal, player: Ann, cards: [captain, captain]}
  expect: {legal: false, violation: {code: wrong-card-count}}

- id: coup-deal-to-a-known-hand
  rule: card-count
  description: A deal replaces no known card.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: deal, player: Ann, cards: [captain]}
  expect: {legal: false, violation: {code: wrong-card-count}}

- id: coup-deal-of-a-fourth-duke
  rule: card-supply
  description: The cards of one deal count together.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann, cards: [duke, duke]}, {name: Bo}, {name: Cy}]}
    move: {type: deal, player: Bo, cards: [duke, duke]}
  expect:
    legal: false
    violation: {code: card-not-available}
    state: {players: [{name: Ann}, {name: Bo, cards: [null, null]}, {name: Cy}]}

- id: coup-deal-to-a-stranger
  rule: seats
  description: A deal goes to a player at the table.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    move: {type: deal, player: Zed, cards: [duke]}
  expect: {legal: false, violation: {code: unknown-player}}

- id: coup-deal-leaves-a-window-open
  rule: windows
  description: A deal during a window keeps the passes so far.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: tax, player: Ann}
      - {type: pass, player: Bo}
      - {type: deal, player: Bo, cards: [duke]}
  expect: {legal: true, phase: challenge, next: [{player: Cy}]}

- id: coup-deal-before-a-challenge
  rule: challenge
  description: Cards named in time settle the challenge.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: tax, player: Ann}
      - {type: deal, player: Ann, cards: [duke, captain]}
      - {type: challenge, player: Bo}
  expect: {legal: true, phase: lose, unverified: [], next: [{player: Bo}]}

- id: coup-deal-names-a-replacement
  rule: challenge
  description: The card drawn after a proof is named by a deal.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: deal, player: Ann, cards: [contessa]}
  expect:
    legal: true
    phase: lose
    state: {players: [{name: Ann, cards: [assassin, contessa]}, {name: Bo}, {name: Cy}]}
    next: [{player: Bo}]

- id: coup-deal-names-the-drawn-cards
  rule: exchange
  description: A deal names the draw of an exchange.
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
      - {type: deal, player: Ann, cards: [captain, contessa]}
  expect:
    legal: true
    phase: exchange
    state:
      players:
        - {name: Ann, cards: [duke, assassin], drawn: [captain, contessa]}
        - {name: Bo}
        - {name: Cy}

- id: coup-deal-names-hand-and-draw
  rule: exchange
  description: During an exchange all four unknown cards can be named.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: deal, player: Ann, cards: [duke, duke, captain, contessa]}
      - {type: keep, player: Ann, cards: [duke, contessa]}
  expect:
    legal: true
    state:
      turn: Bo
      players: [{name: Ann, cards: [duke, contessa], drawn: []}, {name: Bo}, {name: Cy}]

- id: coup-deal-binds-a-later-loss
  rule: card-in-hand
  description: Named cards are held against later moves.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 7}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: coup, player: Ann, target: Bo}
      - {type: deal, player: Bo, cards: [duke, captain]}
      - {type: lose, player: Bo, card: contessa}
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}}

- id: coup-deal-names-the-only-unknown-card-shown
  rule: examine
  description: The one unknown card was the card shown, so it is the one swapped.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players: [{name: Ann}, {name: Bo, cards: [captain, null]}, {name: Cy}]
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: null}
      - {type: deal, player: Bo, cards: [duke]}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    state: {players: [{name: Ann}, {name: Bo, cards: [captain, null]}, {name: Cy}]}

- id: coup-deal-of-a-hand-after-an-unknown-show
  rule: examine
  description: >-
    Naming a hand does not say which card was shown. It was the Duke, so the Captain is still there
    to lose.
  path: /v1/coup/replay
  request:
    state: {options: {inquisitor: true}, players: [{name: Ann}, {name: Bo}, {name: Cy, coins: 7}]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: null}
      - {type: deal, player: Bo, cards: [duke, captain]}
      - {type: verdict, player: Ann, swap: true}
      - {type: deal, player: Bo, cards: [contessa]}
      - {type: income, player: Bo}
      - {type: coup, player: Cy, target: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    state: {players: [{name: Ann}, {name: Bo, cards: [contessa], revealed: [captain]}, {name: Cy}]}

- id: coup-deal-of-one-card-after-an-unknown-show
  rule: examine
  description: The card named may be the one shown, so after a swap the hand need not hold it.
  path: /v1/coup/replay
  request:
    state: {options: {inquisitor: true}, players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: null}
      - {type: deal, player: Bo, cards: [duke]}
      - {type: verdict, player: Ann, swap: true}
      - {type: deal, player: Bo, cards: [captain, contessa]}
  expect:
    legal: true
    state: {players: [{name: Ann}, {name: Bo, cards: [captain, contessa]}, {name: Cy}]}

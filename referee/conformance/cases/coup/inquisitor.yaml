- id: coup-examine-needs-the-option
  rule: variants
  description: The base game has no examination.
  path: /v1/coup/judge
  request:
    state:
      options: {inquisitor: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: examine, player: Ann, target: Bo}
  expect: {legal: false, violation: {code: not-in-this-variant}}

- id: coup-inquisitor-blocks-only-with-the-option
  rule: variants
  description: The base game has no Inquisitor to claim.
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
      - {type: block, player: Bo, card: inquisitor}
  expect: {legal: false, applied: 2, violation: {code: not-in-this-variant}}

- id: coup-inquisitor-is-not-lost-in-the-base-game
  rule: variants
  description: An unknown card is no Inquisitor in the base game.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 7}, {name: Bo}, {name: Cy}]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: inquisitor}]
  expect: {legal: false, applied: 1, violation: {code: not-in-this-variant}}

- id: coup-inquisitor-is-not-dealt-in-the-base-game
  rule: variants
  description: A card outside the deck makes a move illegal, not a state impossible.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    move: {type: deal, player: Bo, cards: [inquisitor]}
  expect: {legal: false, violation: {code: not-in-this-variant}}

- id: coup-ambassador-is-gone
  rule: inquisitor
  description: With the Inquisitor there is no Ambassador to claim.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: ambassador}
  expect: {legal: false, applied: 2, violation: {code: not-in-this-variant}}

- id: coup-inquisitor-may-block-a-steal
  rule: inquisitor
  description: A steal is blocked as Captain or Inquisitor.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}]
  expect:
    legal: true
    next:
      - player: Bo
        moves:
          - {type: block, player: Bo, card: captain}
          - {type: block, player: Bo, card: inquisitor}
          - {type: pass, player: Bo}

- id: coup-inquisitor-proves-a-block
  rule: inquisitor
  description: A proved Inquisitor stops the steal.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [inquisitor, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: inquisitor}
      - {type: challenge, player: Ann}
      - {type: lose, player: Ann, card: duke}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann, coins: 2}, {name: Bo, coins: 2, cards: [contessa, null]}, {name: Cy}]

- id: coup-inquisitor-draws-one
  rule: inquisitor
  description: The Inquisitor's exchange draws one card.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      seed: "a long and private seed"
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [inquisitor, inquisitor]}
    moves: [{type: exchange, player: Ann}, {type: pass}]
  expect:
    legal: true
    state:
      players:
        - {name: Ann, drawn: [contessa]}
        - {name: Bo}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}
    next:
      - player: Ann
        moves:
          - {type: keep, player: Ann, cards: [inquisitor, duke]}
          - {type: keep, player: Ann, cards: [inquisitor, contessa]}
          - {type: keep, player: Ann, cards: [duke, contessa]}

- id: coup-inquisitor-proves-an-exchange
  rule: inquisitor
  description: An exchange claims the Inquisitor.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: exchange, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    phase: exchange
    state: {players: [{name: Ann, cards: [duke, null], drawn: [null]}, {name: Bo}, {name: Cy}]}

- id: coup-inquisitor-keeps-no-two-new-cards
  rule: inquisitor
  description: One drawn card cannot become two.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: exchange, player: Ann}
      - {type: pass}
      - {type: keep, player: Ann, cards: [captain, contessa]}
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}}

- id: coup-examination-may-be-challenged
  rule: examine
  description: An examination is free and opens a challenge window.
  path: /v1/coup/judge
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    move: {type: examine, player: Ann, target: Bo}
  expect: {legal: true, phase: challenge, next: [{player: Bo}, {player: Cy}], deltas: []}

- id: coup-examination-is-not-blocked
  rule: examine
  description: The target goes straight to showing a card.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: block, player: Bo, card: contessa}
  expect:
    legal: false
    applied: 2
    violation: {code: wrong-phase}
    phase: show
    next:
      - player: Bo
        moves: [{type: show, player: Bo, card: captain}, {type: show, player: Bo, card: contessa}]

- id: coup-examiner-gives-a-verdict
  rule: examine
  description: After the show, the examiner chooses.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
  expect:
    legal: true
    phase: examine
    state:
      players: [{name: Ann}, {name: Bo, cards: [captain, contessa], shown: captain}, {name: Cy}]
    next:
      - player: Ann
        moves: [{type: verdict, player: Ann, swap: true}, {type: verdict, player: Ann, swap: false}]

- id: coup-verdict-leaves-the-card
  rule: examine
  description: Without a swap the hand stays as it was.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Ann, swap: false}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann}, {name: Bo, cards: [captain, contessa], shown: null}, {name: Cy}]

- id: coup-verdict-swaps-the-card
  rule: examine
  description: With no seed, the new card is unknown.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann}, {name: Bo, cards: [null, contessa], shown: null}, {name: Cy}]
    deltas: []

- id: coup-swap-draws-before-it-returns-1
  rule: examine
  description: >-
    Whatever the seed, the new card comes from a deck of Contessas that lacks the card shown.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      seed: "the first long and private seed"
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [inquisitor, inquisitor]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    state:
      players:
        - {name: Ann}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}

- id: coup-swap-draws-before-it-returns-2
  rule: examine
  description: >-
    Whatever the seed, the new card comes from a deck of Contessas that lacks the card shown.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      seed: "the second long and private seed"
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [inquisitor, inquisitor]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    state:
      players:
        - {name: Ann}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}

- id: coup-swap-draws-before-it-returns-3
  rule: examine
  description: >-
    Whatever the seed, the new card comes from a deck of Contessas that lacks the card shown.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      seed: "the third long and private seed"
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [inquisitor, inquisitor]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    state:
      players:
        - {name: Ann}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}

- id: coup-swap-draws-before-it-returns-4
  rule: examine
  description: >-
    Whatever the seed, the new card comes from a deck of Contessas that lacks the card shown.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      seed: "the fourth long and private seed"
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, captain]}
        - {name: Cy, cards: [captain, duke]}
        - {name: Di, cards: [assassin, assassin]}
        - {name: Ed, cards: [assassin, duke]}
        - {name: Flo, cards: [inquisitor, inquisitor]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    state:
      players:
        - {name: Ann}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}

- id: coup-last-card-is-shown-by-a-move
  rule: examine
  description: A target with one card still shows it by a move.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves: [{type: examine, player: Ann, target: Bo}, {type: pass}]
  expect:
    legal: true
    phase: show
    next: [{player: Bo, moves: [{type: show, player: Bo, card: captain}]}]

- id: coup-showing-a-face-up-card
  rule: card-in-hand
  description: The card shown is face down.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: contessa}
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}}

- id: coup-showing-null-from-a-known-hand
  rule: card-in-hand
  description: Null stands only for a card that is unknown.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: null}
  expect: {legal: false, applied: 2, violation: {code: card-not-in-hand}}

- id: coup-showing-an-unknown-card
  rule: examine
  description: An examination runs with no card known.
  path: /v1/coup/replay
  request:
    state: {options: {inquisitor: true}, players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: null}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann}, {name: Bo, cards: [null, null]}, {name: Cy}]}

- id: coup-showing-names-an-unknown-card
  rule: examine
  description: A card shown by name is known from then on.
  path: /v1/coup/replay
  request:
    state: {options: {inquisitor: true}, players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Ann, swap: false}
  expect:
    legal: true
    unverified: [card-in-hand]
    state: {players: [{name: Ann}, {name: Bo, cards: [captain, null]}, {name: Cy}]}

- id: coup-swap-of-the-unknown-half
  rule: examine
  description: When the unknown card is shown and swapped, the known one stays.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players: [{name: Ann}, {name: Bo, cards: [captain, null]}, {name: Cy}]
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: null}
      - {type: verdict, player: Ann, swap: true}
  expect:
    legal: true
    state: {players: [{name: Ann}, {name: Bo, cards: [captain, null]}, {name: Cy}]}

- id: coup-bystander-shows
  rule: turn-order
  description: Only the target shows.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Cy, card: duke}
  expect: {legal: false, applied: 2, violation: {code: not-your-turn}}

- id: coup-target-gives-the-verdict
  rule: turn-order
  description: Only the examiner gives the verdict.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: show, player: Bo, card: captain}
      - {type: verdict, player: Bo, swap: false}
  expect: {legal: false, applied: 3, violation: {code: not-your-turn}}

- id: coup-verdict-before-the-show
  rule: timing
  description: The verdict follows the show.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: pass}
      - {type: verdict, player: Ann, swap: true}
  expect: {legal: false, applied: 2, violation: {code: wrong-phase}}

- id: coup-examining-oneself
  rule: targets
  description: An examination aims at another player.
  path: /v1/coup/judge
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    move: {type: examine, player: Ann, target: Ann}
  expect: {legal: false, violation: {code: invalid-target}}

- id: coup-examined-player-is-already-out
  rule: examine
  description: A target who lost a last card by challenging is not awaited for a show.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain], revealed: [contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect: {legal: true, phase: action, state: {turn: Cy}, next: [{player: Cy}]}

- id: coup-examined-player-lost-a-challenge
  rule: examine
  description: A target who lost one card by challenging shows the other.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: captain}
  expect:
    legal: true
    phase: show
    next: [{player: Bo, moves: [{type: show, player: Bo, card: contessa}]}]

- id: coup-caught-examiner-sees-nothing
  rule: examine
  description: A caught Inquisitor is shown no card.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves:
      - {type: examine, player: Ann, target: Bo}
      - {type: challenge, player: Cy}
      - {type: lose, player: Ann, card: duke}
  expect: {legal: true, phase: action, state: {turn: Bo}}

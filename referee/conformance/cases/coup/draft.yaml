- id: coup-draft-starts-the-game
  rule: draft
  description: Both players are to pick, each from one of every character.
  path: /v1/coup/new
  request: {players: [Ann, Bo], options: {two_player_draft: true}}
  expect:
    phase: draft
    next:
      - player: Ann
        moves:
          - {type: pick, player: Ann, card: duke}
          - {type: pick, player: Ann, card: assassin}
          - {type: pick, player: Ann, card: captain}
          - {type: pick, player: Ann, card: ambassador}
          - {type: pick, player: Ann, card: contessa}
      - player: Bo
        moves:
          - {type: pick, player: Bo, card: duke}
          - {type: pick, player: Bo, card: assassin}
          - {type: pick, player: Bo, card: captain}
          - {type: pick, player: Bo, card: ambassador}
          - {type: pick, player: Bo, card: contessa}
    state: {players: [{coins: 1}, {coins: 2}]}

- id: coup-no-draft-without-the-option
  rule: draft
  description: Without the option, two players start with the first action.
  path: /v1/coup/new
  request: {players: [Ann, Bo], options: {two_player_draft: false}}
  expect: {phase: action}

- id: coup-draft-with-three
  rule: draft
  description: The draft is for two players only.
  path: /v1/coup/new
  request: {players: [Ann, Bo, Cy], options: {two_player_draft: true}}
  expect: {status: 422, code: invalid-request}

- id: coup-draft-in-any-order
  rule: draft
  description: The second seat may pick first, and the other is still awaited.
  path: /v1/coup/replay
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      players: [{name: Ann, coins: 1}, {name: Bo}]
    moves: [{type: pick, player: Bo, card: duke}]
  expect: {legal: true, phase: draft, next: [{player: Ann}]}

- id: coup-draft-ends-with-the-second-pick
  rule: draft
  description: Each player holds their pick and one more card, and the first seat acts.
  path: /v1/coup/replay
  request:
    state: {options: {two_player_draft: true}, players: [{name: Ann, coins: 1}, {name: Bo}]}
    moves: [{type: pick, player: Bo, card: contessa}, {type: pick, player: Ann, card: duke}]
  expect:
    legal: true
    phase: action
    next: [{player: Ann}]
    state: {players: [{coins: 1, cards: [duke, null]}, {coins: 2, cards: [contessa, null]}]}

- id: coup-draft-picks-may-be-alike
  rule: draft
  description: Each player has a set of their own, so both may pick the Duke.
  path: /v1/coup/replay
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      players: [{name: Ann, coins: 1}, {name: Bo}]
    moves: [{type: pick, player: Ann, card: duke}, {type: pick, player: Bo, card: duke}]
  expect: {legal: true, phase: action}

- id: coup-draft-pick-twice
  rule: draft
  description: A player picks once.
  path: /v1/coup/replay
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      players: [{name: Ann, coins: 1}, {name: Bo}]
    moves: [{type: pick, player: Ann, card: duke}, {type: pick, player: Ann, card: captain}]
  expect: {legal: false, applied: 1, violation: {code: already-picked, rule: draft}}

- id: coup-draft-at-a-real-table
  rule: draft
  description: At a real table a pick may be null, and stays unknown.
  path: /v1/coup/replay
  request:
    state: {options: {two_player_draft: true}, players: [{name: Ann, coins: 1}, {name: Bo}]}
    moves: [{type: pick, player: Ann, card: null}, {type: pick, player: Bo, card: null}]
  expect:
    legal: true
    phase: action
    state: {players: [{cards: [null, null]}, {cards: [null, null]}]}

- id: coup-draft-comes-before-actions
  rule: timing
  description: No action is taken until both have picked.
  path: /v1/coup/replay
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      players: [{name: Ann, coins: 1}, {name: Bo}]
    moves: [{type: pick, player: Ann, card: duke}, {type: income, player: Ann}]
  expect: {legal: false, applied: 1, violation: {code: wrong-phase}}

- id: coup-pick-outside-the-draft
  rule: timing
  description: There is no pick in a game without the draft.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 1, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
    move: {type: pick, player: Ann, card: duke}
  expect: {legal: false, violation: {code: wrong-phase}}

- id: coup-draft-with-the-inquisitor
  rule: variants
  description: With the Inquisitor, the sets have no Ambassador.
  path: /v1/coup/replay
  request:
    state:
      options: {two_player_draft: true, inquisitor: true}
      seed: "a long and private seed"
      players: [{name: Ann, coins: 1}, {name: Bo}]
    moves: [{type: pick, player: Ann, card: inquisitor}, {type: pick, player: Bo, card: ambassador}]
  expect: {legal: false, applied: 1, violation: {code: not-in-this-variant}}

- id: coup-draft-leaves-one-of-an-unpicked-card
  rule: card-supply
  description: Only the third set has a Captain that no one picked, so there is no second.
  path: /v1/coup/replay
  request:
    state: {options: {two_player_draft: true}, players: [{name: Ann, coins: 1}, {name: Bo}]}
    moves:
      - {type: pick, player: Ann, card: duke}
      - {type: pick, player: Bo, card: duke}
      - {type: deal, player: Ann, cards: [captain]}
      - {type: deal, player: Bo, cards: [captain]}
  expect: {legal: false, applied: 3, violation: {code: card-not-available}}

- id: coup-draft-can-put-three-dukes-in-play
  rule: card-supply
  description: Two picked Dukes and the third set make three.
  path: /v1/coup/replay
  request:
    state: {options: {two_player_draft: true}, players: [{name: Ann, coins: 1}, {name: Bo}]}
    moves:
      - {type: pick, player: Ann, card: duke}
      - {type: pick, player: Bo, card: duke}
      - {type: deal, player: Ann, cards: [duke]}
  expect: {legal: true, state: {players: [{cards: [duke, duke]}, {}]}}

- id: coup-forfeit-in-the-draft
  rule: forfeit
  description: A forfeit in the draft gives the other player the game.
  path: /v1/coup/replay
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      players: [{name: Ann, coins: 1}, {name: Bo}]
    moves: [{type: pick, player: Ann, card: duke}, {type: forfeit, player: Bo}]
  expect: {legal: true, phase: over, winners: [Ann]}

- id: coup-own-pick-is-seen
  rule: secrets
  description: A seat sees its own pick.
  path: /v1/coup/view
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      draft: {to_pick: [Bo], picks: [duke, null]}
      players: [{name: Ann, coins: 1}, {name: Bo}]
    player: Ann
  expect: {state: {draft: {to_pick: [Bo], picks: [duke, null]}}, next: [{player: Bo, moves: []}]}

- id: coup-pick-is-secret-in-the-draft
  rule: secrets
  description: A seat sees that the other has picked, but not what.
  path: /v1/coup/view
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      draft: {to_pick: [Bo], picks: [duke, null]}
      players: [{name: Ann, coins: 1}, {name: Bo}]
    player: Bo
  expect: {state: {draft: {to_pick: [Bo], picks: [null, null]}, players: [{cards: [null]}, {}]}}

- id: coup-pick-stays-secret
  rule: secrets
  description: After the draft a seat still does not see the other's pick.
  path: /v1/coup/view
  request:
    state:
      options: {two_player_draft: true}
      draft: {to_pick: [], picks: [duke, contessa]}
      players: [{name: Ann, cards: [duke, captain]}, {name: Bo, cards: [contessa, assassin]}]
    player: Bo
  expect: {state: {draft: {picks: [null, contessa]}, players: [{cards: [null, null]}, {}]}}

- id: coup-spectator-sees-no-pick
  rule: secrets
  description: A spectator sees neither pick.
  path: /v1/coup/view
  request:
    state:
      options: {two_player_draft: true}
      draft: {to_pick: [], picks: [duke, contessa]}
      players: [{name: Ann, cards: [duke, captain]}, {name: Bo, cards: [contessa, assassin]}]
  expect: {state: {draft: {picks: [null, null]}}}

- id: coup-draft-has-seven-cards
  rule: card-supply
  description: Two Captains are impossible when no one picked one.
  path: /v1/coup/legal-moves
  request:
    state:
      options: {two_player_draft: true}
      draft: {to_pick: [], picks: [duke, contessa]}
      players: [{name: Ann, cards: [duke, captain]}, {name: Bo, cards: [contessa, captain]}]
  expect: {status: 409, code: impossible-state}

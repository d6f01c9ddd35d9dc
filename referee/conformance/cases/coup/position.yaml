- id: coup-wrong-step-is-stale
  rule: step
  description: An action that names another step is stale, and changes nothing.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: income, player: Ann}
    step: "not this step"
  expect:
    legal: false
    violation: {code: stale-move, rule: step}
    state: {players: [{coins: 2}, {}, {}]}

- id: coup-wrong-step-in-a-window
  rule: step
  description: A pass that names another step is stale.
  path: /v1/coup/judge
  request:
    state:
      pending: {action: tax, phase: challenge}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: pass, player: Bo}
    step: "not this step"
  expect: {legal: false, violation: {code: stale-move, rule: step}}

- id: coup-wrong-step-comes-first
  rule: step
  description: A stale move is refused as stale, whatever else is wrong with it.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: income, player: Zed}
    step: "not this step"
  expect: {legal: false, violation: {code: stale-move}}

- id: coup-suggest-the-forced-coup
  rule: forced-coup
  description: With 10 coins and one rival, a stand-in can only coup that rival.
  path: /v1/coup/suggest
  request: {state: {players: [{name: Ann, coins: 10, cards: [duke, duke]}, {name: Bo}]}}
  expect: {moves: [{type: coup, player: Ann, target: Bo}]}

- id: coup-suggest-the-last-card
  rule: losing-influence
  description: A stand-in with one card loses that card.
  path: /v1/coup/suggest
  request:
    state:
      pending: {action: coup, phase: lose, target: Bo, loser: Bo}
      players:
        - {name: Ann, coins: 0, cards: [duke, assassin]}
        - {name: Bo, cards: [duke], revealed: [captain]}
        - {name: Cy, cards: [captain, duke]}
  expect: {moves: [{type: lose, player: Bo, card: duke}]}

- id: coup-suggest-for-a-player-not-awaited
  rule: turn-order
  description: A player who is not awaited gets no move.
  path: /v1/coup/suggest
  request:
    state:
      pending: {action: coup, phase: lose, target: Bo, loser: Bo}
      players:
        - {name: Ann, coins: 0, cards: [duke, assassin]}
        - {name: Bo, cards: [duke], revealed: [captain]}
        - {name: Cy, cards: [captain, duke]}
    player: Cy
  expect: {moves: []}

- id: coup-suggest-for-everyone-in-a-window
  rule: windows
  description: Each player whom a window awaits gets a move.
  path: /v1/coup/suggest
  request:
    state:
      pending: {action: tax, phase: challenge}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
  expect: {moves: [{player: Bo}, {player: Cy}]}

- id: coup-suggest-a-pick
  rule: draft
  description: Only the player who has yet to pick gets a pick.
  path: /v1/coup/suggest
  request:
    state:
      options: {two_player_draft: true}
      seed: "a long and private seed"
      draft: {to_pick: [Bo], picks: [duke, null]}
      players: [{name: Ann, coins: 1}, {name: Bo}]
  expect: {moves: [{type: pick, player: Bo}]}

- id: coup-sample-keeps-what-is-known
  rule: secrets
  description: A sample keeps every known card and all that is public.
  path: /v1/coup/sample
  request:
    state:
      turn: Bo
      players: [{name: Ann, coins: 5, cards: [duke, assassin]}, {name: Bo, revealed: [contessa]}]
    seed: "a long and private seed"
  expect:
    phase: action
    state:
      turn: Bo
      players: [{coins: 5, cards: [duke, assassin]}, {coins: 2, revealed: [contessa]}]

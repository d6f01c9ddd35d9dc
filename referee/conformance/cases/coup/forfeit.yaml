- id: coup-forfeit-on-turn
  rule: forfeit
  description: The cards turn face up and the turn moves on.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: forfeit, player: Ann}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players:
        - {name: Ann, coins: 0, cards: [], revealed: [duke, assassin]}
        - {name: Bo}
        - {name: Cy}
    deltas: [{player: Ann, coins: -2, influence: -2}]

- id: coup-forfeit-off-turn
  rule: forfeit
  description: The player on turn keeps the turn.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    move: {type: forfeit, player: Bo}
  expect:
    legal: true
    state:
      turn: Ann
      players: [{name: Ann}, {name: Bo, cards: [], revealed: [captain, contessa]}, {name: Cy}]
    next:
      - player: Ann
        moves:
          - {type: income, player: Ann}
          - {type: foreign-aid, player: Ann}
          - {type: tax, player: Ann}
          - {type: exchange, player: Ann}
          - {type: steal, player: Ann, target: Cy}

- id: coup-forfeit-coins-are-gone-after-the-turn
  rule: forfeit
  description: The coins of a player who left are gone when the turn is over.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: forfeit, player: Bo}, {type: income, player: Ann}]
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 3}, {name: Bo, coins: 0}, {name: Cy, coins: 2}]}

- id: coup-forfeit-with-unknown-cards
  rule: forfeit
  description: Unknown cards turn face up unnamed.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo, revealed: [duke]}, {name: Cy}]}
    move: {type: forfeit, player: Bo}
  expect:
    legal: true
    state: {players: [{name: Ann}, {name: Bo, cards: [], revealed: [duke, null]}, {name: Cy}]}

- id: coup-forfeit-instead-of-a-forced-coup
  rule: forfeit
  description: Ten coins do not keep a player from leaving.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, coins: 10, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    move: {type: forfeit, player: Ann}
  expect: {legal: true, phase: action, state: {turn: Bo}}

- id: coup-forfeit-ends-the-game
  rule: forfeit
  description: The last rival leaves.
  path: /v1/coup/judge
  request: {state: {players: [{name: Ann}, {name: Bo}]}, move: {type: forfeit, player: Bo}}
  expect: {legal: true, phase: over, winners: [Ann], next: []}

- id: coup-forfeit-twice
  rule: elimination
  description: A player who is out cannot leave.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: forfeit, player: Bo}, {type: forfeit, player: Bo}]
  expect: {legal: false, applied: 1, violation: {code: player-eliminated}}

- id: coup-forfeit-drops-the-claim
  rule: forfeit
  description: The action of a player who leaves is dropped.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: forfeit, player: Ann}]
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 0}, {name: Bo, coins: 2}, {name: Cy}]}

- id: coup-forfeit-drops-the-action-in-the-block-window
  rule: forfeit
  description: No block is awaited against a player who left.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass}
      - {type: forfeit, player: Ann}
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, cards: []}, {name: Bo, revealed: []}, {name: Cy}]}

- id: coup-forfeit-drops-the-blocked-action
  rule: forfeit
  description: A block of a dropped action is past challenging.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Cy, card: duke}
      - {type: forfeit, player: Ann}
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 0}, {name: Bo}, {name: Cy}]}

- id: coup-forfeit-drops-the-coup
  rule: forfeit
  description: The target of a dropped coup loses nothing.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 7}, {name: Bo}, {name: Cy}]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: forfeit, player: Ann}]
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann, cards: []}, {name: Bo, cards: [null, null], revealed: []}, {name: Cy}]

- id: coup-forfeit-of-the-last-awaited
  rule: forfeit
  description: A window closes when the only player awaited leaves.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Bo}, {type: forfeit, player: Cy}]
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 5}, {name: Bo}, {name: Cy, coins: 0}]}

- id: coup-forfeit-of-one-awaited
  rule: forfeit
  description: A window stays open for the others.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: foreign-aid, player: Ann}, {type: forfeit, player: Bo}]
  expect: {legal: true, phase: block, next: [{player: Cy}]}

- id: coup-forfeit-after-passing
  rule: forfeit
  description: A player who passed and left changes nothing for the rest.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: tax, player: Ann}, {type: pass, player: Bo}, {type: forfeit, player: Bo}]
  expect: {legal: true, phase: challenge, next: [{player: Cy}]}

- id: coup-forfeit-of-the-steals-target
  rule: forfeit
  description: The thief is paid by a target who leaves.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, coins: 5, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: pass}, {type: forfeit, player: Bo}]
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 4}, {name: Bo, coins: 0}, {name: Cy}]}

- id: coup-forfeit-of-the-target-leaves-the-claim-open
  rule: forfeit
  description: Others may still challenge a claim whose target left.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: steal, player: Ann, target: Bo}, {type: forfeit, player: Bo}]
  expect: {legal: true, phase: challenge, next: [{player: Cy}]}

- id: coup-forfeit-of-the-target-before-the-block
  rule: forfeit
  description: No block window opens for a target who left, and the cost stays spent.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: forfeit, player: Bo}
      - {type: pass, player: Cy}
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 0}, {name: Bo}, {name: Cy, revealed: []}]}

- id: coup-forfeit-of-the-coups-target
  rule: forfeit
  description: A target who leaves owes no card.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: forfeit, player: Bo}]
  expect:
    legal: true
    phase: action
    state:
      turn: Cy
      players: [{name: Ann, coins: 0}, {name: Bo, cards: []}, {name: Cy, revealed: []}]

- id: coup-forfeit-of-the-duke
  rule: forfeit
  description: The block falls and the aid is paid.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Cy, card: duke}
      - {type: forfeit, player: Cy}
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 4}, {name: Bo}, {name: Cy, coins: 0}]}

- id: coup-forfeit-of-the-steals-blocker
  rule: forfeit
  description: The block falls and the thief is paid.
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
      - {type: block, player: Bo, card: captain}
      - {type: forfeit, player: Bo}
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 4}, {name: Bo, coins: 0}, {name: Cy}]}

- id: coup-forfeit-of-a-bystander-lets-a-block-stand
  rule: forfeit
  description: A block stands when the last who could challenge it leaves.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Bo, card: duke}
      - {type: pass, player: Ann}
      - {type: forfeit, player: Cy}
  expect:
    legal: true
    phase: action
    state: {turn: Bo, players: [{name: Ann, coins: 2}, {name: Bo}, {name: Cy}]}

- id: coup-forfeit-instead-of-a-proof
  rule: forfeit
  description: The challenge is won, although the claimant held the card.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: forfeit, player: Ann}]
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann, coins: 0, cards: []}, {name: Bo, revealed: []}, {name: Cy}]

- id: coup-forfeit-instead-of-proving-a-block
  rule: forfeit
  description: The challenge is won and the action takes effect.
  path: /v1/coup/replay
  request:
    state:
      options: {auto_reveal: false}
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Cy, card: duke}
      - {type: challenge, player: Bo}
      - {type: forfeit, player: Cy}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann, coins: 4}, {name: Bo, revealed: []}, {name: Cy, cards: []}]

- id: coup-forfeit-of-a-bystander-during-a-proof
  rule: forfeit
  description: The proof is still awaited.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann}, {name: Bo}, {name: Cy}]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: forfeit, player: Cy}]
  expect: {legal: true, phase: prove, next: [{player: Ann}]}

- id: coup-forfeit-of-the-challenger-who-lost
  rule: forfeit
  description: The proved action goes on.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves: [{type: tax, player: Ann}, {type: challenge, player: Bo}, {type: forfeit, player: Bo}]
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 5}, {name: Bo, coins: 0, cards: []}, {name: Cy}]}

- id: coup-forfeit-of-the-challenger-of-a-proved-block
  rule: forfeit
  description: The proved block stands.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Cy, card: duke}
      - {type: challenge, player: Bo}
      - {type: forfeit, player: Bo}
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 2}, {name: Bo, cards: []}, {name: Cy}]}

- id: coup-forfeit-of-the-caught-blocker
  rule: forfeit
  description: The caught block lets the action through.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Bo, card: duke}
      - {type: challenge, player: Cy}
      - {type: forfeit, player: Bo}
  expect:
    legal: true
    phase: action
    state: {turn: Cy, players: [{name: Ann, coins: 4}, {name: Bo, cards: []}, {name: Cy}]}

- id: coup-forfeit-of-the-caught-claimant
  rule: forfeit
  description: The turn ends with no card owed.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [ambassador, duke]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: forfeit, player: Ann}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players: [{name: Ann, coins: 0, cards: []}, {name: Bo, coins: 2, revealed: []}, {name: Cy}]

- id: coup-forfeit-of-a-bystander-during-a-loss
  rule: forfeit
  description: The card is still owed.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: forfeit, player: Cy}]
  expect: {legal: true, phase: lose, next: [{player: Bo}]}

- id: coup-forfeit-during-an-exchange
  rule: forfeit
  description: The drawn cards go back to the deck, not face up.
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
    moves: [{type: exchange, player: Ann}, {type: pass}, {type: forfeit, player: Ann}]
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players:
        - {name: Ann, cards: [], revealed: [ambassador, duke], drawn: []}
        - {name: Bo}
        - {name: Cy}
        - {name: Di}
        - {name: Ed}
        - {name: Flo}

- id: coup-forfeit-of-a-bystander-during-an-exchange
  rule: forfeit
  description: The exchange goes on.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: exchange, player: Ann}, {type: pass}, {type: forfeit, player: Bo}]
  expect: {legal: true, phase: exchange, next: [{player: Ann}]}

- id: coup-forfeit-wins-during-an-exchange
  rule: forfeit
  description: The winner is asked for no choice, and holds no drawn card.
  path: /v1/coup/replay
  request:
    state:
      players: [{name: Ann, cards: [duke, assassin]}, {name: Bo, cards: [captain, contessa]}]
    moves: [{type: exchange, player: Ann}, {type: pass}, {type: forfeit, player: Bo}]
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{name: Ann, cards: [duke, assassin], drawn: []}, {name: Bo}]}
    next: []

- id: coup-forfeit-wins-with-tax-due
  rule: forfeit
  description: The winner is paid the tax that was declared.
  path: /v1/coup/replay
  request:
    state:
      players: [{name: Ann, cards: [duke, assassin]}, {name: Bo, cards: [captain, contessa]}]
    moves: [{type: tax, player: Ann}, {type: forfeit, player: Bo}]
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{name: Ann, coins: 5}, {name: Bo}]}
    next: []

- id: coup-forfeit-instead-of-showing
  rule: forfeit
  description: An examination ends when its target leaves.
  path: /v1/coup/replay
  request:
    state:
      options: {inquisitor: true}
      players:
        - {name: Ann, cards: [inquisitor, duke]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [assassin, duke]}
    moves: [{type: examine, player: Ann, target: Bo}, {type: pass}, {type: forfeit, player: Bo}]
  expect: {legal: true, phase: action, state: {turn: Cy}}

- id: coup-forfeit-after-showing
  rule: forfeit
  description: No verdict is asked on a player who left.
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
      - {type: forfeit, player: Bo}
  expect:
    legal: true
    phase: action
    state:
      turn: Cy
      players:
        - {name: Ann}
        - {name: Bo, cards: [], revealed: [captain, contessa], shown: null}
        - {name: Cy}

- id: coup-forfeit-of-the-examiner
  rule: forfeit
  description: The card shown stays, and is no longer marked.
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
      - {type: forfeit, player: Ann}
  expect:
    legal: true
    phase: action
    state:
      turn: Bo
      players:
        - {name: Ann, cards: []}
        - {name: Bo, cards: [captain, contessa], shown: null}
        - {name: Cy}

- id: coup-forfeit-of-the-embezzler
  rule: forfeit
  description: The reserve stays.
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 4
      players:
        - {name: Ann, cards: [duke, assassin]}
        - {name: Bo, cards: [captain, contessa]}
        - {name: Cy, cards: [captain, duke]}
    moves: [{type: embezzle, player: Ann}, {type: forfeit, player: Ann}]
  expect: {legal: true, phase: action, state: {turn: Bo, reserve: 4}}

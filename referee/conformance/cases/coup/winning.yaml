- id: coup-last-player-wins
  rule: winning
  description: The last player with a card wins.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 7, cards: [duke, duke]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves: [{type: coup, player: Ann, target: Bo}, {type: lose, player: Bo, card: contessa}]
  expect: {legal: true, phase: over, winners: [Ann], next: []}

- id: coup-finished-state
  rule: winning
  description: A state with one player left is a finished game.
  path: /v1/coup/legal-moves
  request:
    state:
      players:
        - {name: Ann, cards: [duke], revealed: [captain]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
  expect: {phase: over, winners: [Ann], next: []}

- id: coup-winner-is-paid-the-tax
  rule: winning
  description: Tax that is due is paid although the game is won.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [duke, duke]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{name: Ann, coins: 5}, {name: Bo}]}
    next: []

- id: coup-winner-is-paid-the-steal
  rule: winning
  description: The thief is paid even when the game ends.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves:
      - {type: steal, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{name: Ann, coins: 4}, {name: Bo, coins: 0}]}
    next: []

- id: coup-winner-is-paid-the-aid
  rule: winning
  description: Aid is paid when a caught Duke ends the game.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain, duke]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves:
      - {type: foreign-aid, player: Ann}
      - {type: block, player: Bo, card: duke}
      - {type: challenge, player: Ann}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{name: Ann, coins: 4}, {name: Bo}]}
    next: []

- id: coup-winner-is-paid-the-reserve
  rule: winning
  description: An embezzler who wins by the challenge takes the reserve.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      options: {reformation: true}
      reserve: 3
      players:
        - {name: Ann, cards: [captain, assassin]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves:
      - {type: embezzle, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {reserve: 0, players: [{name: Ann, coins: 5}, {name: Bo}]}
    next: []

- id: coup-winner-makes-no-exchange
  rule: winning
  description: No choice is asked of the winner.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [ambassador, duke]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves:
      - {type: exchange, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{name: Ann, drawn: []}, {name: Bo}]}
    next: []

- id: coup-winning-assassin-is-not-refunded
  rule: winning
  description: The cost of a proved assassination stays spent.
  needs: [our-rulings]
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, coins: 3, cards: [assassin, duke]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves:
      - {type: assassinate, player: Ann, target: Bo}
      - {type: challenge, player: Bo}
      - {type: lose, player: Bo, card: contessa}
  expect:
    legal: true
    phase: over
    winners: [Ann]
    state: {players: [{name: Ann, coins: 0}, {name: Bo}]}
    next: []

- id: coup-caught-bluffer-loses-the-game
  rule: winning
  description: A player can win on another's turn.
  path: /v1/coup/replay
  request:
    state:
      players:
        - {name: Ann, cards: [captain], revealed: [duke]}
        - {name: Bo, cards: [contessa], revealed: [captain]}
    moves:
      - {type: tax, player: Ann}
      - {type: challenge, player: Bo}
      - {type: lose, player: Ann, card: captain}
  expect:
    legal: true
    phase: over
    winners: [Bo]
    state: {players: [{name: Ann, cards: []}, {name: Bo, coins: 2}]}

- id: coup-no-action-after-the-end
  rule: no-move-after-end
  description: The winner takes no further turn.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke], revealed: [captain]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
    move: {type: income, player: Ann}
  expect: {legal: false, violation: {code: game-over}, phase: over, winners: [Ann], next: []}

- id: coup-no-forfeit-after-the-end
  rule: no-move-after-end
  description: The winner cannot leave a finished game.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke], revealed: [captain]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
    move: {type: forfeit, player: Ann}
  expect: {legal: false, violation: {code: game-over}}

- id: coup-no-deal-after-the-end
  rule: no-move-after-end
  description: No card is named after the end.
  path: /v1/coup/judge
  request:
    state: {players: [{name: Ann}, {name: Bo, coins: 0, revealed: [assassin, ambassador]}]}
    move: {type: deal, player: Ann, cards: [duke]}
  expect: {legal: false, violation: {code: game-over}}

- id: coup-no-hosts-pass-after-the-end
  rule: no-move-after-end
  description: The host has nothing to close after the end.
  path: /v1/coup/judge
  request:
    state:
      players:
        - {name: Ann, cards: [duke], revealed: [captain]}
        - {name: Bo, coins: 0, revealed: [assassin, ambassador]}
    move: {type: pass}
  expect: {legal: false, violation: {code: game-over}}

- id: coup-whole-game
  rule: winning
  description: Two players go from the start to a win, with no card known beforehand.
  path: /v1/coup/replay
  request:
    state: {players: [{name: Ann, coins: 1}, {name: Bo, coins: 2}]}
    moves:
      - {type: tax, player: Ann}
      - {type: pass, player: Bo}
      - {type: steal, player: Bo, target: Ann}
      - {type: pass, player: Ann}
      - {type: pass, player: Ann}
      - {type: income, player: Ann}
      - {type: assassinate, player: Bo, target: Ann}
      - {type: pass, player: Ann}
      - {type: block, player: Ann, card: contessa}
      - {type: challenge, player: Bo}
      - {type: prove, player: Ann}
      - {type: lose, player: Bo, card: captain}
      - {type: assassinate, player: Ann, target: Bo}
      - {type: pass, player: Bo}
      - {type: pass, player: Bo}
      - {type: lose, player: Bo, card: assassin}
  expect:
    legal: true
    applied: 16
    phase: over
    winners: [Ann]
    state:
      players:
        - {name: Ann, coins: 0, cards: [null, null]}
        - {name: Bo, coins: 0, cards: [], revealed: [captain, assassin]}
    next: []

- id: skull-king-graybeard-does-not-bid
  rule: graybeard
  description: Play starts once the two players have bid.
  path: /v1/skull-king/replay
  request:
    state: {options: {graybeard: true}, round: 1, players: [{name: Ann}, {name: Bo}]}
    moves: [{type: bid, player: Ann, bid: 0}, {type: bid, player: Bo, bid: 0}]
  expect: {legal: true, phase: play, next: [{player: Ann}]}

- id: skull-king-graybeard-plays-second
  rule: graybeard
  description: Graybeard plays after the leader.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: green-2}]
  expect: {legal: true, next: [{player: Graybeard}]}

- id: skull-king-graybeard-plays-second-after-either
  rule: graybeard
  description: Graybeard is second when the second seat leads, too.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 2
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Bo, card: green-2}, {type: play, player: Graybeard, card: green-3}]
  expect: {legal: true, next: [{player: Ann}]}

- id: skull-king-graybeard-cannot-be-skipped
  rule: graybeard
  description: The other player waits for Graybeard's card.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: green-2}, {type: play, player: Bo, card: green-3}]
  expect: {legal: false, applied: 1, violation: {code: not-your-turn}}

- id: skull-king-graybeard-follows-the-new-leader
  rule: graybeard
  description: Graybeard plays second after whoever won.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Graybeard, card: green-3}
      - {type: play, player: Bo, card: green-9}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Graybeard, card: yellow-3}
  expect: {legal: true, next: [{player: Ann}]}

- id: skull-king-graybeard-leads-after-winning
  rule: graybeard
  description: Graybeard leads after his trick, which counts for neither player.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-14}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: green-9}
  expect:
    legal: true
    next: [{player: Graybeard}]
    state: {leader: Graybeard, players: [{won: 0, bonus: 0}, {won: 0, bonus: 0}]}

- id: skull-king-last-leader-follows-graybeard
  rule: graybeard
  description: The player who led last plays after Graybeard's lead.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: green-9}
      - {type: play, player: Graybeard, card: yellow-2}
  expect: {legal: true, next: [{player: Ann}]}

- id: skull-king-last-leader-not-first-follows-graybeard
  rule: graybeard
  description: It is the last trick's leader who follows him, not the round's.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Graybeard, card: green-3}
      - {type: play, player: Bo, card: green-9}
      - {type: play, player: Bo, card: green-4}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Ann, card: green-5}
      - {type: play, player: Graybeard, card: yellow-2}
  expect: {legal: true, next: [{player: Bo}]}

- id: skull-king-order-holds-while-graybeard-wins
  rule: graybeard
  description: When Graybeard wins again, the same player follows him.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: green-4}
      - {type: play, player: Ann, card: green-5}
      - {type: play, player: Graybeard, card: yellow-2}
  expect: {legal: true, next: [{player: Bo}]}

- id: skull-king-graybeard-never-revokes
  rule: graybeard
  description: Graybeard may play a suit that he did not follow.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Graybeard, card: yellow-2}
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Graybeard, card: green-3}
  expect: {legal: true}

- id: skull-king-revoke-on-graybeards-lead
  rule: revoke
  description: The players must follow the suit that Graybeard leads.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: yellow-2}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: yellow-9}
      - {type: play, player: Graybeard, card: green-2}
      - {type: play, player: Ann, card: black-2}
      - {type: play, player: Bo, card: green-4}
      - {type: play, player: Ann, card: green-5}
  expect: {legal: false, applied: 6, violation: {code: revoke, params: {trick: 2}}}

- id: skull-king-graybeard-turns-up-his-top-card
  rule: graybeard
  description: Only his top card is listed, though he holds the lead suit.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {graybeard: true}
      round: 2
      leader: Ann
      graybeard: {hand: [yellow-2, green-3]}
      trick: [green-8]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
  expect: {next: [{player: Graybeard, moves: [{type: play, player: Graybeard, card: yellow-2}]}]}

- id: skull-king-graybeard-need-not-follow
  rule: graybeard
  description: His top card is legal whatever was led.
  path: /v1/skull-king/judge
  request:
    state:
      options: {graybeard: true}
      round: 2
      leader: Ann
      graybeard: {hand: [yellow-2, green-3]}
      trick: [green-8]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    move: {type: play, player: Graybeard, card: yellow-2}
  expect: {legal: true, unverified: []}

- id: skull-king-graybeard-cannot-choose
  rule: graybeard
  description: He cannot play a card from under the top one.
  path: /v1/skull-king/judge
  request:
    state:
      options: {graybeard: true}
      round: 2
      leader: Ann
      graybeard: {hand: [yellow-2, green-3]}
      trick: [green-8]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    move: {type: play, player: Graybeard, card: green-3}
  expect: {legal: false}

- id: skull-king-graybeards-tigress-is-listed-as-an-escape
  rule: graybeard
  description: His Tigress has one play.
  path: /v1/skull-king/legal-moves
  request:
    state:
      options: {graybeard: true}
      round: 2
      leader: Ann
      graybeard: {hand: [tigress, green-3]}
      trick: [green-8]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
  expect:
    next: [{player: Graybeard, moves: [{type: play, player: Graybeard, card: tigress-escape}]}]

- id: skull-king-graybeards-tigress-is-no-pirate
  rule: graybeard
  description: His Tigress cannot be a pirate.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Graybeard, card: tigress-pirate}
  expect: {legal: false, applied: 1, violation: {code: graybeard-must-escape}}

- id: skull-king-graybeard-does-not-score
  rule: graybeard
  description: Graybeard takes the only trick, and just the players score.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true, schedule: [1]}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: green-9}
  expect: {legal: true, state: {players: [{score: 10}, {score: 10}]}, winners: [Ann, Bo]}

- id: skull-king-graybeard-uses-no-ability
  rule: graybeard
  description: Graybeard wins with Rosie and simply leads.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true, pirate_abilities: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Graybeard, card: pirate-rosie}
      - {type: play, player: Bo, card: green-9}
  expect: {legal: true, phase: play, next: [{player: Graybeard}]}

- id: skull-king-graybeard-takes-loot-without-alliance
  rule: graybeard
  description: Loot that Graybeard wins pays no one.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true, loot: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: loot}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: green-9}
  expect: {legal: true, state: {players: [{score: 10}, {score: 10}]}}

- id: skull-king-graybeards-loot-makes-no-alliance
  rule: graybeard
  description: Loot that Graybeard plays pays no one.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true, loot: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Graybeard, card: loot}
      - {type: play, player: Bo, card: green-9}
  expect: {legal: true, state: {players: [{score: 20}, {score: 10}]}}

- id: skull-king-graybeards-cards-earn-bonuses
  rule: graybeard
  description: A pirate of Graybeard's is captured like any other.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: skull-king}
  expect: {legal: true, state: {players: [{score: 10}, {score: 50}]}}

- id: skull-king-players-alternate-the-round-lead
  rule: graybeard
  description: Graybeard never leads a round, even after winning the last trick.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: true}
      round: 2
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Graybeard, card: pirate}
      - {type: play, player: Bo, card: green-4}
      - {type: play, player: Ann, card: green-5}
  expect: {legal: true, state: {round: 3, leader: Ann}}

- id: skull-king-graybeard-counts-as-a-seat
  rule: graybeard
  description: The deck is divided among three hands.
  path: /v1/skull-king/new
  request: {players: [Ann, Bo], deal: false, options: {graybeard: true, schedule: [30]}}
  expect:
    state:
      players:
        - hand:
            [null, null, null, null, null, null, null, null, null, null, null, null, null, null,
             null, null, null, null, null, null, null, null]
        - hand:
            [null, null, null, null, null, null, null, null, null, null, null, null, null, null,
             null, null, null, null, null, null, null, null]

- id: skull-king-two-play-without-graybeard
  rule: graybeard
  description: Without the option, two cards make a trick.
  path: /v1/skull-king/replay
  request:
    state:
      options: {graybeard: false}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: green-2}, {type: play, player: Bo, card: green-3}]
  expect: {legal: true, deltas: [{player: Bo, tricks: 1}]}

- id: skull-king-no-view-shows-graybeards-hand
  rule: graybeard
  description: Graybeard's cards are in no view, not even as his next move.
  path: /v1/skull-king/view
  request:
    state:
      options: {graybeard: true}
      round: 2
      leader: Ann
      graybeard: {hand: [yellow-2, green-3]}
      trick: [green-8]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    player: Ann
  expect: {state: {graybeard: {hand: [null, null]}}, next: [{player: Graybeard, moves: []}]}

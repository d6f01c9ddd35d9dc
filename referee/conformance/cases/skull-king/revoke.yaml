- id: skull-king-revoke-is-caught
  rule: revoke
  description: A player who did not follow green cannot play green later.
  path: /v1/skull-king/replay
  request:
    state: {round: 3, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: false, applied: 3, violation: {code: revoke, rule: revoke, params: {trick: 1}}}

- id: skull-king-revoke-by-a-lead
  rule: revoke
  description: A player who trumped green cannot lead it.
  path: /v1/skull-king/replay
  request:
    state:
      options: {on_revoke: refuse}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: black-2}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: false, applied: 2, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-revoke-by-a-discard
  rule: revoke
  description: The suit cannot be thrown on another suit either.
  path: /v1/skull-king/replay
  request:
    state: {round: 3, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: false, applied: 3, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-revoke-in-black
  rule: revoke
  description: Failing to follow black counts too, and the right trick is named.
  path: /v1/skull-king/replay
  request:
    state: {round: 3, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Ann, card: black-9}
      - {type: play, player: Bo, card: yellow-3}
      - {type: play, player: Ann, card: purple-2}
      - {type: play, player: Bo, card: black-3}
  expect: {legal: false, applied: 5, violation: {code: revoke, params: {trick: 2}}}

- id: skull-king-revoke-from-the-history
  rule: revoke
  description: The state's history is enough to catch a revoke.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      history: [{leader: Ann, cards: [green-8, yellow-2]}]
      trick: [green-9]
      players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: false, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-revoke-with-a-partial-history
  rule: revoke
  description: A history that lacks a trick still proves what it holds.
  path: /v1/skull-king/judge
  request:
    state:
      round: 5
      history: [{leader: Ann, cards: [green-8, yellow-2]}]
      trick: [green-9]
      players: [{name: Ann, bid: 1, won: 2}, {name: Bo, bid: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: false, violation: {code: revoke}}

- id: skull-king-special-card-shows-no-void
  rule: revoke
  description: An escape on green says nothing about the hand.
  path: /v1/skull-king/replay
  request:
    state: {round: 3, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: escape}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: true}

- id: skull-king-void-is-one-players
  rule: revoke
  description: Only the player who failed to follow is barred from the suit.
  path: /v1/skull-king/replay
  request:
    state: {round: 3, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: yellow-3}
  expect: {legal: true}

- id: skull-king-no-suit-no-revoke
  rule: revoke
  description: A trick led by a pirate has no suit to fail to follow.
  path: /v1/skull-king/replay
  request:
    state: {round: 4, players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]}
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: green-8}
      - {type: play, player: Cy, card: yellow-2}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Cy, card: green-3}
  expect: {legal: true}

- id: skull-king-2013-revoke-after-a-pirate
  rule: revoke
  description: In 2013 the number after a pirate had to be followed.
  path: /v1/skull-king/replay
  request:
    state:
      options: {edition: "2013"}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: pirate}
      - {type: play, player: Bo, card: green-8}
      - {type: play, player: Cy, card: yellow-2}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-2}
      - {type: play, player: Cy, card: green-3}
  expect: {legal: false, applied: 5, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-no-revoke-after-a-led-kraken
  rule: revoke
  description: The suit that decides who leads after the Kraken did not have to be followed.
  path: /v1/skull-king/replay
  request:
    state:
      options: {kraken: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: kraken}
      - {type: play, player: Bo, card: green-8}
      - {type: play, player: Cy, card: yellow-2}
      - {type: play, player: Bo, card: green-9}
      - {type: play, player: Cy, card: green-3}
  expect: {legal: true}

- id: skull-king-revoke-in-the-whales-trick
  rule: revoke
  description: The suit had to be followed after the Whale.
  path: /v1/skull-king/replay
  request:
    state:
      options: {white_whale: true}
      round: 4
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}, {name: Cy, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: white-whale}
      - {type: play, player: Cy, card: yellow-13}
      - {type: play, player: Cy, card: green-3}
  expect: {legal: false, applied: 3, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-revoke-ends-with-the-round
  rule: revoke
  description: A new deal forgets who was out of a suit.
  path: /v1/skull-king/replay
  request:
    state: {round: 1, players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]}
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: bid, player: Ann, bid: 0}
      - {type: bid, player: Bo, bid: 0}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: true}

- id: skull-king-revoke-is-reported
  rule: revoke
  description: With report, the card is played and the table is told.
  path: /v1/skull-king/judge
  request:
    state:
      options: {on_revoke: report}
      round: 3
      leader: Bo
      history: [{leader: Ann, cards: [green-8, black-2]}]
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1, won: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect:
    legal: true
    state: {trick: [green-3]}
    events: [{type: card-played}, {type: revoke, player: Bo, suit: green, trick: 1}]

- id: skull-king-report-does-not-excuse-a-known-hand
  rule: follow-suit
  description: With report, a hand known to hold the suit must still follow.
  path: /v1/skull-king/judge
  request:
    state:
      options: {on_revoke: report}
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: false, violation: {code: must-follow-suit}}

- id: skull-king-bendt-excuses-two-cards
  rule: revoke
  description: Two green cards may have been drawn with Bendt, but not three.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 5
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-2}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: discard, player: Bo, cards: [null, null]}
      - {type: play, player: Bo, card: green-13}
      - {type: play, player: Ann, card: green-1}
      - {type: play, player: Bo, card: green-12}
      - {type: play, player: Ann, card: green-2}
      - {type: play, player: Bo, card: green-11}
  expect: {legal: false, applied: 9, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-bendt-excuses-two-cards-in-all
  rule: revoke
  description: The two drawn cards are shared among all the suits that were not followed.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 7
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-8}
      - {type: play, player: Bo, card: yellow-3}
      - {type: play, player: Ann, card: yellow-4}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: discard, player: Bo, cards: [null, null]}
      - {type: play, player: Bo, card: green-13}
      - {type: play, player: Ann, card: green-1}
      - {type: play, player: Bo, card: purple-13}
      - {type: play, player: Ann, card: purple-1}
      - {type: play, player: Bo, card: purple-12}
  expect: {legal: false, applied: 11, violation: {code: revoke}}

- id: skull-king-bendt-is-not-spent-on-other-suits
  rule: revoke
  description: Cards that need no excuse leave Bendt's two standing.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 7
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-2}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: discard, player: Bo, cards: [null, null]}
      - {type: play, player: Bo, card: black-13}
      - {type: play, player: Ann, card: black-1}
      - {type: play, player: Bo, card: black-12}
      - {type: play, player: Ann, card: black-2}
      - {type: play, player: Bo, card: green-13}
      - {type: play, player: Ann, card: green-1}
      - {type: play, player: Bo, card: green-12}
  expect: {legal: true}

- id: skull-king-bendt-does-not-excuse-a-later-void
  rule: revoke
  description: Cards drawn before the failure to follow excuse nothing.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 5
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: purple-2}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: discard, player: Bo, cards: [null, null]}
      - {type: play, player: Bo, card: purple-3}
      - {type: play, player: Ann, card: purple-9}
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: black-2}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: false, applied: 7, violation: {code: revoke, params: {trick: 3}}}

- id: skull-king-void-again-after-bendt
  rule: revoke
  description: Failing to follow again after the draw ends the excuse.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 7
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-2}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: discard, player: Bo, cards: [null, null]}
      - {type: play, player: Bo, card: purple-3}
      - {type: play, player: Ann, card: purple-9}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: black-2}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: false, applied: 9, violation: {code: revoke, params: {trick: 4}}}

- id: skull-king-losing-bendt-excuses-nothing
  rule: revoke
  description: Bendt draws no cards in a trick that he loses.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 5
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: skull-king}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: false, applied: 5, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-anothers-bendt-excuses-nothing
  rule: revoke
  description: Another player's draw is no excuse.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true}
      round: 5
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: pirate-bendt}
      - {type: play, player: Bo, card: yellow-3}
      - {type: discard, player: Ann, cards: [null, null]}
      - {type: play, player: Ann, card: green-9}
      - {type: play, player: Bo, card: green-3}
  expect: {legal: false, applied: 6, violation: {code: revoke, params: {trick: 1}}}

- id: skull-king-bendt-excuses-only-what-he-drew
  rule: revoke
  description: With one card left to draw, Bendt excuses one.
  path: /v1/skull-king/replay
  request:
    state:
      options: {pirate_abilities: true, kraken: true, schedule: [34]}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-2}
      - {type: play, player: Bo, card: pirate-bendt}
      - {type: discard, player: Bo, cards: [null]}
      - {type: play, player: Bo, card: green-13}
      - {type: play, player: Ann, card: green-1}
      - {type: play, player: Bo, card: green-12}
  expect: {legal: false, applied: 7, violation: {code: revoke, params: {trick: 1}}}

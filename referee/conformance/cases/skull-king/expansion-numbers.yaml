- id: skull-king-first-of-equal-eights
  rule: extra-numbers
  description: The first of equal numbers wins, and an extra 7 and 8 cancel out.
  path: /v1/skull-king/trick
  request:
    cards: [green-8-extra, green-8, green-7-extra]
    options: {edition: "2024", expansion: true}
  expect:
    winner_index: 0
    winning_card: green-8-extra
    bonus: 0
    bonuses:
      - {kind: extra-eight, card: green-8-extra, points: 5, needs_exact_bid: true}
      - {kind: extra-seven, card: green-7-extra, points: -5, needs_exact_bid: true}

- id: skull-king-extra-eight-does-not-outrank
  rule: extra-numbers
  description: An extra 8 played second loses to the ordinary 8, whose player earns 5.
  path: /v1/skull-king/trick
  request: {cards: [green-8, green-8-extra], options: {expansion: true}}
  expect: {winner_index: 0, bonus: 5}

- id: skull-king-extra-sevens-cost-five-each
  rule: extra-numbers
  description: Every extra 7 costs the trick's winner 5, whatever its suit.
  path: /v1/skull-king/trick
  request: {cards: [yellow-7-extra, black-7-extra, purple-7-extra], options: {expansion: true}}
  expect: {winner_index: 1, bonus: -15}

- id: skull-king-ordinary-seven-and-eight-earn-nothing
  rule: extra-numbers
  description: The ordinary 7s and 8s stay without a bonus.
  path: /v1/skull-king/trick
  request: {cards: [green-7, green-8, yellow-8], options: {expansion: true}}
  expect: {winner_index: 1, bonus: 0, bonuses: []}

- id: skull-king-kraken-loses-the-extra-seven
  rule: extra-numbers
  description: No one pays for an extra 7 in the Kraken's trick.
  path: /v1/skull-king/trick
  request: {cards: [green-7-extra, kraken], options: {expansion: true, kraken: true}}
  expect: {winner_index: null, bonus: 0}

- id: skull-king-extra-number-follows-suit
  rule: extra-numbers
  description: An extra number is of its suit, and must follow.
  path: /v1/skull-king/playable
  request: {hand: [green-7-extra, yellow-9], trick: [green-2], options: {expansion: true}}
  expect: {playable: [green-7-extra]}

- id: skull-king-extra-number-needs-the-option
  rule: card-supply
  description: The deck has no extra 7 without the expansion.
  path: /v1/skull-king/trick
  request: {cards: [green-7-extra, green-2], options: {expansion: false}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-extra-eight-pays-an-exact-bid
  rule: extra-numbers
  description: An exact bid earns the extra 8.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true}
      round: 1
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves: [{type: play, player: Ann, card: green-8-extra}, {type: play, player: Bo, card: green-2}]
  expect: {legal: true, state: {players: [{score: 25}, {score: -10}]}}

- id: skull-king-extra-eight-is-not-halved
  rule: extra-numbers
  description: One off under Rascal scoring earns half of a 14, and nothing for an extra 8.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true, scoring: rascal}
      round: 1
      players: [{name: Ann, bid: 0}, {name: Bo, bid: 0}]
    moves:
      - {type: play, player: Ann, card: green-14}
      - {type: play, player: Bo, card: green-8-extra}
  expect: {legal: true, state: {players: [{score: 10}, {score: 10}]}}

- id: skull-king-extra-eight-is-an-exact-bonus
  rule: extra-numbers
  description: A player's exact_bonus is the part of the bonus that needs an exact bid.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-14}
      - {type: play, player: Bo, card: green-8-extra}
  expect: {legal: true, state: {players: [{bonus: 15, exact_bonus: 5}, {bonus: 0, exact_bonus: 0}]}}

- id: skull-king-captured-sevens-and-eights
  rule: extra-numbers
  description: Three extra 8s and an extra 7 add 10 to an exact bid.
  path: /v1/skull-king/score
  request:
    cards_dealt: 5
    players: [{bid: 2, won: 2, captured: {extra_eights: 3, extra_sevens: 1}}]
    options: {expansion: true}
  expect: {players: [{bid_points: 40, bonus_points: 10, points: 50}]}

- id: skull-king-extra-seven-is-free-on-a-miss
  rule: extra-numbers
  description: Where a miss keeps its bonuses, an extra 7 still needs an exact bid.
  path: /v1/skull-king/score
  request:
    cards_dealt: 5
    players: [{bid: 1, won: 2, captured: {fourteens: 1, extra_sevens: 1}}]
    options: {expansion: true, bonus_needs_exact_bid: false}
  expect: {players: [{bid_points: -10, bonus_points: 10, points: 0}]}

- id: skull-king-high-zero-fourteen-ties-a-fourteen
  rule: zero-fourteen
  description: A 0/14 played high loses to an earlier 14, and earns no bonus.
  path: /v1/skull-king/trick
  request: {cards: [purple-14, purple-0-14-high], options: {edition: "2024", expansion: true}}
  expect: {winner_index: 0, winning_card: purple-14, bonus: 10}

- id: skull-king-high-zero-fourteen-wins-first
  rule: zero-fourteen
  description: A 0/14 played high beats a later 14.
  path: /v1/skull-king/trick
  request: {cards: [black-0-14-high, black-14], options: {expansion: true}}
  expect: {winner_index: 0, winning_card: black-0-14-high, bonus: 20}

- id: skull-king-low-zero-fourteen-loses-to-a-one
  rule: zero-fourteen
  description: A 0/14 played low sets the suit, and loses to its 1.
  path: /v1/skull-king/trick
  request: {cards: [green-0-14-low, yellow-9, green-1], options: {expansion: true}}
  expect: {winner_index: 2, lead_suit: green, bonus: 0}

- id: skull-king-zero-beats-an-escape
  rule: zero-fourteen
  description: A 0 is a number, so it beats an escape.
  path: /v1/skull-king/trick
  request: {cards: [escape, green-0-14-low], options: {expansion: true}}
  expect: {winner_index: 1}

- id: skull-king-black-zero-is-trump
  rule: zero-fourteen
  description: A black 0 beats any colour.
  path: /v1/skull-king/trick
  request: {cards: [green-13, black-0-14-low], options: {expansion: true}}
  expect: {winner_index: 1, bonus: 0, reason: {rule: trump-wins}}

- id: skull-king-zero-fourteen-follows-both-ways
  rule: zero-fourteen
  description: A 0/14 must follow its suit, and gives two plays.
  path: /v1/skull-king/playable
  request: {hand: [green-0-14, yellow-0-14, yellow-9], trick: [green-2], options: {expansion: true}}
  expect: {playable: [green-0-14-low, green-0-14-high]}

- id: skull-king-zero-fourteen-must-be-declared
  rule: zero-fourteen
  description: A 0/14 cannot be played undeclared.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true}
      round: 2
      leader: Ann
      trick: [green-8]
      players:
        - {name: Ann, hand: [yellow-2], bid: 1}
        - {name: Bo, hand: [green-0-14, green-3], bid: 1}
    move: {type: play, player: Bo, card: green-0-14}
  expect: {legal: false, violation: {code: card-undeclared}}

- id: skull-king-declared-zero-fourteen-leaves-the-hand
  rule: zero-fourteen
  description: Playing a declaration takes the 0/14 from the hand.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true}
      round: 2
      leader: Ann
      trick: [green-8]
      players:
        - {name: Ann, hand: [yellow-2], bid: 1}
        - {name: Bo, hand: [green-0-14, green-3], bid: 1}
    move: {type: play, player: Bo, card: green-0-14-high}
  expect: {legal: true, trick: {winner: Bo, bonus: 0}, state: {players: [{}, {hand: [green-3]}]}}

- id: skull-king-zero-fourteen-twice
  rule: card-supply
  description: One 0/14 cannot be in a trick both low and high.
  path: /v1/skull-king/trick
  request: {cards: [green-0-14-low, green-0-14-high], options: {expansion: true}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-wild-fifteen-loses-to-black
  rule: wild-15
  description: The Wild 15 loses to any black card, and earns no bonus.
  path: /v1/skull-king/trick
  request: {cards: [green-14, wild-15-green, black-1], options: {edition: "2024", expansion: true}}
  expect: {winner_index: 2, winning_card: black-1, bonus: 10}

- id: skull-king-wild-fifteen-beats-a-fourteen
  rule: wild-15
  description: The Wild 15 is the highest card of its suit.
  path: /v1/skull-king/trick
  request: {cards: [green-14, wild-15-green], options: {expansion: true}}
  expect: {winner_index: 1, winning_card: wild-15-green, bonus: 10}

- id: skull-king-led-wild-fifteen-sets-the-suit
  rule: wild-15
  description: A led Wild 15 sets the suit that it was declared.
  path: /v1/skull-king/trick
  request: {cards: [wild-15-purple, yellow-13], options: {expansion: true}}
  expect: {winner_index: 0, lead_suit: purple}

- id: skull-king-wild-fifteen-wins-under-the-whale
  rule: wild-15
  description: Under the White Whale the 15 is the highest number.
  path: /v1/skull-king/trick
  request:
    cards: [black-14, wild-15-yellow, white-whale]
    options: {expansion: true, white_whale: true}
  expect: {winner_index: 1, bonus: 20}

- id: skull-king-trick-with-a-wild-fifteen-in-another-colour
  rule: wild-15
  description: No trick has a yellow Wild 15 on a green lead.
  path: /v1/skull-king/trick
  request: {cards: [green-3, wild-15-yellow], options: {expansion: true}}
  expect: {status: 409, code: impossible-state}

- id: skull-king-led-wild-fifteen-takes-any-colour
  rule: wild-15
  description: With no lead suit the Wild 15 may take any suit but black.
  path: /v1/skull-king/playable
  request: {hand: [wild-15], trick: [], options: {expansion: true}}
  expect: {playable: [wild-15-green, wild-15-yellow, wild-15-purple]}

- id: skull-king-wild-fifteen-takes-the-lead-suit
  rule: wild-15
  description: The Wild 15 must take a coloured lead suit, and may be played beside it.
  path: /v1/skull-king/playable
  request: {hand: [wild-15, yellow-3], trick: [yellow-8], options: {expansion: true}}
  expect: {playable: [wild-15-yellow, yellow-3]}

- id: skull-king-wild-fifteen-counts-as-held
  rule: wild-15
  description: A hand with the Wild 15 holds the coloured lead suit, so it may not trump.
  needs: [our-rulings]
  path: /v1/skull-king/playable
  request: {hand: [wild-15, black-3, escape], trick: [yellow-8], options: {expansion: true}}
  expect: {playable: [wild-15-yellow, escape]}

- id: skull-king-wild-fifteen-does-not-follow-black
  rule: wild-15
  description: The Wild 15 cannot be played on black while black is held.
  path: /v1/skull-king/playable
  request: {hand: [wild-15, black-3], trick: [black-8], options: {expansion: true}}
  expect: {playable: [black-3]}

- id: skull-king-wild-fifteen-is-not-held-as-black
  rule: wild-15
  description: With no black card, the Wild 15 binds no one on a black lead.
  path: /v1/skull-king/playable
  request: {hand: [wild-15, green-3], trick: [black-8], options: {expansion: true}}
  expect: {playable: [wild-15-green, wild-15-yellow, wild-15-purple, green-3]}

- id: skull-king-wild-fifteen-must-be-declared
  rule: wild-15
  description: The Wild 15 cannot be played undeclared.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true}
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [wild-15, green-3], bid: 1}]
    move: {type: play, player: Bo, card: wild-15}
  expect: {legal: false, violation: {code: card-undeclared}}

- id: skull-king-wild-fifteen-in-another-colour
  rule: wild-15
  description: The Wild 15 cannot be declared yellow on a green lead.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true}
      round: 2
      leader: Ann
      trick: [green-8]
      players:
        - {name: Ann, hand: [yellow-2], bid: 1}
        - {name: Bo, hand: [wild-15, purple-3], bid: 1}
    move: {type: play, player: Bo, card: wild-15-yellow}
  expect: {legal: false, violation: {code: must-follow-suit}}

- id: skull-king-unknown-wild-fifteen-in-another-colour
  rule: wild-15
  description: The Wild 15 must take the lead suit even out of an unknown hand.
  path: /v1/skull-king/judge
  request:
    state:
      options: {expansion: true}
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [null, null], bid: 1}]
    move: {type: play, player: Bo, card: wild-15-yellow}
  expect: {legal: false, violation: {code: must-follow-suit}}

- id: skull-king-wild-fifteen-after-a-void
  rule: wild-15
  description: A player who left green did not hold the Wild 15, in any colour.
  needs: [our-rulings]
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: green-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-9}
      - {type: play, player: Bo, card: wild-15-purple}
  expect: {legal: false, applied: 3, violation: {code: revoke}}

- id: skull-king-wild-fifteen-after-a-black-void
  rule: wild-15
  description: A player who left black may still hold the Wild 15.
  path: /v1/skull-king/replay
  request:
    state:
      options: {expansion: true}
      round: 3
      players: [{name: Ann, bid: 1}, {name: Bo, bid: 1}]
    moves:
      - {type: play, player: Ann, card: black-8}
      - {type: play, player: Bo, card: yellow-2}
      - {type: play, player: Ann, card: purple-9}
      - {type: play, player: Bo, card: wild-15-purple}
  expect: {legal: true, state: {leader: Bo}}

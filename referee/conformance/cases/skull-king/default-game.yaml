# The default game with every card named, so that any engine can answer.

- id: skull-king-bid-of-nothing
  rule: bidding
  description: A player may bid 0.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players: [{name: Ann, hand: [green-8, yellow-2]}, {name: Bo, hand: [green-3, black-9]}]
    move: {type: bid, player: Ann, bid: 0}
  expect: {legal: true}

- id: skull-king-bid-of-every-card
  rule: bidding
  description: A player may bid as many as were dealt, and need not wait for the first seat.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players: [{name: Ann, hand: [green-8, yellow-2]}, {name: Bo, hand: [green-3, black-9]}]
    move: {type: bid, player: Bo, bid: 2}
  expect: {legal: true}

- id: skull-king-bids-need-not-add-up
  rule: bidding
  description: The last bid may make the bids add up to more than the tricks.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players:
        - {name: Ann, hand: [green-8, yellow-2], bid: 2}
        - {name: Bo, hand: [green-3, black-9]}
    move: {type: bid, player: Bo, bid: 2}
  expect: {legal: true, state: {players: [{bid: 2}, {bid: 2}]}}

- id: skull-king-bids-that-add-up
  rule: bidding
  description: The last bid may make the bids add up to the tricks.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players:
        - {name: Ann, hand: [green-8, yellow-2], bid: 1}
        - {name: Bo, hand: [green-3, black-9]}
    move: {type: bid, player: Bo, bid: 1}
  expect: {legal: true}

- id: skull-king-bid-of-one-too-many
  rule: bidding
  description: No bid is above the cards dealt.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players: [{name: Ann, hand: [green-8, yellow-2]}, {name: Bo, hand: [green-3, black-9]}]
    move: {type: bid, player: Ann, bid: 3}
  expect: {legal: false}

- id: skull-king-bid-below-nothing
  rule: bidding
  description: No bid is below 0.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players: [{name: Ann, hand: [green-8, yellow-2]}, {name: Bo, hand: [green-3, black-9]}]
    move: {type: bid, player: Ann, bid: -1}
  expect: {legal: false}

- id: skull-king-bid-is-not-changed
  rule: bidding
  description: A player bids once.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players:
        - {name: Ann, hand: [green-8, yellow-2], bid: 1}
        - {name: Bo, hand: [green-3, black-9]}
    move: {type: bid, player: Ann, bid: 0}
  expect: {legal: false}

- id: skull-king-lead-after-the-bids
  rule: round-order
  description: Once all have bid, the leader plays.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players:
        - {name: Ann, hand: [green-8, yellow-2], bid: 1}
        - {name: Bo, hand: [green-3, black-9], bid: 1}
      leader: Bo
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: true}

- id: skull-king-lead-before-the-last-bid
  rule: round-order
  description: No card is played while a bid is missing.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players:
        - {name: Ann, hand: [green-8, yellow-2]}
        - {name: Bo, hand: [green-3, black-9], bid: 1}
      leader: Bo
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: false}

- id: skull-king-bid-during-play
  rule: round-order
  description: No bid is made once play has begun.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: bid, player: Bo, bid: 0}
  expect: {legal: false}

- id: skull-king-stranger-bids
  rule: seats
  description: Only a player at the table bids.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players: [{name: Ann, hand: [green-8, yellow-2]}, {name: Bo, hand: [green-3, black-9]}]
    move: {type: bid, player: Zed, bid: 0}
  expect: {legal: false}

- id: skull-king-next-seat-plays
  rule: turn-order
  description: Play goes round from the leader.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Bo
      trick: [green-8]
      players:
        - {name: Ann, hand: [green-2, yellow-2], bid: 1}
        - {name: Bo, hand: [purple-4], bid: 1}
        - {name: Cy, hand: [green-3, black-9], bid: 1}
    move: {type: play, player: Cy, card: green-3}
  expect: {legal: true}

- id: skull-king-seat-is-not-skipped
  rule: turn-order
  description: No one plays before the seat ahead of them.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Bo
      trick: [green-8]
      players:
        - {name: Ann, hand: [green-2, yellow-2], bid: 1}
        - {name: Bo, hand: [purple-4], bid: 1}
        - {name: Cy, hand: [green-3, black-9], bid: 1}
    move: {type: play, player: Ann, card: green-2}
  expect: {legal: false}

- id: skull-king-second-seat-leads-round-two
  rule: turn-order
  description: The second seat leads the second round.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players:
        - {name: Ann, hand: [green-8, yellow-2], bid: 1}
        - {name: Bo, hand: [green-3, black-9], bid: 1}
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: true}

- id: skull-king-first-seat-does-not-lead-round-two
  rule: turn-order
  description: The first seat leads the first round, but not the second.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      players:
        - {name: Ann, hand: [green-8, yellow-2], bid: 1}
        - {name: Bo, hand: [green-3, black-9], bid: 1}
    move: {type: play, player: Ann, card: green-8}
  expect: {legal: false}

- id: skull-king-suit-is-followed
  rule: follow-suit
  description: A card of the lead suit may be played, even one that loses.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: true, trick: {winner: Ann}}

- id: skull-king-trump-is-no-way-out
  rule: follow-suit
  description: Black may not be played while the lead suit is held.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: black-9}
  expect: {legal: false}

- id: skull-king-card-of-no-hand
  rule: card-in-hand
  description: A player plays only a card that they hold.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: green-4}
  expect: {legal: false}

- id: skull-king-tigress-as-neither
  rule: tigress
  description: The Tigress cannot be played without saying as what.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, tigress], bid: 1}]
    move: {type: play, player: Bo, card: tigress}
  expect: {legal: false}

- id: skull-king-no-bid-after-round-ten
  rule: no-move-after-end
  description: After the tenth round no one bids again.
  path: /v1/skull-king/judge
  request:
    state:
      round: 10
      finished: true
      players:
        - {name: Ann, hand: [], bid: 5, won: 5, score: 150}
        - {name: Bo, hand: [], bid: 5, won: 5, score: 140}
    move: {type: bid, player: Ann, bid: 0}
  expect: {legal: false}

- id: skull-king-trick-is-counted-for-its-winner
  rule: tricks-won
  description: A trick adds one to the count of the player who won it.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: green-3}
  expect: {legal: true, state: {players: [{won: 1}, {won: 0}]}}

- id: skull-king-round-three-deals-three
  rule: dealing
  description: Round 3 deals three cards, so three may be bid.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      players:
        - {name: Ann, hand: [green-8, yellow-2, pirate]}
        - {name: Bo, hand: [green-3, black-9, escape]}
    move: {type: bid, player: Ann, bid: 3}
  expect: {legal: true}

- id: skull-king-one-skull-king
  rule: card-supply
  description: The deck has one Skull King, so no one plays the one that another holds.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players:
        - {name: Ann, hand: [skull-king], bid: 1}
        - {name: Bo, hand: [green-3, black-9], bid: 1}
    move: {type: play, player: Bo, card: skull-king}
  expect: {legal: false}

- id: skull-king-suit-that-was-left-is-not-needed
  rule: revoke
  description: A player who had no green may go on leaving it.
  path: /v1/skull-king/judge
  request:
    state:
      round: 3
      leader: Ann
      history: [{leader: Ann, cards: [green-8, yellow-2]}]
      trick: [green-9]
      players:
        - {name: Ann, hand: [green-1], bid: 1, won: 1}
        - {name: Bo, hand: [yellow-3, purple-4], bid: 1}
    move: {type: play, player: Bo, card: purple-4}
  expect: {legal: true}

- id: skull-king-step-of-another-position
  rule: step
  description: A move that names another step is refused.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: play, player: Bo, card: green-3}
    step: not this step
  expect: {legal: false}

- id: skull-king-forfeit-of-one-of-two
  rule: leaving
  description: When one of two players gives up, the other wins at once.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Ann
      trick: [green-8]
      players: [{name: Ann, hand: [yellow-2], bid: 1}, {name: Bo, hand: [green-3, black-9], bid: 1}]
    move: {type: forfeit, player: Ann}
  expect: {legal: true, winners: [Bo]}

- id: skull-king-forfeit-of-a-leaver
  rule: leaving
  description: A player gives up once.
  path: /v1/skull-king/judge
  request:
    state:
      round: 2
      leader: Bo
      trick: [green-8]
      players:
        - {name: Ann, hand: [green-2, yellow-2], bid: 1, forfeited: true}
        - {name: Bo, hand: [purple-4], bid: 1}
        - {name: Cy, hand: [green-3, black-9], bid: 1}
    move: {type: forfeit, player: Ann}
  expect: {legal: false}

- id: skull-king-printed-figures-without-house-rules
  rule: house-rules
  description: With no house rule, a trick is worth 20, a miss 10 and a bid of 0 is 10 a card.
  path: /v1/skull-king/score
  request:
    cards_dealt: 7
    players: [{bid: 3, won: 3}, {bid: 1, won: 4}, {bid: 0, won: 0}]
  expect: {players: [{points: 60}, {points: -30}, {points: 70}]}

- id: skull-king-highest-of-two-blacks
  rule: trump-wins
  description: Of two black cards on another lead, the higher wins.
  path: /v1/skull-king/trick
  request: {cards: [green-13, black-2, black-9, black-5]}
  expect: {winner_index: 2}

- id: skull-king-higher-black-beats-a-black-lead
  rule: trump-wins
  description: When black is led, the highest black wins.
  path: /v1/skull-king/trick
  request: {cards: [black-4, black-11, black-7]}
  expect: {winner_index: 1}

- id: skull-king-king-takes-every-pirate
  rule: bonuses
  description: Five pirates and the Tigress as a pirate, all before the Skull King, earn 30 each.
  path: /v1/skull-king/trick
  request: {cards: [pirate, pirate, pirate, tigress-pirate, pirate, pirate, skull-king]}
  expect: {winner_index: 6, bonus: 180}

- id: skull-king-black-after-an-escape
  rule: trump-wins
  description: Black beats the suit that followed a led escape.
  path: /v1/skull-king/trick
  request: {cards: [escape, yellow-13, black-1]}
  expect: {winner_index: 2}

- id: skull-king-pirate-takes-the-black-fourteen
  rule: pirate-wins
  description: A pirate beats the highest number, and collects its 20.
  path: /v1/skull-king/trick
  request: {cards: [black-14, pirate]}
  expect: {winner_index: 1, bonus: 20}

- id: skull-king-led-pirate-holds
  rule: pirate-wins
  description: A led pirate beats every number that follows.
  path: /v1/skull-king/trick
  request: {cards: [pirate, green-13, black-13]}
  expect: {winner_index: 0, bonus: 0}

- id: skull-king-pirate-earns-nothing-for-a-pirate
  rule: bonuses
  description: Only the Skull King earns a bonus for pirates.
  path: /v1/skull-king/trick
  request: {cards: [pirate, tigress-pirate, pirate]}
  expect: {winner_index: 0, bonus: 0}

- id: skull-king-led-king-earns-nothing
  rule: bonuses
  description: Pirates played after the Skull King earn nothing.
  path: /v1/skull-king/trick
  request: {cards: [skull-king, pirate, tigress-pirate]}
  expect: {winner_index: 0, bonus: 0}

- id: skull-king-king-collects-pirates-and-fourteens
  rule: bonuses
  description: The bonuses for 14s and for pirates add up.
  path: /v1/skull-king/trick
  request: {cards: [purple-14, black-14, pirate, skull-king]}
  expect: {winner_index: 3, bonus: 60}

- id: skull-king-king-played-last-wins
  rule: skull-king-wins
  description: The Skull King beats the Tigress and black, wherever he is played.
  path: /v1/skull-king/trick
  request: {cards: [black-13, tigress-pirate, escape, skull-king]}
  expect: {winner_index: 3}

- id: skull-king-led-tigress-wins-among-escapes
  rule: all-escapes
  description: The Tigress as an escape wins a trick of escapes if she is first.
  path: /v1/skull-king/trick
  request: {cards: [tigress-escape, escape, escape]}
  expect: {winner_index: 0, bonus: 0}

- id: skull-king-later-tigress-loses-among-escapes
  rule: all-escapes
  description: The Tigress as an escape is no better than another.
  path: /v1/skull-king/trick
  request: {cards: [escape, tigress-escape, escape]}
  expect: {winner_index: 0, bonus: 0}

- id: skull-king-tigress-as-a-pirate-beats-black
  rule: tigress
  description: The Tigress as a pirate beats every number.
  path: /v1/skull-king/trick
  request: {cards: [black-13, tigress-pirate]}
  expect: {winner_index: 1}

- id: skull-king-no-suit-in-a-pirates-trick
  rule: lead-suit
  description: After a led character the trick has no lead suit, whatever follows.
  path: /v1/skull-king/trick
  request: {cards: [pirate, green-8]}
  expect: {lead_suit: null}

- id: skull-king-suit-after-two-escapes
  rule: lead-suit
  description: Any number of escapes leaves the suit to the next card.
  path: /v1/skull-king/trick
  request: {cards: [escape, tigress-escape, yellow-2, green-13]}
  expect: {winner_index: 2, lead_suit: yellow}

- id: skull-king-no-trump-in-the-list
  rule: follow-suit
  description: While the lead suit is held, black may not be played, and special cards may.
  path: /v1/skull-king/playable
  request: {hand: [green-2, black-9, skull-king, escape], trick: [green-8]}
  expect: {playable: [green-2, skull-king, escape]}

- id: skull-king-exact-bid-collects-its-bonus
  rule: classic-scoring
  description: An exact bid scores 20 a trick, and its bonuses.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 2, won: 2, bonus: 60}]}
  expect: {players: [{points: 100}]}

- id: skull-king-one-trick-short
  rule: classic-scoring
  description: One trick short loses 10, with nothing for the tricks won or their bonuses.
  path: /v1/skull-king/score
  request: {cards_dealt: 6, players: [{bid: 3, won: 2, bonus: 60}]}
  expect: {players: [{points: -10}]}

- id: skull-king-thirteens-earn-nothing
  rule: bonuses
  description: Of the numbers, only a 14 earns a bonus.
  path: /v1/skull-king/trick
  request: {cards: [green-13, yellow-13, black-13]}
  expect: {winner_index: 2, bonus: 0}

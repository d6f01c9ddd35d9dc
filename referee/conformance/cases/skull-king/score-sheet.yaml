- id: skull-king-captures-become-points
  rule: score-sheet
  description: Captures are turned into points and added to the bonus.
  path: /v1/skull-king/score
  request:
    cards_dealt: 5
    players: [{bid: 3, won: 3, bonus: 5, captured: {fourteens: 2, black_fourteen: 1, pirates: 2}}]
  expect: {players: [{bonus_points: 105, points: 165}]}

- id: skull-king-2021-mermaid-captures
  rule: score-sheet
  description: In 2021 mermaids are worth 20 and the King 40.
  path: /v1/skull-king/score
  request:
    cards_dealt: 5
    players: [{bid: 2, won: 2, captured: {mermaids: 1, skull_king: 1}}]
    options: {edition: "2021"}
  expect: {players: [{bonus_points: 60, points: 100}]}

- id: skull-king-2013-mermaid-captures
  rule: score-sheet
  description: In 2013 mermaids are worth nothing and the King 50.
  path: /v1/skull-king/score
  request:
    cards_dealt: 5
    players: [{bid: 2, won: 2, captured: {mermaids: 1, skull_king: 1}}]
    options: {edition: "2013"}
  expect: {players: [{bonus_points: 50, points: 90}]}

- id: skull-king-captures-need-an-exact-bid
  rule: score-sheet
  description: Captures are lost on a miss, like any bonus.
  path: /v1/skull-king/score
  request: {cards_dealt: 5, players: [{bid: 2, won: 3, captured: {fourteens: 1}}]}
  expect: {players: [{points: -10}]}

- id: skull-king-tricks-add-up
  rule: score-sheet
  description: Tricks that add up draw no warning.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 1}, {bid: 1, won: 2}]}
  expect: {players: [{points: 20}, {points: -10}], warnings: []}

- id: skull-king-too-few-tricks
  rule: score-sheet
  description: A missing trick is a warning, and the round is still scored.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 1}, {bid: 1, won: 1}]}
  expect: {players: [{points: 20}, {points: 20}], warnings: [{code: tricks-do-not-add-up}]}

- id: skull-king-too-many-tricks-won
  rule: score-sheet
  description: A trick too many is a warning, even with the Kraken.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 2, won: 2}, {bid: 2, won: 2}], options: {kraken: true}}
  expect: {players: [{points: 40}, {points: 40}], warnings: [{code: tricks-do-not-add-up}]}

- id: skull-king-single-line-need-not-add-up
  rule: score-sheet
  description: One player's line alone draws no warning.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 1}]}
  expect: {players: [{points: 20}], warnings: []}

- id: skull-king-kraken-explains-one-trick
  rule: score-sheet
  description: The Kraken explains one missing trick.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 1}, {bid: 1, won: 1}], options: {kraken: true}}
  expect: {warnings: []}

- id: skull-king-whale-explains-one-trick
  rule: score-sheet
  description: The Whale explains one missing trick.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{bid: 1, won: 1}, {bid: 1, won: 1}]
    options: {white_whale: true}
  expect: {warnings: []}

- id: skull-king-kraken-does-not-explain-two
  rule: score-sheet
  description: The Kraken does not explain two missing tricks.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 1}, {bid: 0, won: 0}], options: {kraken: true}}
  expect: {warnings: [{code: tricks-do-not-add-up}]}

- id: skull-king-kraken-and-whale-explain-two
  rule: score-sheet
  description: The Kraken and the Whale explain two missing tricks.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{bid: 1, won: 1}, {bid: 0, won: 0}]
    options: {kraken: true, white_whale: true}
  expect: {warnings: []}

- id: skull-king-graybeard-explains-every-trick
  rule: score-sheet
  description: Graybeard may have won every trick.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{bid: 0, won: 0}, {bid: 0, won: 0}]
    options: {graybeard: true}
  expect: {players: [{points: 30}, {points: 30}], warnings: []}

- id: skull-king-bonus-without-a-trick
  rule: score-sheet
  description: A bonus with no trick won is a warning.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 0, bonus: 10}]}
  expect: {players: [{points: -10}], warnings: [{code: bonus-without-trick}]}

- id: skull-king-capture-without-a-trick
  rule: score-sheet
  description: A capture with no trick won is a warning too.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 0, captured: {fourteens: 1}}]}
  expect: {players: [{points: -10}], warnings: [{code: bonus-without-trick}]}

- id: skull-king-four-plain-fourteens
  rule: score-sheet
  description: The deck has three plain 14s, but four are still scored.
  path: /v1/skull-king/score
  request: {cards_dealt: 5, players: [{bid: 4, won: 4, captured: {fourteens: 4}}]}
  expect: {players: [{points: 120}], warnings: [{code: too-many-captures}]}

- id: skull-king-black-fourteen-twice
  rule: score-sheet
  description: Captures are counted over all the players.
  path: /v1/skull-king/score
  request:
    cards_dealt: 2
    players:
      - {bid: 1, won: 1, captured: {black_fourteen: 1}}
      - {bid: 1, won: 1, captured: {black_fourteen: 1}}
  expect: {players: [{points: 40}, {points: 40}], warnings: [{code: too-many-captures}]}

- id: skull-king-six-pirates-with-the-tigress
  rule: score-sheet
  description: With the Tigress the King can take six pirates.
  path: /v1/skull-king/score
  request: {cards_dealt: 5, players: [{bid: 1, won: 1, captured: {pirates: 6}}]}
  expect: {players: [{points: 200}], warnings: []}

- id: skull-king-seven-pirates
  rule: score-sheet
  description: The deck does not hold seven pirates.
  path: /v1/skull-king/score
  request: {cards_dealt: 5, players: [{bid: 1, won: 1, captured: {pirates: 7}}]}
  expect: {players: [{points: 230}], warnings: [{code: too-many-captures}]}

- id: skull-king-fourteen-in-2013
  rule: score-sheet
  description: The 2013 deck holds no 14 to capture.
  path: /v1/skull-king/score
  request:
    cards_dealt: 5
    players: [{bid: 1, won: 1, captured: {fourteens: 1}}]
    options: {edition: "2013"}
  expect: {warnings: [{code: too-many-captures}]}

- id: skull-king-three-loots-on-a-sheet
  rule: score-sheet
  description: The deck has two Loot cards to make allies with.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{name: Ann, bid: 0, won: 0, allies: [Bo, Bo, Bo]}, {name: Bo, bid: 3, won: 3}]
    options: {loot: true}
  expect: {warnings: [{code: too-many-captures}]}

- id: skull-king-wager-without-its-option
  rule: score-sheet
  description: A wager without pirate abilities is suspicious.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 1, wager: 20}]}
  expect: {warnings: [{code: option-is-off}]}

- id: skull-king-sheet-in-progress
  rule: score-sheet
  description: A sheet gives running totals and standings, and no winner before the end.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 1, won: 0}, {name: Bo, bid: 2, won: 2, bonus: 10}]}
  expect:
    rounds:
      - {players: [{points: 20, total: 20}, {points: 10, total: 10}]}
      - {players: [{points: -10, total: 10}, {points: 50, total: 60}]}
    standings: [{name: Bo, total: 60, rank: 1}, {name: Ann, total: 10, rank: 2}]
    finished: false
    winners: []
    warnings: []

- id: skull-king-sheet-of-ten-rounds
  rule: winning
  description: Ten rounds finish the default schedule.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 2, won: 2}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 3, won: 3}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 4, won: 4}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 5, won: 5}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 6, won: 6}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 7, won: 7}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 8, won: 8}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 9, won: 9}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 10, won: 10}, {name: Bo, bid: 0, won: 0}]}
  expect:
    standings: [{name: Ann, total: 1100, rank: 1}, {name: Bo, total: 550, rank: 2}]
    finished: true
    winners: [Ann]

- id: skull-king-sheet-with-a-shared-win
  rule: winning
  description: Equal totals share the rank and the win.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - players:
          - {name: Ann, bid: 1, won: 1}
          - {name: Bo, bid: 0, won: 0}
          - {name: Cy, bid: 1, won: 1}
    options: {schedule: [2]}
  expect:
    standings: [{total: 20, rank: 1}, {total: 20, rank: 1}, {total: 20, rank: 1}]
    finished: true
    winners: [Ann, Bo, Cy]

- id: skull-king-sheet-with-a-tie-for-second
  rule: score-sheet
  description: Players with equal totals share a rank.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - players:
          - {name: Ann, bid: 0, won: 0}
          - {name: Bo, bid: 1, won: 1}
          - {name: Cy, bid: 0, won: 0}
  expect: {standings: [{name: Bo, total: 20, rank: 1}, {total: 10, rank: 2}, {total: 10, rank: 2}]}

- id: skull-king-sheet-follows-the-schedule
  rule: score-sheet
  description: A round's cards default to the schedule's.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 9, won: 9}]}
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 7, won: 7}]}
    options: {schedule: [9, 7, 5]}
  expect:
    rounds:
      - {players: [{points: 90, total: 90}, {points: 180, total: 180}]}
      - {players: [{points: 70, total: 160}, {points: 140, total: 320}]}
    finished: false

- id: skull-king-sheet-round-names-its-cards
  rule: score-sheet
  description: A round's own cards_dealt overrides the schedule.
  path: /v1/skull-king/sheet
  request:
    rounds: [{cards_dealt: 5, players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 5, won: 5}]}]
  expect: {rounds: [{players: [{points: 50, total: 50}, {points: 100, total: 100}]}], warnings: []}

- id: skull-king-sheet-caps-the-deal
  rule: score-sheet
  description: With eight players a round of 9 deals 8, so a zero bid is worth 80.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - players:
          - {name: Ann, bid: 8, won: 8}
          - {name: Bo, bid: 0, won: 0}
          - {name: Cy, bid: 0, won: 0}
          - {name: Di, bid: 0, won: 0}
          - {name: Ed, bid: 0, won: 0}
          - {name: Flo, bid: 0, won: 0}
          - {name: Gus, bid: 0, won: 0}
          - {name: Hal, bid: 0, won: 0}
    options: {edition: "2021", schedule: [9]}
  expect:
    rounds:
      - players:
          - {points: 160}
          - {points: 80}
          - {points: 80}
          - {points: 80}
          - {points: 80}
          - {points: 80}
          - {points: 80}
          - {points: 80}
    warnings: []

- id: skull-king-sheet-matches-lines-by-name
  rule: score-sheet
  description: A round may list the players in another order.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Bo, bid: 2, won: 2}, {name: Ann, bid: 1, won: 0}]}
  expect: {standings: [{name: Bo, total: 50, rank: 1}, {name: Ann, total: 10, rank: 2}]}

- id: skull-king-sheet-with-a-warning
  rule: score-sheet
  description: A suspicious round is scored, with its warning.
  path: /v1/skull-king/sheet
  request: {rounds: [{players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1, won: 1}]}]}
  expect:
    rounds:
      - players: [{points: 20, total: 20}, {points: 20, total: 20}]
        warnings: [{code: tricks-do-not-add-up}]
    warnings: [{code: tricks-do-not-add-up}]

- id: skull-king-sheet-under-rascal-scoring
  rule: rascal-scoring
  description: A sheet uses the chosen scoring.
  path: /v1/skull-king/sheet
  request:
    rounds: [{players: [{name: Ann, bid: 1, won: 1, cannonball: true}, {name: Bo, bid: 1, won: 0}]}]
    options: {scoring: rascal, cannonball: true}
  expect:
    rounds: [{players: [{points: 15, total: 15}, {points: 5, total: 5}]}]
    options: {scoring: rascal, cannonball: true}

- id: skull-king-sheet-with-an-open-round
  rule: score-sheet
  description: A round that lacks some tricks is not scored, and the rounds after it count.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 2, won: 2}, {name: Bo, bid: 1, won: null}]}
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 3, won: 3}]}
    options: {schedule: [1, 2, 3]}
  expect:
    standings: [{name: Bo, total: 70}, {name: Ann, total: 50}]
    open_rounds: [{round: 2, cards_dealt: 2}]
    finished: false

- id: skull-king-open-round-is-a-warning
  rule: score-sheet
  description: A round with only its bids in gets a warning.
  path: /v1/skull-king/sheet
  request: {rounds: [{players: [{name: Ann, bid: 1}, {name: Bo, bid: 0}]}]}
  expect: {rounds: [], open_rounds: [{round: 1}], warnings: [{code: round-not-finished}]}

- id: skull-king-sheet-guest-who-left-cannot-win
  rule: score-sheet
  description: A player who has left keeps the total, and ranks below all who stayed.
  path: /v1/skull-king/sheet
  request:
    players: [{name: Cy, leaves_after: 1}]
    rounds:
      - players:
          - {name: Ann, bid: 1, won: 0}
          - {name: Bo, bid: 2, won: 0}
          - {name: Cy, bid: 3, won: 3}
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}
    options: {schedule: [3, 1]}
  expect:
    standings:
      - {name: Ann, total: 10, rank: 1}
      - {name: Bo, total: -10, rank: 2}
      - {name: Cy, total: 60, rank: 3}
    winners: [Ann]

- id: skull-king-sheet-late-guest-with-a-starting-score
  rule: score-sheet
  description: A starting score is kept on a missed bid.
  path: /v1/skull-king/sheet
  request:
    players: [{name: Cy, joins_at: 2, starting_score: 30}]
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}
      - players:
          - {name: Ann, bid: 2, won: 2}
          - {name: Bo, bid: 0, won: 0}
          - {name: Cy, bid: 1, won: 0}
  expect:
    standings: [{name: Ann, total: 60}, {name: Bo, total: 30}, {name: Cy, total: 20}]

- id: skull-king-no-warning-outside-a-guests-stay
  rule: score-sheet
  description: A player is not missing from a round before joining or after leaving.
  path: /v1/skull-king/sheet
  request:
    players: [{name: Bo, leaves_after: 1}, {name: Cy, joins_at: 2}]
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}
      - {players: [{name: Ann, bid: 2, won: 2}, {name: Cy, bid: 0, won: 0}]}
  expect: {warnings: []}

- id: skull-king-round-with-its-own-options
  rule: score-sheet
  description: A round's own options replace the sheet's, for that round alone.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - options: {scoring: rascal}
        players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1, won: 0}]
      - {players: [{name: Ann, bid: 2, won: 2}, {name: Bo, bid: 1, won: 0}]}
  expect: {standings: [{name: Ann, total: 50}, {name: Bo, total: -5}]}

- id: skull-king-sheet-line-is-itemised
  rule: score-sheet
  description: A line's bonus points hold its alliance and its wager.
  path: /v1/skull-king/sheet
  request:
    rounds:
      - players:
          - {name: Ann, bid: 2, won: 2, bonus: 10, wager: 10}
          - {name: Bo, bid: 0, won: 0, allies: [Ann]}
    options: {loot: true, pirate_abilities: true, schedule: [2]}
  expect:
    rounds:
      - cards_dealt: 2
        players:
          - {bid_points: 40, bonus_points: 40, alliance_points: 20, wager_points: 10, points: 80}
          - {bid_points: 20, bonus_points: 20, alliance_points: 20, wager_points: 0, total: 40}

- id: skull-king-sheet-ended-early
  rule: winning
  description: A game that is ended early is finished as it stands.
  path: /v1/skull-king/sheet
  request:
    rounds: [{players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 0, won: 0}]}]
    ended: true
  expect: {finished: true, winners: [Ann]}

- id: skull-king-adjustment-counts-on-a-miss
  rule: score-sheet
  description: An adjustment counts whatever the bid, where a bonus is lost.
  path: /v1/skull-king/score
  request: {cards_dealt: 3, players: [{bid: 1, won: 2, bonus: 10, adjustment: 30}]}
  expect: {players: [{points: 20}]}

- id: skull-king-changed-bid-is-scored
  rule: score-sheet
  description: Harry's change is added to the bid as first made.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{bid: 0, won: 1, bid_change: 1}]
    options: {pirate_abilities: true}
  expect: {players: [{points: 20}]}

- id: skull-king-sheet-tie-needs-an-extra-round
  rule: extra-round
  description: In 2024 a tied lead after the last round leaves the game unfinished.
  path: /v1/skull-king/sheet
  request:
    rounds: [{players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1, won: 1}]}]
    options: {edition: "2024", schedule: [2]}
  expect: {finished: false, winners: []}

- id: skull-king-sheet-extra-round-breaks-the-tie
  rule: extra-round
  description: The extra round deals as many cards as the last.
  needs: [our-rulings]
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1, won: 1}]}
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 2, won: 2}]}
    options: {edition: "2024", schedule: [2]}
  expect:
    standings: [{name: Bo, total: 60}, {name: Ann, total: 40}]
    winners: [Bo]

- id: skull-king-extra-round-draws-no-warning
  rule: extra-round
  description: A round that breaks a tie is not past the schedule.
  needs: [our-rulings]
  path: /v1/skull-king/sheet
  request:
    rounds:
      - {players: [{name: Ann, bid: 1, won: 1}, {name: Bo, bid: 1, won: 1}]}
      - {players: [{name: Ann, bid: 0, won: 0}, {name: Bo, bid: 2, won: 2}]}
    options: {edition: "2024", schedule: [2]}
  expect: {warnings: []}

- id: skull-king-stingray-explains-one-trick
  rule: score-sheet
  description: The Stingray explains one missing trick.
  path: /v1/skull-king/score
  request:
    cards_dealt: 3
    players: [{bid: 1, won: 1}, {bid: 1, won: 1}]
    options: {stingray: true}
  expect: {warnings: []}

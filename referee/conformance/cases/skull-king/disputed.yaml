# Where readers of the rulebooks differ.

- id: skull-king-tigress-walks-with-the-option
  rule: plank
  description: With the option, the Tigress played as a pirate walks the plank.
  path: /v1/skull-king/trick
  request:
    cards: [tigress-pirate, plank, green-5]
    options: {walk_the_plank: true, plank_takes_tigress: true}
  expect: {winner_index: 2, plank_index: 0}

- id: skull-king-tigress-stays-without-the-option
  rule: plank
  description: Without the option, the Tigress stays in the trick and wins it.
  needs: [our-rulings]
  path: /v1/skull-king/trick
  request:
    cards: [tigress-pirate, plank, green-5]
    options: {walk_the_plank: true, plank_takes_tigress: false}
  expect: {winner_index: 0, plank_index: null}

- id: skull-king-escaping-tigress-never-walks
  rule: plank
  description: Played as an escape, the Tigress is no pirate, so does not walk even with the option.
  path: /v1/skull-king/trick
  request:
    cards: [tigress-escape, plank, escape]
    options: {walk_the_plank: true, plank_takes_tigress: true}
  expect: {winner_index: 0, plank_index: null}

- id: skull-king-tigress-who-walked-earns-nothing
  rule: plank
  description: The Tigress may be chosen over another pirate, and the Skull King then gets 30, not 60.
  path: /v1/skull-king/trick
  request:
    cards: [pirate, tigress-pirate, skull-king, plank]
    plank_index: 1
    options: {walk_the_plank: true, plank_takes_tigress: true}
  expect: {winner_index: 2, plank_index: 1, bonus: 30}

- id: skull-king-last-leader-follows-graybeard-by-option
  rule: graybeard
  description: Ann led the round and Bo the last trick. Graybeard has led this one, and Bo is next.
  needs: [our-rulings]
  path: /v1/skull-king/judge
  request:
    state:
      options: {graybeard: true, graybeard_follower: last-leader}
      round: 3
      leader: Graybeard
      trick: [yellow-5]
      history:
        - {leader: Ann, cards: [green-1, green-2, green-3]}
        - {leader: Bo, cards: [green-4, green-9, green-5]}
      players:
        - {name: Ann, bid: 0, hand: [yellow-1]}
        - {name: Bo, bid: 1, won: 1, hand: [yellow-2]}
      graybeard: {hand: [], won: 1}
    move: {type: play, player: Bo, card: yellow-2}
  expect: {legal: true}

- id: skull-king-round-leader-follows-graybeard
  rule: graybeard
  description: With round-leader, Ann follows Graybeard since she led the round, though Bo led last.
  path: /v1/skull-king/judge
  request:
    state:
      options: {graybeard: true, graybeard_follower: round-leader}
      round: 3
      leader: Graybeard
      trick: [yellow-5]
      history:
        - {leader: Ann, cards: [green-1, green-2, green-3]}
        - {leader: Bo, cards: [green-4, green-9, green-5]}
      players:
        - {name: Ann, bid: 0, hand: [yellow-1]}
        - {name: Bo, bid: 1, won: 1, hand: [yellow-2]}
      graybeard: {hand: [], won: 1}
    move: {type: play, player: Ann, card: yellow-1}
  expect: {legal: true}

- id: skull-king-last-leader-waits-for-the-round-leader
  rule: graybeard
  description: With round-leader, Bo may not follow Graybeard, though he led the last trick.
  path: /v1/skull-king/judge
  request:
    state:
      options: {graybeard: true, graybeard_follower: round-leader}
      round: 3
      leader: Graybeard
      trick: [yellow-5]
      history:
        - {leader: Ann, cards: [green-1, green-2, green-3]}
        - {leader: Bo, cards: [green-4, green-9, green-5]}
      players:
        - {name: Ann, bid: 0, hand: [yellow-1]}
        - {name: Bo, bid: 1, won: 1, hand: [yellow-2]}
      graybeard: {hand: [], won: 1}
    move: {type: play, player: Bo, card: yellow-2}
  expect: {legal: false, violation: {code: not-your-turn}}

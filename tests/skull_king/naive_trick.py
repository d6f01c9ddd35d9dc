"""The trick rules stated a second time, from the rules alone and as plainly as possible.

It shares nothing with the engine, not even the table of editions, so that a fault has to be made
twice to go unseen.
"""

EDITIONS = {
    "2013": {
        "highest_number": 13,
        "lead_after_character": "next-number",
        "king_takes": "all-and-tigress",
        "mermaid_takes_king": 50,
        "pirate_takes_mermaid": 0,
    },
    "2018": {
        "highest_number": 14,
        "lead_after_character": "none",
        "king_takes": "earlier-pirates",
        "mermaid_takes_king": 50,
        "pirate_takes_mermaid": 0,
    },
    "2021": {
        "highest_number": 14,
        "lead_after_character": "none",
        "king_takes": "all-pirates",
        "mermaid_takes_king": 40,
        "pirate_takes_mermaid": 20,
    },
}

SUITS = ("green", "yellow", "purple", "black")
SUIT = {f"{suit}-{number}": suit for suit in SUITS for number in range(1, 15)}
NUMBER = {f"{suit}-{number}": number for suit in SUITS for number in range(1, 15)}
NAMED_PIRATES = ("pirate-rosie", "pirate-bendt", "pirate-rascal", "pirate-juanita", "pirate-harry")
PIRATES = ("pirate", "tigress-pirate", *NAMED_PIRATES)
ESCAPES = ("escape", "tigress-escape", "loot")
MONSTERS = ("kraken", "white-whale")


def lead_suit(cards, rules):
    others = [card for card in cards if card not in ESCAPES]
    if not others or others[0] in MONSTERS:
        return None
    if others[0] in SUIT:
        return SUIT[others[0]]
    if rules["lead_after_character"] == "next-number":
        for card in others:
            if card in SUIT:
                return SUIT[card]
    return None


def highest(cards, suits):
    """Where the highest number of these suits lies, and the first of equals."""
    best = None
    for index, card in enumerate(cards):
        if SUIT.get(card) in suits and (best is None or NUMBER[card] > NUMBER[cards[best]]):
            best = index
    return best


def winner_without_monsters(cards, rules):
    if "skull-king" in cards and "mermaid" in cards:
        return cards.index("mermaid")
    if "skull-king" in cards:
        return cards.index("skull-king")
    for index, card in enumerate(cards):
        if card in PIRATES:
            return index
    if "mermaid" in cards:
        return cards.index("mermaid")
    black = highest(cards, ["black"])
    if black is not None:
        return black
    suit = lead_suit(cards, rules)
    if suit is not None:
        return highest(cards, [suit])
    return 0


def winner_and_next_leader(cards, rules):
    monsters = [card for card in cards if card in MONSTERS]
    if not monsters:
        winner = winner_without_monsters(cards, rules)
        return winner, winner
    if monsters[-1] == "white-whale":
        winner = highest(cards, SUITS)
        if winner is None:
            return None, cards.index("white-whale")
        return winner, winner
    if rules["kraken_lead"] == "next-seat":
        return None, (cards.index("kraken") + 1) % len(cards)
    as_escapes = ["escape" if card in MONSTERS else card for card in cards]
    return None, winner_without_monsters(as_escapes, rules)


def bonuses(cards, winner, rules):
    """Each card that earns the winner something, with its points."""
    if winner is None:
        return []
    earned = []
    for index, card in enumerate(cards):
        if card in ("green-14", "yellow-14", "purple-14"):
            earned.append((card, 10))
        if card == "black-14":
            earned.append((card, 20))
        if card == "skull-king" and cards[winner] == "mermaid":
            earned.append((card, rules["mermaid_takes_king"]))
        if card == "mermaid" and cards[winner] in PIRATES:
            earned.append((card, rules["pirate_takes_mermaid"]))
        if cards[winner] == "skull-king":
            if card in PIRATES and (index < winner or rules["king_takes"] != "earlier-pirates"):
                earned.append((card, 30))
            if card == "tigress-escape" and rules["king_takes"] == "all-and-tigress":
                earned.append((card, 30))
    return sorted((card, points) for card, points in earned if points)


def naive_result(cards, rules):
    """`rules` is one of `EDITIONS`, with `kraken_lead` added."""
    winner, next_leader = winner_and_next_leader(cards, rules)
    earned = bonuses(cards, winner, rules)
    return {
        "lead_suit": lead_suit(cards, rules),
        "winner_index": winner,
        "winning_card": None if winner is None else cards[winner],
        "next_leader_index": next_leader,
        "bonus": sum(points for _, points in earned),
        "bonuses": earned,
    }

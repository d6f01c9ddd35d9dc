"""Random requests for Skull King's tricks and scores. Our engine refuses a few: those are lost."""

from dataclasses import fields
from random import Random

from referee.conformance.features import OUR_RULINGS
from referee.conformance.generate.table import Json, Table
from referee.skull_king import Captured
from referee.skull_king.cards import CARDS, LAST_VOLLEY
from referee.skull_king.options import cards_dealt, largest_hand, seat_count
from referee.skull_king.rules import plank
from referee.skull_king.rules.scoring import WAGERS


def _cards(table: Table, count: int, random: Random) -> list[str]:
    """A card with a rule of its own comes up far more often than it does in play."""
    deck = list(table.rules.deck.cards)
    weights = [4 if CARDS[card].bonus or not CARDS[card].suit else 1 for card in deck]
    cards = []
    for _ in range(count):
        (index,) = random.choices(range(len(deck)), weights)
        cards.append(deck.pop(index))
        del weights[index]
    return cards


def _played(cards: list[str], random: Random) -> list[str]:
    return [random.choice(CARDS[card].played_as) for card in cards]


def trick(table: Table, random: Random) -> Json:
    seats, names = seat_count(table.rules, len(table.names)), table.names
    *cards, spare = _played(_cards(table, seats + 1, random), random)
    request = table.request("trick")
    if seats == len(names) and random.random() < 0.3:
        request["players"] = list(names)
    if LAST_VOLLEY in cards:
        if "players" in request:
            request["players"].append(names[cards.index(LAST_VOLLEY)])
        cards.append(spare)
    if len(pirates := plank.candidates(cards, table.rules)) > 1:
        request["plank_index"] = random.choice(pirates)
    return {"cards": cards, **request}


def playable(table: Table, random: Random) -> Json:
    played = random.randrange(len(table.names))
    cards = _cards(table, played + random.randint(1, 6), random)
    return table.request("playable", hand=cards[played:], trick=_played(cards[:played], random))


def _lines(table: Table, names: list[str], dealt: int, random: Random) -> list[Json]:
    winners = random.choices(names, k=dealt)
    # Only the Expansion Pack's cards bring a bonus that is odd or below 0.
    any_bonus = not table.has.isdisjoint(["expansion", OUR_RULINGS])
    lines = []
    for name in names:
        won = winners.count(name)
        bid = min(max(won + random.choice([0, 0, 0, 0, 1, -1, 2, -3]), 0), dealt)
        sometimes: Json = {
            "adjustment": random.randint(-20, 20),
            "allies": [random.choice(winners)],
            "cannonball": True,
        }
        if won:
            sometimes |= {
                "bid_change": random.choice([by for by in (-1, 0, 1) if 0 <= bid + by <= dealt]),
                "bonus": random.randrange(-5, 65, 5) if any_bonus else random.randrange(0, 70, 10),
                "captured": {each.name: 1 for each in fields(Captured) if random.random() < 0.3},
                "wager": random.choice(WAGERS),
            }
        extras = {key: value for key, value in sometimes.items() if random.random() < 0.35}
        lines.append({"name": name, "bid": bid, "won": won, **extras})
    return lines


def score(table: Table, random: Random) -> Json:
    dealt = random.randint(1, min(10, largest_hand(table.rules, len(table.names))))
    request = table.request(
        "score", cards_dealt=dealt, players=_lines(table, table.names, dealt, random)
    )
    if "zero_bid_per" in table.options:
        request["round"] = random.randint(1, 10)
    return request


def sheet(table: Table, random: Random) -> Json:
    def now_and_then(feature: str) -> bool:
        return feature in table.has and random.random() < 0.25

    scheduled = len(table.rules.schedule)
    length = random.choice([scheduled, random.randint(1, scheduled)])
    roster = [_seat(name, length, random) for name in table.names] if now_and_then("roster") else []
    rounds: list[Json] = []
    for number in range(1, length + 1):
        names = [seat["name"] for seat in roster if _is_seated(seat, number)] or table.names
        dealt = cards_dealt(table.rules, len(names), number)
        rounds.append({"players": _lines(table, names, dealt, random)})
    if now_and_then("open-rounds"):
        random.choice(random.choice(rounds)["players"])["won"] = None
    if now_and_then("round-options"):
        random.choice(rounds)["options"] = {}
    more = {"players": roster, "ended": now_and_then("ended")}
    return table.request("sheet", rounds=rounds, **{key: more[key] for key in more if more[key]})


def _seat(name: str, rounds: int, random: Random) -> Json:
    first, last = sorted(random.choices(range(1, rounds + 1), k=2))
    seat = {"joins_at": first, "leaves_after": last, "starting_score": 10 * random.randint(-5, 9)}
    return {"name": name, **{key: value for key, value in seat.items() if random.random() < 0.25}}


def _is_seated(seat: Json, round: int) -> bool:
    return bool(seat.get("joins_at", 1) <= round <= seat.get("leaves_after", round))

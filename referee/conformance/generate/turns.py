"""Random requests for a whole turn of Coup. About a third of the turns are illegal."""

from random import Random

from referee.conformance.generate.table import Json, Table
from referee.coup.action_table import Terms, actions_for
from referee.coup.cards import INFLUENCE, deck_for

# On both sides of each cost, and of the forced coup.
_COINS = (0, 1, 2, 3, 3, 4, 5, 6, 7, 7, 8, 9, 10, 12)
# How often a part of the turn is chosen with no regard for the rules.
_CARELESS = 0.08


def turn(table: Table, random: Random) -> Json:
    def pick(fitting: list[str], anything: list[str]) -> str:
        return random.choice(fitting if fitting and random.random() > _CARELESS else anything)

    def happens(is_possible: object) -> bool:
        return random.random() < (0.5 if is_possible else _CARELESS / 2)

    def other_than(name: str) -> str:
        return pick([each for each in still_in if each != name], table.names)

    deck = deck_for(len(table.names), table.rules.inquisitor)
    players = _players(table.names, list(deck.cards), random)
    still_in = [player["name"] for player in players if player["cards"]]
    actor = pick(still_in, table.names)
    terms = _action(table, random)
    action = {"type": terms.move.type, "player": actor}
    if terms.hostile or (terms.own_cost and random.random() < 0.5):
        action["target"] = other_than(actor)
    request: Json = {"players": players, "reserve": random.randint(0, 4), "action": action}
    if happens(terms.claim):
        request["challenger"] = other_than(actor)
    if happens(terms.blocked_by):
        blocker = pick([action.get("target") or other_than(actor)], table.names)
        card = pick(list(terms.blocked_by), list(deck.copies))
        request["block"] = {"player": blocker, "card": card}
        if happens(True):
            request["block_challenger"] = other_than(blocker)
    return table.request("turn", **request)


def _players(names: list[str], deck: list[str], random: Random) -> list[Json]:
    random.shuffle(deck)
    held = [random.choice([1, 2, 2] if seat < 2 else [0, 1, 2, 2]) for seat in range(len(names))]
    random.shuffle(held)
    players = []
    for name, count in zip(names, held, strict=True):
        cards = [deck.pop() for _ in range(INFLUENCE)]
        player = {
            "name": name,
            "coins": random.choice(_COINS) if count else 0,
            "cards": cards[:count],
            "revealed": cards[count:],
            "allegiance": random.choice(["loyalist", "reformist"]),
        }
        players.append(player)
    return players


def _action(table: Table, random: Random) -> Terms:
    """One that can be blocked has the most ways to end."""
    rows = [terms for terms in actions_for(table.rules).values() if terms.is_in_play(table.rules)]
    return random.choices(rows, [3 if terms.blocked_by else 1 for terms in rows])[0]

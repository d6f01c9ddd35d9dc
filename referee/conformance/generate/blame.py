"""Names the rule behind a field of our own answer."""

from typing import Any

from referee.conformance.generate.table import Json

# For a difference in a whole game, which may come from any rule.
NO_RULE = "no-rule-named"

# The last key on the way to a field that is here gives its rule.
_RULE_OF_KEY = {
    "ally_indexes": "loot",
    "alliance_points": "loot",
    "bonus": "bonuses",
    "bonuses": "bonuses",
    "davy_jones": "davy-jones",
    "lead_suit": "lead-suit",
    "playable": "follow-suit",
    "plank_index": "plank",
    "rank": "winning",
    "wager_points": "rascal",
    "warnings": "score-sheet",
    "winners": "winning",
}


def rule_behind(route: str, request: Json, answer: Json, pointer: str) -> str:
    if answer.get("violation"):
        return str(answer["violation"]["rule"])
    if route == "turn":
        return _rule_of_turn(request, pointer.rpartition("/")[2])
    rule = {"view": "secrets", "score": "score-sheet", "sheet": "score-sheet"}.get(route, NO_RULE)
    value: Any = answer
    options: Any = answer.get("options") or answer["state"]["options"]
    for key in pointer.split("/")[1:]:
        if isinstance(value, dict):
            options = value.get("options", options)
            rule = _RULE_OF_KEY.get(key) or _rule_of(value, options) or rule
            value = value.get(key)
        elif isinstance(value, list):
            value = value[int(key)] if int(key) < len(value) else None
    return rule


def _rule_of_turn(request: Json, field: str) -> str:
    """For a legal turn. Each action has a rule of its own name."""
    if rule := {"turn": "turn-order", "winners": "winning"}.get(field):
        return rule
    if field == "influence" and (request.get("challenger") or request.get("block_challenger")):
        return "challenge"
    return "blocking" if request.get("block") else str(request["action"]["type"])


def _rule_of(part: Json, options: Json) -> str | None:
    """The rule that decided a trick, or that scored a line."""
    if "winner_index" in part:
        return str(part["reason"]["rule"])
    if "bid_points" not in part:
        return None
    if options["scoring"] == "rascal":
        return "cannonball" if part["cannonball"] else "rascal-scoring"
    return "classic-scoring" if part["bid"] else "zero-bid"

"""The codes: their order of precedence, and the rule that each points to."""

from referee.skull_king.game import GAME


def test_each_code_in_order_with_its_rule():
    assert [(each.code, each.rule.id) for each in GAME.codes] == [
        ("game-over", "no-move-after-end"),
        ("unknown-player", "seats"),
        ("wrong-phase", "round-order"),
        ("not-your-turn", "turn-order"),
        ("already-bid", "bidding"),
        ("bid-out-of-range", "bidding"),
        ("not-in-this-variant", "cannonball"),
        ("invalid-target", "rosie"),
        ("invalid-wager", "rascal"),
        ("wrong-card-count", "card-count"),
        ("tigress-undeclared", "tigress"),
        ("card-not-in-hand", "card-in-hand"),
        ("card-not-available", "card-supply"),
        ("graybeard-must-escape", "graybeard"),
        ("must-follow-suit", "follow-suit"),
        ("revoke", "revoke"),
    ]

"""A rule's text is true at the table that it is worded for."""

import random

import pytest

from referee import coup, skull_king
from referee.core.errors import InvalidRequest
from referee.core.messages import ENGLISH
from referee.core.options import settings_of
from referee.coup.cards import deck_for
from referee.coup.game import GAME as COUP
from referee.skull_king.game import GAME as SKULL_KING


def text(game, id, **options):
    (rule,) = [rule for rule in game.rules if rule.id == id]
    return str(rule.text_for(game.options(**options)))


def random_options(game, count):
    rng, settings = random.Random(1), settings_of(game.options)
    values = {name: list(each.choices or [False, True]) for name, each in settings.items()}
    names = [name for name, each in settings.items() if each.type in ("boolean", "choice")]
    for _ in range(count):
        try:
            yield game.options(**{name: rng.choice(values[name]) for name in names})
        except InvalidRequest:
            continue


@pytest.mark.parametrize(
    ("id", "options", "said", "unsaid"),
    [
        ("white-whale", {"edition": "2021"}, "the Whale's player leads", "would have won"),
        ("white-whale", {"edition": "2024"}, "would have won", "Whale's player"),
        ("kraken", {"kraken_lead": "next-seat"}, "The seat after", "would have won"),
        ("bonuses", {"black_fourteen_points": 7, "king_takes_pirate": 9}, "7 for the black", "30"),
        ("bonuses", {"edition": "2013"}, "earns 50 for taking the Skull King", "14"),
        ("bonuses", {}, "30 for each pirate played before him", "mermaid"),
        ("loot", {"loot_points": 35}, "each gets 35", "20"),
        ("classic-scoring", {"trick_points": 5, "miss_points": 3}, "scores 5 a trick", "10"),
        ("zero-bid", {"zero_bid_points": 50, "zero_bid_per": "bid"}, "loses 50", "card"),
        ("winning", {"edition": "2024"}, "played off", "share"),
        ("harry", {"rascal_after_last_trick": True}, "last trick too", "only ability"),
        ("plank", {"plank_takes_tigress": True}, "Tigress can walk", "cannot"),
    ],
)
def test_a_text_has_the_tables_figures_and_choices(id, options, said, unsaid):
    assert said in text(SKULL_KING, id, **options)
    assert unsaid not in text(SKULL_KING, id, **options)


def test_coups_set_up_gives_the_deck_for_every_number_of_players():
    assert "4 of each for seven or eight, and 5 of each for nine or ten" in text(COUP, "set-up")
    assert "3 of each" not in text(COUP, "set-up", two_player_draft=True)


@pytest.mark.parametrize("game", [SKULL_KING, COUP], ids=["skull-king", "coup"])
def test_a_rule_in_play_names_no_card_that_is_out_of_the_game(game):
    for options in random_options(game, 150):
        if isinstance(options, coup.Options):
            out = set(game.cards) - set(deck_for(2, options.inquisitor).cards)
        else:
            assert isinstance(options, skull_king.Options)
            # Named pirates replace the plain ones, and are pirates still.
            out = set(game.cards) - set(options.deck.cards) - {"pirate"}
        names = {ENGLISH.term("card", card) for card in out}
        for rule in game.rules:
            said = str(rule.text_for(options))
            assert said.endswith(".")
            if rule.is_in_play(options):
                assert [name for name in names if name in said] == [], (rule.id, options)

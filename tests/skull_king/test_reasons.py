"""A trick's reason is true of its ruling, and settles the point in dispute."""

import os
import random

import pytest

from referee.core.messages import Message
from referee.skull_king import Options, trick_result
from referee.skull_king.options import PACK
from referee.skull_king.rules.bonus_notes import conditions, unpaid
from referee.skull_king.rules.trick import plays_of
from tests.skull_king import naive_trick as naive
from tests.skull_king.tables import NAMES, cards, ruling_on, table
from tests.skull_king.test_naive_agreement import can_be_played, seatings

EVERY_CARD = dict.fromkeys((*PACK, "mermaids", "loot", "kraken", "white_whale"), True)
IN_PRINT = Options(edition="2024", **EVERY_CARD)
TRICKS = 40_000 if os.environ.get("REFEREE_FULL_CHECKS") else 1_500
DECK = [
    *cards("green-3 green-8 green-8-extra yellow-9 yellow-3 black-2 black-14 wild-15-green"),
    *cards("escape loot pirate mermaid") * 2,
    *cards("pirate pirate-mary tigress-pirate tigress-escape skull-king first-mate"),
    *cards("kraken white-whale stingray davy-jones plank last-volley"),
]
# The sentences that can open the case for each rule.
SENTENCES_OF = {
    "mermaid-takes-king": {"mermaid-takes"},
    "first-mate-taken": {"mermaid-takes"},
    "skull-king-wins": {"skull-king"},
    "first-mate-wins": {"first-mate"},
    "pirate-wins": {"pirate", "only-pirate", "pirate-left"},
    "mermaid-wins": {"mermaid"},
    "trump-wins": {"trump"},
    "lead-suit-wins": {"lead-suit", "own-suit"},
    "all-escapes": {"all-escapes"},
    "no-winning-card": {"no-winning-card"},
    "kraken": {"kraken"},
    "white-whale": {"white-whale", "white-whale-no-number"},
    "stingray": {"stingray", "stingray-escapes", "stingray-no-number", "no-winning-card"},
}


def sentences(message):
    """Each sentence's id and values, in order."""
    if message.phrase.id == "two-sentences":
        return sentences(message.values["first"]) | sentences(message.values["second"])
    return {message.phrase.id.removeprefix("why:"): message.values}


def deciding_rule(left, winner):
    """From the naive rules' winner, and the cards that are still in the trick."""
    if monsters := [card for card in left if card in naive.MONSTERS]:
        return monsters[-1]
    if winner == "mermaid" and "skull-king" in left:
        return "mermaid-takes-king"
    if winner == "mermaid" and "first-mate" in left:
        return "first-mate-taken"
    if winner in naive.SUIT:
        return "trump-wins" if naive.SUIT[winner] == "black" else "lead-suit-wins"
    if winner in naive.ESCAPES or winner is None:
        return "all-escapes" if winner else "no-winning-card"
    return "pirate-wins" if winner in naive.PIRATES else f"{winner}-wins"


def place_of(card, trick, players):
    """The one card of the trick that a sentence's value can mean."""
    if not isinstance(card, Message):
        assert trick.count(card) == 1
        return trick.index(card)
    said = card.values
    if players is None:
        assert trick[said["number"] - 1] == said["card"]
        return said["number"] - 1
    return list(zip(trick, players, strict=True)).index((said["card"], said["player"]))


def check_reason(trick, seats, players, walker, options, rules):
    expected = naive.naive_result(trick, seats, rules, walker)
    reason = trick_result(trick, players, options, walker).reason
    said = sentences(reason.sentence)
    monsters = [card for card in trick if card in naive.MONSTERS]
    gone = [walker, *(trick.index(card) for card in monsters if "davy-jones" in trick)]
    left = [card for index, card in enumerate(trick) if index not in gone]

    # The verdict, and the rule that decided.
    verdict, winner = next(iter(said.values())), expected["winner_index"]
    if players:
        assert verdict["player"] == NAMES[expected["next_leader"]]
    else:
        best = place_of(verdict["card"], trick, None)
        assert seats[best] == expected["next_leader"]
    assert ("wins" in next(iter(said))) == (winner is not None)
    assert reason.rule == deciding_rule(left, expected["winning_card"])
    deciding = [id for id in said if any(id in ids for ids in SENTENCES_OF.values())]
    assert deciding[0] in SENTENCES_OF[reason.rule]

    # Who would have won leads, and a suit that is named is that of the best card.
    for id in ("as-escapes", "without-monsters"):
        if id in said:
            winner = place_of(said[id]["card"], trick, players)
            assert seats[winner] == expected["next_leader"]
    if expected["winner_index"] is None:
        assert said.keys() & {"as-escapes", "without-monsters", "next-seat", "monster-leads"} or (
            "leads-again" in said and expected["next_leader"] == 0
        )
    for id, values in said.items():
        if "suit" in values:
            assert values["suit"] == naive.SUIT[trick[winner]]
            assert (id == "lead-suit") == (expected["lead_suit"] is not None)
    assert ("lead-is-gone" in said) == ("own-suit" in said)

    # Every card that acted, and none that did not.
    assert walker == (place_of(said["plank"]["card"], trick, players) if "plank" in said else None)
    assert ("plank" in trick) == bool(said.keys() & {"plank", "cannot-walk", "no-one-walks"})
    assert said.get("davy-jones", {}).get("cards", []) == [c for c in monsters if c not in left]
    *outdone, last = [card for card in monsters if card in left] or [None]
    assert said.get("last-monster", {}).get("cards", []) == outdone
    assert said.get("last-monster", {"card": last})["card"] == last
    if "mermaid-takes" in said:
        taken = [card for card in left if card in ("skull-king", "first-mate")]
        assert said["mermaid-takes"]["cards"] == taken
        assert ("despite-pirates" in said) == any(card in naive.PIRATES for card in left)
    second_card_by = players[-1] if players and seats[-1] in seats[:-1] else None
    assert said.get("second-card", {}).get("player") == second_card_by
    assert "None" not in reason.message


@pytest.mark.parametrize("edition", naive.EDITIONS)
@pytest.mark.parametrize("kraken_lead", ["would-have-won", "next-seat"])
def test_a_reason_is_true_of_its_ruling(edition, kraken_lead):
    chosen = {"highest_number": 14, "kraken_lead": kraken_lead}
    options = Options(edition=edition, **chosen, **EVERY_CARD)
    rules, rng = naive.EDITIONS[edition] | chosen, random.Random(edition + kraken_lead)
    for _ in range(TRICKS):
        trick = rng.sample(DECK, rng.randint(2, 5))
        if not can_be_played(trick, rules):
            continue
        walker, seats = rng.choice(naive.plank_choices(trick)), rng.choice(list(seatings(trick)))
        is_named = seats[-1] in seats[:-1] or rng.random() < 0.5
        players = [NAMES[seat] for seat in seats] if is_named else None
        check_reason(trick, seats, players, walker, options, rules)


@pytest.mark.parametrize(
    ("trick", "players", "words"),
    [
        ("escape white-whale pirate", "", "Without the White Whale, the pirate would have won."),
        ("kraken green-3 davy-jones yellow-9", "", "is gone, so the first number's suit wins."),
        ("pirate plank green-5 yellow-9", "", "The yellow 9 is of another suit"),
        ("pirate pirate plank", "Ann Bo Cy", "The pirate played by Ann walks the plank."),
        ("pirate pirate plank", "", "The pirate (card 2) wins. It is the first pirate left"),
        ("tigress-pirate plank green-5", "", "The Tigress cannot walk the plank."),
        ("last-volley green-2 green-9", "Ann Bo Ann", "Ann played the Last Volley, so had a"),
        ("last-volley green-2 green-9", "", "If the green 9 is the Last Volley's second card"),
        ("green-2 kraken white-whale", "", "acts: the White Whale, and not the Kraken."),
        ("green-2 black-1 kraken", "", "as an escape, the black 1 would have won."),
        ("green-8 green-8-extra", "", "Of equal numbers, the first"),
        ("tigress-escape pirate", "", "The Tigress was played as an escape."),
        ("skull-king green-1 white-whale", "", "The Skull King has no number"),
        ("plank escape", "", "The plank never wins a trick."),
        ("pirate first-mate mermaid", "", "takes the First Mate. In such a trick a mermaid beats"),
    ],
)
def test_a_reason_settles_the_point_in_dispute(trick, players, words):
    walker = 0 if trick.startswith("pirate pirate") else None
    assert (
        words in trick_result(cards(trick), cards(players) or None, IN_PRINT, walker).reason.message
    )


def test_a_reason_names_the_next_leader_when_the_volleys_player_sits_out():
    hands = "last-volley green-9", "kraken green-2", "green-1 green-3"
    state = table(2, *hands, last_volley=True, kraken=True)
    trick = ruling_on(state, "Ann last-volley, Bo kraken, Cy green-1, Ann green-9").trick
    assert trick.next_leader == "Bo"
    assert trick.reason.message.startswith("No one wins, and Bo leads next.")
    assert "Ann sits out the last trick" in trick.reason.message


@pytest.mark.parametrize(
    ("last", "why"),
    [
        ("kraken", "The Kraken destroys the trick."),
        ("white-whale", "With the White Whale only a number can win, and there is none."),
        (
            "plank",
            "The pirate walks the plank. There is no card left in the trick that can win it.",
        ),
    ],
)
def test_no_one_is_said_to_lead_after_a_rounds_last_trick(last, why):
    ruling = ruling_on(table(1, "pirate", last, **EVERY_CARD), f"Ann pirate, Bo {last}")
    verdict = "No one wins the round's last trick."
    assert ruling.trick.reason.message == f"{verdict} {why}"
    assert verdict in [str(event.sentence) for event in ruling.events]


def notes(trick, players, options):
    played, players = cards(trick), cards(players) or None
    result = trick_result(played, players, options)
    plays = plays_of(played, players or [None] * len(played))
    found = (*conditions(plays, result, options), *unpaid(plays, result, options))
    return [str(each.message) for each in found]


def test_the_notes_say_which_loot_makes_an_alliance_and_which_none():
    assert notes("loot escape loot", "Ann Bo Cy", IN_PRINT) == [
        "Cy played Loot, and is allied with Ann. Each gets 20 if both bids are exact.",
        "The Loot played by Ann makes no alliance: it won the trick itself.",
    ]
    allied, not_allied = notes("loot escape loot", "", IN_PRINT)
    assert "(card 3) is allied" in allied
    assert "(card 1) makes no alliance" in not_allied


def test_the_notes_promise_graybeard_nothing():
    assert notes("loot black-14", "Ann Graybeard", Options(graybeard=True, loot=True)) == [
        "Graybeard does not score, so his bonus goes to no one.",
        "The Loot makes no alliance: Graybeard does not bid.",
    ]

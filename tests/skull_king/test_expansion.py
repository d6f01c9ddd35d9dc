"""The Expansion Pack in a game. The conformance cases and the naive rules cover single tricks."""

import hmac
from dataclasses import replace
from functools import partial

import pytest

from referee.skull_king import (
    ChooseLeader,
    Deal,
    Decline,
    Discard,
    FirstMate,
    Force,
    Forced,
    ImpossibleState,
    InvalidRequest,
    Options,
    Plank,
    Play,
    Player,
    State,
    Trick,
    judge,
    trick_result,
    view_for,
)
from referee.skull_king.options import PACK
from tests.skull_king.tables import (
    ANY,
    after,
    cards,
    events,
    fault,
    offered,
    offered_cards,
    refused,
    ruling_on,
    seat,
    table,
    waiting,
)

ALL = dict.fromkeys((*PACK, "mermaids", "loot", "kraken", "white_whale"), True)
ABILITIES = ALL | {"pirate_abilities": True}
WON = seat(won=1)


def test_with_every_card_the_deck_has_93_and_the_released_ones_come_first():
    deck = Options(**ALL).deck.cards
    assert len(deck) == 93
    assert deck[:74] == Options(edition="2021", loot=True, kraken=True, white_whale=True).deck.cards


@pytest.mark.parametrize(
    ("trick", "changed_by", "words"),
    [
        ("green-1 green-2", [], "lead suit"),
        ("green-1 kraken stingray", ["stingray"], "With the Stingray"),
        ("escape stingray", ["stingray"], "the first escape wins"),
        ("pirate stingray", ["stingray"], "no character can win"),
        ("pirate plank kraken davy-jones green-1", ["plank", "davy-jones"], "takes the Kraken"),
        ("pirate plank white-whale", ["plank", "white-whale"], "The pirate walks the plank"),
        ("green-1 plank davy-jones", [], "lead suit"),
    ],
)
def test_a_reason_names_the_cards_that_changed_the_trick(trick, changed_by, words):
    reason = trick_result(cards(trick), None, Options(**ALL)).reason
    assert (reason.changed_by, words in reason.message) == (changed_by, True)


def test_the_plank_waits_for_a_choice_and_no_one_is_winning_meanwhile():
    state = table(2, ANY, ANY, ANY, ANY, **ALL)
    state = after(state, "Ann pirate, Bo plank, Cy pirate-mary, Di tigress-pirate")
    assert (waiting(state), state.winning) == (("plank", "Bo"), None)
    assert offered(state) == {Plank("Bo", 0), Plank("Bo", 2)}
    assert "Tigress" in refused(state, Plank("Bo", 3), "invalid-target", index=3, indexes=[0, 2])
    assert "Tigress" not in refused(
        state, Plank("Bo", 9), "invalid-target", index=9, indexes=[0, 2]
    )
    ruling = ruling_on(state, Plank("Bo", 0))
    assert events(ruling) == [
        ("plank-walked", "Ann", "pirate", 0),
        ("trick-won", "Cy", "pirate-mary", 0),
    ]
    assert ruling.state.history[0].plank_index == 0


def test_the_skull_king_is_winning_whichever_pirate_walks():
    state = table(1, *[ANY] * 5, trick="pirate plank pirate skull-king", **ALL)
    assert state.winning == "Di"


def test_davy_jones_pays_his_own_player_but_never_graybeard():
    ruling = ruling_on(
        table(2, ANY, ANY, ANY, **ALL), "Ann kraken, Bo davy-jones, Cy green-8-extra"
    )
    assert ("sea-monsters-taken", "Bo", 20) in events(ruling)
    assert [(each.bonus, each.exact_bonus) for each in ruling.state.players] == [
        (0, 0),
        (20, 20),
        (5, 5),
    ]
    state = table(2, ANY, ANY, graybeard=True, kraken=True, davy_jones=True)
    ruling = ruling_on(state, "Ann kraken, Graybeard davy-jones, Bo green-1")
    assert [each.bonus for each in ruling.state.players] == [0, 0]


def test_the_forced_card_is_drawn_as_the_manual_says():
    hand = ["green-2", "yellow-1", "escape"]  # In the deck's order.
    for seed in "abcdef":
        state = table(4, ANY, "escape yellow-1 green-2 green-1", seed=seed, **ABILITIES)
        state = after(state, "Ann pirate-mary, Bo green-1", Force("Ann", "Bo"))
        word = int.from_bytes(hmac.digest(seed.encode(), b"round/1/force/0", "sha256")[:4])
        assert state.forced == Forced("Bo", 2, hand[word % 3])
        assert [view_for(state, name).forced.card for name in ("Ann", None)] == [None, None]
        assert view_for(state, "Bo").forced == state.forced


def test_a_forced_card_that_is_unknown_stays_so_even_with_a_seed():
    state = table(2, ANY, ANY, seed="a", **ABILITIES)
    state = after(state, "Ann pirate-mary, Bo escape", Force("Ann", "Bo"), "Ann green-1")
    assert state.forced == Forced("Bo", 2, None)
    assert ruling_on(state, "Bo yellow-1").unverified == ["card-in-hand", "mary"]


def test_after_a_forced_volley_the_second_card_is_free_and_shows_a_void():
    forced = Forced("Bo", card="last-volley")
    state = table(5, WON, "last-volley ? ? ?", forced=forced, trick="green-1", **ABILITIES)
    assert offered_cards(state) == {"last-volley"}
    state = after(state, "Bo last-volley, Bo yellow-1, Ann black-1")
    refused(state, Play("Bo", "green-5"), "revoke", card="green-5", suit="green", trick=2)


def test_bendt_keeps_the_forced_card_and_may_discard_its_twin():
    captured = {"ability": "pirate-bendt", "first_mate": FirstMate("Ann", ("pirate-bendt",))}
    forced = Forced("Ann", card="escape")
    state = with_first_mate(seat("escape green-1 escape", won=1), forced=forced, **captured)
    assert offered(state) == {Discard("Ann", ("green-1", "escape")), Decline("Ann")}
    refused(state, Discard("Ann", ("escape", "escape")), "must-play-forced-card", forced="escape")
    assert after(state, Decline("Ann")).players[0].hand == ("escape",)


def with_first_mate(ann, first_mate, **more):
    """`table` would take `first_mate` for the option."""
    players = (Player("Ann", **ann), Player("Bo", bid=0), Player("Cy", bid=0))
    options = Options(schedule=(2, 1), **ABILITIES)
    return State(options=options, round=1, players=players, first_mate=first_mate, **more)


def test_the_first_mates_player_keeps_the_abilities_after_rosie_gives_the_lead_away():
    state = table(2, *[ANY] * 5, **ABILITIES)
    state = after(state, "Ann pirate-rosie, Bo pirate-juanita, Cy tigress-pirate, Di pirate-rascal")
    state = after(state, "Ed first-mate")
    assert state.first_mate == FirstMate("Ed", ("pirate-rosie", "pirate-juanita", "pirate-rascal"))
    ruling = ruling_on(state, ChooseLeader("Ed", "Bo"))
    assert events(ruling)[-1] == ("undealt-seen", "Ed")
    assert waiting(ruling.state) == ("ability", "Ed")
    refused(ruling.state, Decline("Bo"), "not-your-turn", awaited=["Ed"])
    ruling = ruling_on(ruling.state, Decline("Ed"))
    assert events(ruling) == [("ability-declined", "Ed", "pirate-rascal")]
    assert (waiting(ruling.state), ruling.state.first_mate) == (("play", "Bo"), None)


def test_the_volleys_player_who_wins_the_trick_before_the_last_gives_up_the_lead():
    ruling = ruling_on(
        table(2, ANY, ANY, ANY, **ALL), "Ann green-1, Bo last-volley, Cy green-2, Bo pirate"
    )
    assert (ruling.trick.winner, ruling.trick.next_leader, ruling.trick.next_leader_index) == (
        "Bo",
        "Cy",
        2,
    )
    assert events(ruling)[-1] == ("sits-out", "Bo", "Cy")


@pytest.mark.parametrize(("played", "sizes"), [(1, [3, 2]), (3, [1, 0])])
def test_a_written_state_says_who_sits_out_or_leaves_it_to_the_history(played, sizes):
    history = ["Ann green-1 last-volley green-2", "Ann black-2 black-1", "Ann black-4 black-3"]
    hands = [" ".join("?" * size) for size in sizes]
    told = table(4, *hands, sits_out="Bo", **ALL)
    shown = table(4, ANY, ANY, history=history[:played], **ALL)
    for state in (told, shown):
        assert (state.sits_out, state.tricks_played) == ("Bo", played)
        assert [len(player.hand) for player in state.players] == sizes


VOLLEY = ["Ann green-1 last-volley green-2"]


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"sits_out": "Bo", "last_volley": False}, "/sits_out"),
        ({"sits_out": "Zed"}, "/sits_out"),
        ({"sits_out": "Bo", "tricks_played": 0}, "/sits_out"),
        ({"sits_out": "Ann", "history": VOLLEY}, "/sits_out"),
        ({"sits_out": "Bo", "tricks_played": 1, "trick": "last-volley"}, "/sits_out"),
        ({"sits_out": "Ann", "tricks_played": 2}, "/leader"),
        ({"history": ["Ann green-1 last-volley"]}, "/history/0/cards"),
        ({"history": ["Ann green-1 wild-15-yellow"]}, "/history/0/cards/1"),
        ({"plank_chooser": "Ann"}, "/plank_chooser"),
        ({"bendt_declined": True}, "/bendt_declined"),
        ({"forced": Forced("Bo"), "tricks_played": 1, "pirate_abilities": False}, "/forced"),
        ({"forced": Forced("Bo"), "tricks_played": 1, "expansion": False}, "/forced"),
        ({"forced": Forced("Zed"), "tricks_played": 1}, "/forced/player"),
        ({"forced": Forced("Bo")}, "/forced/trick"),
        ({"forced": Forced("Bo", 3), "tricks_played": 1}, "/forced/trick"),
        ({"forced": Forced("Bo", 2, "escape"), "tricks_played": 1}, "/forced/card"),
        ({"forced": Forced("Bo"), "history": ["Ann green-1 green-2"]}, "/forced"),
        ({"ability": "pirate-mary", "expansion": False}, "/ability"),
    ],
)
def test_a_state_that_the_pack_cannot_bring_about_is_refused(more, pointer):
    assert fault(lambda: table(3, ANY, ANY, **ABILITIES | more)) == (ImpossibleState, pointer)


@pytest.mark.parametrize(
    ("first_mate", "pointer"),
    [
        (FirstMate("Zed", ("pirate-rosie",)), "/first_mate/player"),
        (FirstMate("Ann", ("pirate-harry",)), "/first_mate/pirates"),
        (FirstMate("Ann", ("pirate-rosie", "pirate-rosie")), "/first_mate/pirates"),
        (FirstMate("Ann", ("pirate-rosie", "escape")), "/first_mate/pirates"),
        (FirstMate("Ann", ("pirate-rosie", "pirate-harry")), "/first_mate"),
    ],
)
def test_captured_pirates_are_each_a_pirate_that_is_nowhere_else(first_mate, pointer):
    ann = seat("pirate-harry", won=1)
    made = partial(with_first_mate, ann, first_mate, ability="pirate-rosie")
    assert fault(made) == (ImpossibleState, pointer)


def test_a_finished_trick_says_which_pirate_walked():
    def state(index):
        history = (Trick("Ann", cards("pirate plank pirate"), index),)
        return replace(table(2, ANY, ANY, ANY, tricks_played=1, **ALL), history=history)

    assert state(2).tricks_played == 1
    for index in (None, 1):
        assert fault(partial(state, index)) == (ImpossibleState, "/history/0/plank_index")


def test_a_tie_that_never_breaks_is_shared_at_round_100():
    state = table(1, ANY, seat(score=-20), leader="Ann", round=99, schedule=(1,), tie="extra-round")
    assert after(state, "Ann green-2, Bo green-1").round == 100
    state = table(
        1, ANY, seat(score=-20), leader="Ann", round=100, schedule=(1,), tie="extra-round"
    )
    assert after(state, "Ann green-2, Bo green-1").winners == ("Ann", "Bo")


def test_nine_and_the_volley_make_a_trick_of_ten():
    played = [*(f"green-{number}" for number in range(1, 9)), "last-volley", "green-9"]
    names = [*"ABCDEFGH", "I", "I"]
    assert trick_result(played, names, Options(**ALL)).winner == "I"
    for place in (1, 7):
        twice = [*names[:place], "I", *names[place + 1 :]]
        assert fault(partial(trick_result, played, twice, Options(**ALL)))[1] == "/players/8"


def test_a_missing_plank_index_is_refused_with_the_pirates_to_choose_from():
    with pytest.raises(InvalidRequest, match=r"0 \(pirate\) or 2 \(pirate-mary\)"):
        trick_result(cards("pirate plank pirate-mary"), None, Options(**ALL))


@pytest.mark.parametrize(
    ("hand", "card", "code", "reason", "params"),
    [
        ("wild-15", "wild-15", "card-undeclared", "wild-15-undeclared", {}),
        ("green-0-14", "green-0-14", "card-undeclared", "zero-fourteen-undeclared", {}),
        (
            "wild-15",
            "wild-15-yellow",
            "must-follow-suit",
            "wild-takes-lead-suit",
            {"suit": "green"},
        ),
    ],
)
@pytest.mark.parametrize("forced", [False, True])
def test_a_card_must_be_declared_rightly_even_when_forced(hand, card, code, reason, params, forced):
    force = Forced("Bo", card=hand) if forced else None
    state = table(2, WON, hand, trick="green-1", forced=force, **ABILITIES)
    assert judge(state, Play("Bo", card)).violation.reason == reason
    assert (
        judge(state, Play("Bo", card)).violation.params == {"player": "Bo", "card": card} | params
    )
    assert judge(state, Play("Bo", card)).violation.code == code


def test_only_the_forced_player_is_bound_and_only_for_that_trick():
    state = table(
        4,
        "pirate-mary green-1 green-2 green-3",
        "escape escape yellow-1 green-4",
        seed="b",
        **ABILITIES,
    )
    ruling = ruling_on(state, "Ann pirate-mary, Bo escape", Force("Ann", "Bo"))
    assert events(ruling) == [("card-forced", "Ann", "Bo")]
    state = replace(ruling.state, forced=Forced("Bo", 2, "yellow-1"))
    assert offered_cards(state) == {"green-1", "green-2", "green-3"}
    state = after(state, "Ann green-1")
    assert judge(state, Play("Bo", "escape")).violation.params == {
        "player": "Bo",
        "card": "escape",
        "forced": "yellow-1",
    }
    ruling = ruling_on(state, "Bo yellow-1, Ann green-2, Bo green-4")
    assert ruling.unverified == []


def test_mary_needs_a_player_with_a_card():
    state = after(
        table(2, ANY, ANY, ANY, **ABILITIES),
        "Ann pirate-mary, Bo last-volley, Cy escape, Bo escape",
    )
    for target, words in (("Bo", "no card left"), ("Zed", "cannot force")):
        assert words in refused(
            state, Force("Ann", target), "invalid-target", target=target, players=["Ann", "Cy"]
        )


def test_a_discard_beside_a_forced_card_is_checked_or_taken_on_trust():
    captured = {"ability": "pirate-bendt", "first_mate": FirstMate("Ann", ("pirate-bendt",))}
    ann, move = seat("escape green-1 green-2", won=1), Discard("Ann", ("green-1", "green-2"))
    for forced, unverified in (
        (Forced("Ann"), ["mary"]),
        (Forced("Ann", card="escape"), []),
        (Forced("Bo"), []),
    ):
        assert (
            ruling_on(with_first_mate(ann, forced=forced, **captured), move).unverified
            == unverified
        )
    state = with_first_mate(ann, **captured)
    refused(state, Discard("Ann", ("loot", "escape")), "card-not-in-hand", card="loot")


def test_a_captured_bendt_lifts_a_void_unless_he_walked_the_plank():
    state = after(
        table(5, *[ANY] * 4, **ABILITIES), "Ann green-9, Bo yellow-1, Cy green-1, Di green-2"
    )
    state = after(state, "Ann pirate-bendt, Bo first-mate, Cy plank, Di pirate-juanita")
    assert "green-3" in offered_cards(after(state, Plank("Cy", 3), Discard("Bo", (None, None))))
    assert "green-3" not in offered_cards(after(state, Plank("Cy", 0)))


def test_a_captured_bendt_lifts_no_void_before_he_has_drawn():
    state = after(table(4, ANY, ANY, ANY, **ABILITIES), "Ann green-5, Bo purple-2, Cy green-3")
    state = after(state, "Ann pirate-rosie, Bo first-mate, Cy pirate-bendt")
    green = Deal("Bo", ("green-9",))
    refused(state, green, "revoke", card="green-9", suit="green", trick=1)
    assert judge(after(state, ChooseLeader("Bo", "Bo")), green).legal


@pytest.mark.parametrize("choice", [Decline("Ann"), Discard("Ann", ("green-1", None))])
def test_a_captured_juanita_looks_after_a_bendt_who_would_end_her_look_at_once(choice):
    state = table(2, "first-mate green-1", ANY, ANY, ANY, **ABILITIES)
    ruling = ruling_on(
        state, "Ann first-mate, Bo pirate-juanita, Cy tigress-pirate, Di pirate-bendt"
    )
    assert events(ruling)[-2:] == [("trick-won", "Ann", "first-mate", 0), ("cards-drawn", "Ann", 2)]
    ruling = ruling_on(ruling.state, choice)
    assert events(ruling)[-1] == ("undealt-seen", "Ann")
    assert len(view_for(ruling.state, "Ann").undealt) == 93 - 8 - 2


def test_the_pirate_after_juanita_and_bendt_still_has_its_turn():
    state = after(table(2, *[ANY] * 4, **ABILITIES), "Ann first-mate, Bo pirate-juanita")
    state = after(state, "Cy pirate-bendt, Di pirate-harry", Decline("Ann"))
    assert (state.ability, state.undealt_seen_by) == ("pirate-harry", "Ann")


def test_only_the_volleys_player_plays_twice_and_only_with_the_volley():
    options = Options(last_volley=True)
    trick = cards("green-1 last-volley green-3 green-9")
    assert trick_result(trick, "ABCB", options).winner == "B"
    with pytest.raises(ImpossibleState, match="Only B, who played the Last Volley"):
        trick_result(trick, "ABCA", options)
    assert fault(lambda: trick_result(trick, "ABCA", options)) == (ImpossibleState, "/players/3")
    assert trick_result(trick, "ABCD", options).winner == "D"  # As in a round's last trick.
    nine = [f"green-{number}" for number in range(1, 10)]
    assert fault(lambda: trick_result(nine, None, options)) == (InvalidRequest, "/cards")
    assert trick_result(["last-volley", *nine[1:]], None, options).winning_card == "green-9"


def test_nine_players_are_told_which_option_lets_them_play():
    with pytest.raises(InvalidRequest, match="Pack's option expansion"):
        State(round=1, players=tuple(map(Player, "ABCDEFGHI")))


def test_declining_bendt_is_forgotten_with_the_round():
    state = after(table(2, ANY, ANY, **ABILITIES), "Ann pirate-bendt, Bo first-mate", Decline("Bo"))
    assert state.bendt_declined
    assert after(state, "Bo green-1, Ann green-2").bendt_declined is False


def test_the_volleys_second_card_shows_a_void_at_any_seat():
    state = after(
        table(4, ANY, ANY, ANY, **ALL), "Ann green-1, Bo green-2, Cy last-volley, Cy yellow-1"
    )
    assert "green-5" not in offered_cards(after(state, "Bo black-1"))


def test_a_trick_that_the_plank_and_kraken_settled_is_not_missing():
    state = after(
        table(2, *[ANY] * 4, **ALL), "Ann pirate, Bo plank, Cy pirate, Di kraken", Plank("Bo", 2)
    )
    assert (
        "tricks-won"
        not in ruling_on(state, "Ann green-4, Bo green-3, Cy green-2, Di green-1").unverified
    )
    state = table(3, seat(won=1), ANY, history=["Ann green-8 green-7", "Ann green-6 green-5"])
    assert "tricks-won" in ruling_on(state, "Ann green-4, Bo green-3").unverified


def test_one_who_is_to_sit_out_leads_until_the_last_trick():
    ruling = ruling_on(table(3, ANY, ANY, **ALL), "Ann green-1, Bo last-volley, Bo pirate")
    assert (ruling.trick.next_leader, waiting(ruling.state)) == ("Bo", ("play", "Bo"))
    assert "sits-out" not in [event.type for event in ruling.events]
    state = table(2, ANY, ANY, graybeard=True, last_volley=True)
    state = after(state, "Ann last-volley, Graybeard pirate, Bo escape, Ann escape")
    assert waiting(state) == ("play", "Graybeard")


def test_each_trace_keeps_its_own_card_out_of_play():
    options = Options(schedule=(4, 1), **ABILITIES)
    players = (
        Player("Ann", bid=0, won=2, discards=(None, None), wager=10),
        Player("Bo", bid=0, allies=("Ann",) * 2),
        Player("Cy", bid=0),
    )
    state = State(options=options, round=1, players=players, sits_out="Cy", forced=Forced("Bo", 2))
    gone = {"pirate-bendt", "pirate-rascal", "pirate-mary", "loot", "last-volley"}
    assert gone.isdisjoint(offered_cards(state))
    with pytest.raises(ImpossibleState, match="pirate-bendt was in a finished trick") as refusal:
        replace(
            state,
            trick=("pirate-bendt",),
            players=(replace(state.players[0], hand=(None,)), *state.players[1:]),
        )
    assert refusal.value.pointer == "/players"


def test_a_trace_counts_only_while_a_forgotten_trick_has_room_for_it():
    ann, bo = seat(won=1, wager=10), seat(allies=("Ann", "Ann"))
    assert "pirate-rascal" in offered_cards(table(3, ann, bo, loot=True, pirate_abilities=True))
    assert "pirate-rascal" not in offered_cards(table(3, ann, ANY, pirate_abilities=True))


def test_a_forced_card_shows_mary_gone_while_other_captured_pirates_wait():
    first_mate = FirstMate("Ann", ("pirate-rosie",))
    made = partial(
        with_first_mate, first_mate=first_mate, ability="pirate-rosie", forced=Forced("Bo")
    )
    assert fault(partial(made, seat("pirate-mary", won=1))) == (ImpossibleState, "/forced")


@pytest.mark.parametrize(
    ("graybeard", "moves"),
    [
        (False, "Ann green-1, Bo last-volley, Bo escape, Ann green-2"),
        (
            True,
            "Ann green-1, Graybeard escape, Bo last-volley, Bo escape,"
            " Ann green-2, Graybeard escape",
        ),
    ],
)
def test_a_finished_game_keeps_a_last_trick_that_is_one_card_short(graybeard, moves):
    end = after(table(2, ANY, ANY, schedule=(2,), last_volley=True, graybeard=graybeard), moves)
    assert [len(trick.cards) for trick in end.history] == [3 + graybeard, 1 + graybeard]

"""`turn_result`, held to `replay`. The conformance cases have its worked examples."""

import os
from dataclasses import fields, replace
from random import Random

import pytest

from referee import coup
from referee.coup import (
    Assassinate,
    Block,
    Challenge,
    Coup,
    Deal,
    ImpossibleState,
    Income,
    InvalidRequest,
    Keep,
    Lose,
    Options,
    Pass,
    Player,
    Show,
    State,
    Steal,
    Tax,
    Verdict,
    legal_moves,
    replay,
    turn_result,
)
from tests.coup.games import NAMES

TURNS = 30_000 if os.environ.get("REFEREE_FULL_CHECKS") == "1" else 1500
ANN, BO, CY = (
    Player("Ann", 3, ("assassin", "duke")),
    Player("Bo", 2, ("captain", "contessa")),
    Player("Cy", 2, ("ambassador", "duke")),
)


def random_turn(rng):
    options = Options(**{option.name: rng.random() < 0.5 for option in fields(Options)})
    last = "inquisitor" if options.inquisitor else "ambassador"
    characters = ["duke", "assassin", "captain", "contessa", last]
    deck, names = rng.sample(characters * 3, 15), NAMES[: rng.randint(2, 5)]
    players = []
    for seat, name in enumerate(names):
        cards, held = (deck.pop(), deck.pop()), rng.choice([1, 2, 2, 0 if seat else 1])
        players.append(Player(name, rng.choice([0, 1, 2, 3, 3, 7, 10]), cards[:held], cards[held:]))
    actor, target = rng.sample(names, 2)
    aimed = [Steal, Steal, Assassinate, Assassinate, Coup, coup.Examine, coup.Convert]
    plain = [Income, coup.ForeignAid, Tax, coup.Exchange, coup.Embezzle, coup.Convert]
    actions = [kind(actor, target) for kind in aimed] + [kind(actor) for kind in plain]
    block = Block(rng.choice([target, target, *names]), rng.choice(characters))
    block = block if rng.random() < 0.4 else None
    return {
        "players": players,
        "action": rng.choice(actions),
        "challenger": rng.choice([target, *names]) if rng.random() < 0.4 else None,
        "block": block,
        "block_challenger": rng.choice(names) if rng.random() < (0.6 if block else 0.05) else None,
        "options": options,
        "reserve": rng.randint(0, 3) * options.reformation,
    }


def replayed(players, action, challenger, block, block_challenger, options, reserve):
    """The same turn, a move at a time, with each player's own pass."""
    hands = {player.name: list(player.cards) for player in players}
    start = State(
        options=replace(options, auto_reveal=True, implied_passes=False, two_player_draft=False),
        players=tuple(players),
        reserve=reserve,
        **({"turn": action.player} if hands[action.player] else {}),
    )
    to_come = {
        "challenge": challenger and Challenge(challenger),
        "block": block,
        "challenge-block": block_challenger and Challenge(block_challenger),
    }
    to_come = {phase: move for phase, move in to_come.items() if move}
    moves = [action]
    while (played := replay(start, moves)).legal and (played.state.pending or to_come):
        state, phase = played.state, played.state.phase
        name = next((each.player for each in legal_moves(state)), None)
        if proved := next((each for each in state.players if None in each.cards), None):
            hand = list(hands[proved.name])
            for card in filter(None, proved.cards):
                hand.remove(card)
            moves.append(Deal(proved.name, tuple(hand)))
        elif phase == "lose":
            moves.append(Lose(name, hands[name].pop(0)))
        elif phase == "exchange":
            moves.append(Keep(name, tuple(hands[name])))
        elif phase in ("show", "examine"):
            moves.append(Show(name, hands[name][0]) if phase == "show" else Verdict(name, False))
        elif phase in to_come and phase == next(iter(to_come)):
            moves.append(to_come.pop(phase))
        elif state.pending and not (phase == "block" and "challenge" in to_come):
            moves.append(Pass(name))
        else:
            moves.append(to_come.pop(next(iter(to_come))))
    return start, played


def test_a_turn_ends_as_its_moves_do():
    rng, seen = Random(22), set()
    for _ in range(TURNS):
        question = random_turn(rng)
        result, (start, played) = turn_result(**question), replayed(**question)
        assert result.legal == played.legal, question
        state = played.state if played.legal else start
        assert [tuple(vars(player).values()) for player in result.players] == [
            (each.name, each.coins, len(each.cards), each.allegiance) for each in state.players
        ]
        assert (result.reserve, result.winners) == (state.reserve, state.winners)
        assert result.turn == (None if state.winners else state.turn)
        if played.legal:
            events = [event for event in played.events if event.type != "cards-named"]
            assert (result.events, result.deltas) == (events, played.deltas)
            settled = [vars(event) for event in events if event.type == "challenge-settled"]
            assert list(map(vars, result.challenges)) == settled
            seen |= {event.type for event in events}
        else:
            assert result.violation.code == played.violation.code, question
            assert result.events == result.deltas == result.challenges == []
            seen.add(result.violation.code)
    assert seen >= {"block-declared", "cost-refunded", "verdict-given", "game-won", "wrong-phase"}


def test_a_proved_card_is_still_the_first_to_go():
    """Ann proves the Assassin, and then loses it by challenging a real Contessa."""
    block = Block("Bo", "contessa")
    result = turn_result([ANN, BO, CY], Assassinate("Ann", "Bo"), "Cy", block, "Ann")
    lost = [(event.player, event.card) for event in result.events if event.type == "card-lost"]
    assert lost == [("Cy", "ambassador"), ("Ann", "assassin")]


def test_a_card_that_settles_nothing_may_be_unknown():
    result = turn_result([ANN, Player("Bo"), Player("Cy")], Assassinate("Ann", "Bo"), "Bo")
    assert [player.influence for player in result.players] == [2, 0, 2]
    lost = [event.message for event in result.events if event.type.endswith("-lost")]
    assert lost == ["Bo loses a card."] * 2


def test_a_card_that_settles_a_challenge_must_be_known():
    with pytest.raises(ImpossibleState, match="Bo's cards settle the challenge") as raised:
        turn_result([ANN, Player("Bo", cards=("captain", None))], Tax("Bo"), "Ann")
    assert raised.value.pointer == "/players/1/cards"


def test_only_an_action_starts_a_turn():
    with pytest.raises(InvalidRequest, match="not one of Coup's actions"):
        turn_result([ANN, BO], coup.Forfeit("Ann"))


@pytest.mark.parametrize(
    ("action", "steps", "message"),
    [
        (Income("Ann"), ["Bo"], "Bo cannot challenge the income: it claims no character."),
        (
            Tax("Ann"),
            [None, Block("Bo", "duke")],
            "Bo cannot block the tax: no character blocks it.",
        ),
        (
            Steal("Ann", "Bo"),
            ["Cy", Block("Bo", "captain")],
            "Bo cannot block the steal: the challenge has already decided it.",
        ),
        (
            Tax("Ann"),
            [None, None, "Cy"],
            "Cy cannot challenge a block: no one blocked in this turn.",
        ),
    ],
)
def test_a_step_that_never_comes_says_why(action, steps, message):
    violation = turn_result([ANN, BO, CY], action, *steps).violation
    assert (violation.code, violation.message) == ("wrong-phase", message)

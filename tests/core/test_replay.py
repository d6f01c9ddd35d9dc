"""A list of moves, in a game whose state is a sum and whose moves add to it."""

from referee.core.replay import replay_with
from referee.core.rules import game_over
from referee.core.ruling import Replay, Ruling

REFUSAL = game_over(("Ann",))


def judge(total, number):
    if number < 0:
        return Ruling(total, total, REFUSAL)
    return Ruling(total, total + number, None, [number], ["odd" if number % 2 else "even"])


def replay(*moves):
    return replay_with(judge, lambda *given: [given], 10, moves)


def test_no_moves_change_nothing():
    assert replay() == Replay(10, 0, None, [], [], [(10, 10, [])])


def test_events_are_gathered_and_each_unverified_rule_is_named_once():
    events = [1, 2, 3]
    assert replay(1, 2, 3) == Replay(16, 3, None, events, ["odd", "even"], [(10, 16, events)])


def test_nothing_after_an_illegal_move_is_judged():
    assert replay(1, -1, 2) == Replay(11, 1, REFUSAL, [1], ["odd"], [(10, 11, [1])])

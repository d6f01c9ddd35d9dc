"""From an action's declaration, through its windows, to its effect."""

from typing import cast

from referee.core.frozen import evolve
from referee.coup.actions import CONVERT_SELF_COST, PendingAction, Terms
from referee.coup.effects import convert, take_coins, take_effect
from referee.coup.events import ActionDeclared, BlockDeclared, Passed
from referee.coup.moves import Action, Block, Convert, Income, Pass
from referee.coup.ruling import Ruling
from referee.coup.seating import pending_of, yet_to_answer
from referee.coup.state import Pending
from referee.coup.turn import add_coins, fail, wait_for


def aimed_at(move: Action) -> str | None:
    return getattr(move, "target", None)


def cost_of(move: Action, terms: Terms) -> int:
    if type(move) is Convert and move.target in (None, move.player):
        return CONVERT_SELF_COST
    return terms.cost


def declare(ruling: Ruling, move: Action) -> None:
    terms, target = ruling.state._actions[move.type], aimed_at(move)
    if cost := cost_of(move, terms):
        add_coins(ruling, move.player, -cost)
    ruling.events.append(ActionDeclared(move.player, move.type, target, terms.claim, cost))
    if type(move) is Income:
        take_coins(ruling, terms.gain)
    elif type(move) is Convert:
        convert(ruling, target or move.player, cost)
    else:
        pending = Pending(cast(PendingAction, move.type), "challenge", target)
        if terms.claim:
            _open_window(ruling, pending)
        else:
            offer_block(ruling, pending)


def _open_window(ruling: Ruling, pending: Pending) -> None:
    ruling.state = evolve(ruling.state, pending=pending, window=ruling.state.window + 1)


def offer_block(ruling: Ruling, pending: Pending) -> None:
    """The action's claim stands, if it made one."""
    if ruling.state._actions[pending.action].blocked_by:
        window = Pending(pending.action, "block", pending.target)
        if yet_to_answer(ruling.state, window):
            _open_window(ruling, window)
            return
    take_effect(ruling, pending)


def block(ruling: Ruling, move: Block) -> None:
    pending = pending_of(ruling.state)
    ruling.events.append(BlockDeclared(move.player, pending.action, move.card))
    window = Pending(pending.action, "challenge-block", pending.target, move.player, move.card)
    _open_window(ruling, window)


def let_pass(ruling: Ruling, move: Pass) -> None:
    pending = pending_of(ruling.state)
    waiting = yet_to_answer(ruling.state, pending)
    if move.player is not None and len(waiting) > 1:
        ruling.events.append(Passed(move.player))
        wait_for(ruling, evolve(pending, passed=(*pending.passed, move.player)))
    else:
        ruling.events += map(Passed, waiting)
        close_window(ruling, pending)


def close_window(ruling: Ruling, pending: Pending) -> None:
    """No one is left to answer."""
    if pending.phase == "challenge":
        offer_block(ruling, pending)
    elif pending.phase == "block":
        take_effect(ruling, pending)
    else:
        fail(ruling, pending, "blocked")

"""Declaring an action: which may be taken, against whom, and what comes next."""

from collections.abc import Callable
from typing import cast

from referee.core.caching import cached
from referee.core.errors import InvalidRequest
from referee.core.rules import Violation
from referee.coup.action_table import MUST_COUP_AT, PendingAction, Terms, actions_for
from referee.coup.catalogue import (
    INVALID_TARGET,
    MUST_COUP,
    NOT_ENOUGH_COINS,
    NOT_IN_THIS_VARIANT,
    NOT_YOUR_TURN,
)
from referee.coup.events import ActionDeclared
from referee.coup.moves import Action, Convert, Coup, Income, Move, Steal
from referee.coup.options import Options
from referee.coup.rules.effects import take_coins
from referee.coup.rules.reformation import check_sides, convert
from referee.coup.rules.turn import add_coins, new_pending
from referee.coup.rules.windows import offer_block, open_window
from referee.coup.ruling import Ruling
from referee.coup.state import GameState

_NOT_ON_TURN = NOT_YOUR_TURN.because("not-on-turn", "It is {awaited}'s turn, not {player}'s.")
_NEEDS_OPTION = NOT_IN_THIS_VARIANT.because(
    "action-needs-option",
    "{player} cannot choose {action:action.a}: that needs the setting “{option:option}”.",
)
_MUST_COUP = MUST_COUP.because(
    "must-coup",
    "{player} has {coins} coin, so must launch a coup.",
    "{player} has {coins} coins, so must launch a coup.",
    "coins",
)
_TOO_POOR = NOT_ENOUGH_COINS.because(
    "not-enough-coins",
    "{player} has {coins} coin, and {action:action.the} costs {cost}.",
    "{player} has {coins} coins, and {action:action.the} costs {cost}.",
    "coins",
)
_TARGET_NOT_SEATED = INVALID_TARGET.because(
    "target-not-at-the-table", "{player} cannot target {target}, who is not at this table."
)
_TARGET_IS_SELF = INVALID_TARGET.because(
    "target-is-self", "{player} must aim {action:action.the} at another player."
)
_CONVERTS_SELF = INVALID_TARGET.because(
    "converts-self", "{player} must name another player, or no one in order to change sides."
)
_TARGET_IS_OUT = INVALID_TARGET.because(
    "target-is-out", "{player} cannot target {target}, who is out of the game."
)
_NOTHING_TO_STEAL = INVALID_TARGET.because(
    "nothing-to-steal",
    "{player} cannot steal from {target}: at this table, a player with no coins cannot be robbed.",
)
_declared = cached(ActionDeclared)


def _cost(terms: Terms, player: str, target: str | None) -> int:
    if terms.own_cost is not None and target in (None, player):
        return terms.own_cost
    return terms.cost


@cached
def _move(kind: Callable[..., Move], *names: str) -> Move:
    return kind(*names)


@cached
def _open_to(name: str, coins: int, options: Options) -> tuple[Move | Terms, ...]:
    """The actions that a player can pay for: as a move, or as a row if it still needs a target."""
    found: list[Move | Terms] = []
    for terms in actions_for(options).values():
        if not terms.is_in_play(options):
            continue
        if not terms.hostile and _can_take(terms, coins, _cost(terms, name, None)):
            found.append(_move(terms.move, name))
        if (terms.hostile or terms.own_cost) and _can_take(terms, coins, terms.cost):
            found.append(terms)
    return tuple(found)


def actions(state: GameState, name: str) -> tuple[Move, ...]:
    """The same checks as `check_action`, but those of an action once for all its targets."""
    legal: list[Move] = []
    for each in _open_to(name, state.player(name).coins, state.options):
        if not isinstance(each, Terms):
            legal.append(each)
            continue
        for other in state.still_in:
            if other != name and not _check_target(state, each, name, other):
                legal.append(_move(each.move, name, other))
    return tuple(legal)


def check_action(state: GameState, move: Action) -> Violation | None:
    name, action = move.player, move.type
    if name != state.turn:
        return _NOT_ON_TURN(player=name, awaited=[state.turn])
    terms, coins = state.actions[action], state.player(name).coins
    target = getattr(move, "target", None)
    if terms.option and not terms.is_in_play(state.options):
        return _NEEDS_OPTION(player=name, action=action, option=terms.option)
    if not _can_take(terms, coins, cost := _cost(terms, name, target)):
        if coins >= MUST_COUP_AT:
            return _MUST_COUP(player=name, coins=coins)
        return _TOO_POOR(player=name, action=action, coins=coins, cost=cost)
    if target is not None:
        return _check_target(state, terms, name, target)
    if terms.hostile:
        raise InvalidRequest(f"The move {action} needs a target.", "target")
    return None


def _can_take(terms: Terms, coins: int, cost: int) -> bool:
    """An action must be paid for, and a player with 10 coins must coup."""
    return cost <= coins and (coins < MUST_COUP_AT or terms.move is Coup)


def _check_target(state: GameState, terms: Terms, name: str, target: str) -> Violation | None:
    options = state.options
    if target == name:
        cause = _CONVERTS_SELF if terms.move is Convert else _TARGET_IS_SELF
    elif target not in state.still_in:
        cause = _TARGET_IS_OUT if target in state.seats else _TARGET_NOT_SEATED
    elif terms.move is Steal and not (options.steal_from_empty or state.player(target).coins):
        cause = _NOTHING_TO_STEAL
    elif options.reformation and terms.hostile:
        return check_sides(state, name, terms.move.type, target)
    else:
        return None
    return cause(player=name, action=terms.move.type, target=target)


def declare(ruling: Ruling, move: Action) -> None:
    terms, target = ruling.state.actions[move.type], getattr(move, "target", None)
    if cost := _cost(terms, move.player, target):
        add_coins(ruling, move.player, -cost)
    ruling.events.append(_declared(move.player, move.type, target, terms.claim, cost))
    if type(move) is Income:
        take_coins(ruling, terms.gain)
    elif type(move) is Convert:
        convert(ruling, target or move.player, cost)
    else:
        pending = new_pending(cast(PendingAction, move.type), "challenge", target)
        if terms.claim:
            open_window(ruling, pending)
        else:
            offer_block(ruling, pending)

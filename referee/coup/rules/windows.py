"""Windows: the chances to challenge a claim or to block an action, and passing them up."""

from referee.core.caching import cached
from referee.core.frozen import evolve
from referee.core.rules import Violation
from referee.coup.cards import Card
from referee.coup.catalogue import ALREADY_PASSED, CANNOT_BLOCK, OWN_CLAIM
from referee.coup.events import BlockDeclared, Passed
from referee.coup.knowledge import check_in_deck
from referee.coup.moves import Block, Move, Pass, Response
from referee.coup.rules.effects import take_effect
from referee.coup.rules.reformation import are_allies, check_sides
from referee.coup.rules.turn import claim_of, claimant_of, fail, new_pending, pending_of, wait_for
from referee.coup.ruling import Ruling
from referee.coup.state import GameState, Pending, next_count

WINDOWS = ("challenge", "block", "challenge-block")

_OWN_CLAIM = OWN_CLAIM.because(
    "own-claim",
    "{player} made the claim about {card:card.the}, so only the others may challenge it or pass.",
)
_ALREADY_PASSED = ALREADY_PASSED.because(
    "already-passed", "{player} has already passed. The game is waiting for {awaited}."
)
_OWN_ACTION = CANNOT_BLOCK.because(
    "own-action", "It is {player}'s own {action:action}, so only others may block it or pass."
)
_NOT_THE_TARGET = CANNOT_BLOCK.because(
    "not-the-target",
    "Only {target}, the target, may block {action:action.the} or pass, not {player}.",
)
_WRONG_CHARACTER = CANNOT_BLOCK.because(
    "wrong-character",
    "{player} cannot block {action:action.the} as {card:card.the}, only as {cards:card.the.or}.",
)
_passed = cached(Passed)


def may_block(state: GameState, pending: Pending, name: str) -> bool:
    if pending.target is not None:
        return name == pending.target
    return name != state.turn and not are_allies(state, name, state.turn)


def yet_to_answer(state: GameState, pending: Pending) -> list[str]:
    """Those whom the open window still waits for."""
    passed = pending.passed
    if pending.phase == "block":
        return [
            name
            for name in state.still_in
            if name not in passed and may_block(state, pending, name)
        ]
    claimant = claimant_of(state, pending)
    return [name for name in state.still_in if name != claimant and name not in passed]


def open_window(ruling: Ruling, pending: Pending) -> None:
    ruling.state = evolve(ruling.state, pending=pending, window=next_count(ruling.state.window))


def offer_block(ruling: Ruling, pending: Pending) -> None:
    """Comes once the action's claim stands, if it made one."""
    if ruling.state.actions[pending.action].blocked_by:
        window = new_pending(pending.action, "block", pending.target)
        if yet_to_answer(ruling.state, window):
            open_window(ruling, window)
            return
    take_effect(ruling, pending)


def close_window(ruling: Ruling, pending: Pending) -> None:
    """No one is left to answer."""
    if pending.phase == "challenge":
        offer_block(ruling, pending)
    elif pending.phase == "block":
        take_effect(ruling, pending)
    else:
        fail(ruling, pending, "blocked")


def check_answer(state: GameState, move: Response) -> Violation | None:
    """Whether the window waits for this player. The host may always pass."""
    pending, player = pending_of(state), move.player
    if player is None:
        return None
    if pending.phase != "block" and player == claimant_of(state, pending):
        return _OWN_CLAIM(player=player, card=claim_of(state, pending))
    if player in pending.passed:
        return _ALREADY_PASSED(player=player, awaited=yet_to_answer(state, pending))
    if pending.phase != "block":
        return None
    if type(move) is Block:
        return _check_block(state, pending, move)
    return _check_blocker(state, pending, player)


def let_pass(ruling: Ruling, move: Pass) -> None:
    pending = pending_of(ruling.state)
    waiting = yet_to_answer(ruling.state, pending)
    if move.player is not None and len(waiting) > 1:
        ruling.events.append(_passed(move.player))
        wait_for(ruling, evolve(pending, passed=(*pending.passed, move.player)))
    else:
        ruling.events += map(_passed, waiting)
        close_window(ruling, pending)


def blocks(state: GameState, name: str) -> tuple[Move, ...]:
    """Whoever the window waits for may claim any character that blocks the action."""
    return _block_or_pass(name, state.actions[pending_of(state).action].blocked_by, state.window)


@cached
def _block_or_pass(name: str, cards: tuple[Card, ...], window: int) -> tuple[Move, ...]:
    return *[Block(name, card, window) for card in cards], Pass(name, window)


def _check_block(state: GameState, pending: Pending, move: Block) -> Violation | None:
    player, card = move.player, move.card
    if violation := check_in_deck(state, player, (card,)) or _check_blocker(state, pending, player):
        return violation
    if card in (cards := state.actions[pending.action].blocked_by):
        return None
    return _WRONG_CHARACTER(player=player, action=pending.action, card=card, cards=cards)


def _check_blocker(state: GameState, pending: Pending, player: str) -> Violation | None:
    if may_block(state, pending, player):
        return None
    if player == state.turn:
        return _OWN_ACTION(player=player, action=pending.action)
    if pending.target is not None:
        return _NOT_THE_TARGET(player=player, action=pending.action, target=pending.target)
    return check_sides(state, player, pending.action, state.turn)


def block(ruling: Ruling, move: Block) -> None:
    pending = pending_of(ruling.state)
    ruling.events.append(BlockDeclared(move.player, pending.action, move.card))
    window = new_pending(pending.action, "challenge-block", pending.target, move.player, move.card)
    open_window(ruling, window)

"""Whether a move may be made. `judge` and `legal_moves` both ask here."""

from collections.abc import Callable
from typing import Any, get_args

from referee.core.deal import check_deal_size
from referee.core.errors import InvalidRequest
from referee.core.hands import Hand, check_available, check_room, taken_on_trust
from referee.core.rules import (
    CARD_NOT_IN_HAND,
    WRONG_CARD_COUNT,
    Code,
    Violation,
    explained,
    game_over,
    unknown_player,
)
from referee.core.words import literal
from referee.coup import rules, seating
from referee.coup.actions import MUST_COUP_AT, missing_option
from referee.coup.cards import DUKE, why_absent
from referee.coup.dealing import nameable
from referee.coup.moves import (
    Action,
    Block,
    Challenge,
    Coup,
    Deal,
    Forfeit,
    Keep,
    Lose,
    Move,
    Pass,
    Prove,
    Show,
    Steal,
    Verdict,
)
from referee.coup.seating import WINDOWS, pending_of, player_of
from referee.coup.state import Pending, Phase, State
from referee.coup.timing import aimed_at, cost_of

_AWAITED_TO = {
    "action": "take an action",
    "challenge": "challenge or pass",
    "block": "block or pass",
    "challenge-block": "challenge the block or pass",
    "prove": "prove the claim or lose a card",
    "lose": "lose a card",
    "exchange": "choose the cards to keep",
    "show": "show a card",
    "examine": "give a verdict",
}
_ONLY_WHEN = {
    "challenge": ". Only a claim of a character can be challenged, straight after it is made",
    "block": ". Only foreign aid, a steal or an assassination can be blocked, after any challenge",
}


def check(state: State, move: Move) -> Violation | None:
    if type(move) not in _CHECKS:
        raise InvalidRequest(f"A {type(move).__name__} is not one of Coup's moves.")
    if (phase := state.phase) == "over":
        return game_over(state.winners)
    if move.player not in state._still_in and (violation := _check_absent(state, move)):
        return violation
    window = getattr(move, "window", None)
    if window is not None and window != state.window:
        why = "it is for window {window}, and the latest window is {current_window}"
        return _mistimed(rules.STALE_MOVE, move, why, window=window, current_window=state.window)
    phases, check_in_phase = _CHECKS[type(move)]
    if phase not in phases:
        why = "the game waits for {awaited} to " + _AWAITED_TO[phase]
        why += _ONLY_WHEN.get(move.type, "")
        return _mistimed(rules.WRONG_PHASE, move, why, phase=phase, awaited=seating.awaited(state))
    return check_in_phase(state, move)


def belongs_to(move: Move, phase: Phase) -> bool:
    return phase in _CHECKS[type(move)][0]


def _check_absent(state: State, move: Move) -> Violation | None:
    """The host passes under no name, and may name the cards that a forfeit turned up."""
    if type(move) is Pass and move.player is None:
        return None
    name = str(move.player)
    if move.player not in state._seats:
        return unknown_player(name, tuple(state._seats))
    if type(move) is Deal and None in player_of(state, name).revealed:
        return None
    return rules.PLAYER_ELIMINATED.violated(
        "{player} has no face-down card left, so is out of the game.", player=name
    )


def _mistimed(code: Code, move: Move, why: str, **params: object) -> Violation:
    template = " cannot make the move {move} now: " + why + "."
    if move.player is None:
        return code.violated("The host" + template, move=move.type, **params)
    return code.violated("{player}" + template, player=move.player, move=move.type, **params)


def _check_turn(state: State, player: str) -> Violation | None:
    if player == (awaited := seating.chooser(state)):
        return None
    return rules.NOT_YOUR_TURN.violated(
        "It is not {player}'s turn: {awaited} is to " + _AWAITED_TO[state.phase] + ".",
        player=player,
        awaited=[awaited],
    )


def _check_action(state: State, move: Action) -> Violation | None:
    player, action = move.player, move.type
    if violation := _check_turn(state, player):
        return violation
    terms, coins = state._actions[action], player_of(state, player).coins
    if option := missing_option(terms, state.options):
        return rules.NOT_IN_THIS_VARIANT.violated(
            "{player} cannot {action}: that needs the option {option}.",
            player=player,
            action=action,
            option=option,
        )
    if coins >= MUST_COUP_AT and type(move) is not Coup:
        return rules.MUST_COUP.violated(
            "{player} has {coins:coin}, so must coup.", player=player, coins=coins
        )
    if coins < (cost := cost_of(move, terms)):
        return rules.NOT_ENOUGH_COINS.violated(
            "{player} has {coins:coin}, and needs {cost} to {action}.",
            player=player,
            action=action,
            coins=coins,
            cost=cost,
        )
    target = aimed_at(move)
    if target is None:
        if terms.hostile:
            raise InvalidRequest(f"The {action} action needs a target.", "target")
        return None
    if violation := _check_target(state, move, target):
        return violation
    return _check_side(state, move, target) if terms.hostile else None


def _check_target(state: State, move: Action, target: str) -> Violation | None:
    if target not in state._seats:
        why = "{target} is not at this table"
    elif target == move.player:
        why = "the target must be another player"
        why += ", or be left out to change one's own side" if move.type == "convert" else ""
    elif target not in state._still_in:
        why = "{target} is out of the game"
    elif type(move) is Steal and not (
        state.options.steal_from_empty or player_of(state, target).coins
    ):
        why = "{target} has no coins, and the option steal_from_empty is off"
    else:
        return None
    return rules.INVALID_TARGET.violated(
        "{player} cannot aim the {action} action at {target}: " + why + ".",
        player=move.player,
        action=move.type,
        target=target,
    )


def _check_side(state: State, move: Action, target: str) -> Violation | None:
    if not seating.are_allies(state, move.player, target):
        return None
    return rules.SAME_FACTION.violated(
        "{player} cannot aim the {action} action at {target}: both are {allegiance}s, and the"
        " other side is still in.",
        player=move.player,
        action=move.type,
        target=target,
        allegiance=player_of(state, target).allegiance,
    )


def _check_response(state: State, move: Challenge | Block | Pass) -> Violation | None:
    pending, player = pending_of(state), move.player
    if player is None:
        return None
    if pending.phase != "block" and player == seating.claimant_of(state, pending):
        return rules.OWN_CLAIM.violated(
            "The claim about the {card} is {player}'s own: only others challenge it or pass.",
            player=player,
            card=seating.claim_of(state, pending),
        )
    if player in pending.passed:
        return rules.ALREADY_PASSED.violated(
            "{player} has already passed, and the game waits for {awaited}.",
            player=player,
            awaited=seating.awaited(state),
        )
    if type(move) is Block:
        return (
            _check_in_deck(state, player, (move.card,))
            or _check_blocker(state, pending, player)
            or _check_block_card(state, pending, move)
        )
    return _check_blocker(state, pending, player) if pending.phase == "block" else None


def _check_blocker(state: State, pending: Pending, player: str) -> Violation | None:
    if seating.may_block(state, pending, player):
        return None
    if player == state.turn:
        return rules.CANNOT_BLOCK.violated(
            "The {action} action is {player}'s own: only others block it or pass.",
            player=player,
            action=pending.action,
        )
    if pending.target is not None:
        return rules.CANNOT_BLOCK.violated(
            "Only {target}, the target, may block the {action} action or pass, not {player}.",
            player=player,
            action=pending.action,
            target=pending.target,
        )
    return rules.SAME_FACTION.violated(
        "{player} has no say in {target}'s foreign aid: both are {allegiance}s, and the other"
        " side is still in.",
        player=player,
        action=pending.action,
        target=state.turn,
        allegiance=player_of(state, player).allegiance,
    )


def _check_block_card(state: State, pending: Pending, move: Block) -> Violation | None:
    if move.card in (cards := state._actions[pending.action].blocked_by):
        return None
    return rules.CANNOT_BLOCK.violated(
        "{player} cannot block the {action} action as {card}, only as {cards:or}.",
        player=move.player,
        action=pending.action,
        card=move.card,
        cards=cards,
    )


def _check_in_deck(state: State, player: str, cards: Hand) -> Violation | None:
    for card in cards:
        if card is not None and card not in state._deck.copies:
            return rules.NOT_IN_THIS_VARIANT.violated(
                "{player} cannot have {card}. " + literal(why_absent(card)),
                player=player,
                card=card,
                option="inquisitor",
            )
    return None


def _check_holds(state: State, player: str, hand: Hand, cards: Hand) -> Violation | None:
    if not (trusted := taken_on_trust(hand, cards)):
        return None
    if not (violation := check_room(player, hand, trusted, state._deck)):
        return check_available(player, trusted, state._deck, seating.placed(state))
    card = violation.params["card"]
    if card and card in player_of(state, player).revealed:
        return explained(violation, "The one that is face up no longer counts.")
    return violation


def _check_prove(state: State, move: Prove) -> Violation | None:
    if violation := _check_turn(state, move.player):
        return violation
    pending, hand = pending_of(state), player_of(state, move.player).cards
    if pending.action != "embezzle":
        return _check_holds(state, move.player, hand, (seating.claim_of(state, pending),))
    if DUKE not in hand:
        return None
    return CARD_NOT_IN_HAND.violated(
        "{player} holds the {card}, so has no hand without one to show, and must lose a card.",
        player=move.player,
        card=DUKE,
    )


def _check_one_card(state: State, move: Lose | Show) -> Violation | None:
    player, cards = move.player, (move.card,)
    if type(move) is Lose and None in cards:
        raise InvalidRequest("A card that is lost turns face up, so it must be named.", "card")
    return (
        _check_turn(state, player)
        or _check_in_deck(state, player, cards)
        or _check_holds(state, player, player_of(state, player).cards, cards)
    )


def _check_keep(state: State, move: Keep) -> Violation | None:
    name, player = move.player, player_of(state, move.player)
    if violation := _check_turn(state, name) or _check_in_deck(state, name, move.cards):
        return violation
    if len(move.cards) != len(player.cards):
        return WRONG_CARD_COUNT.violated(
            "{player} had {expected:card} face down, so must keep as many, not {given}.",
            player=name,
            expected=len(player.cards),
            given=len(move.cards),
        )
    return _check_holds(state, name, player.cards + player.drawn, move.cards)


def _check_verdict(state: State, move: Verdict) -> Violation | None:
    return _check_turn(state, move.player)


def _check_deal(state: State, move: Deal) -> Violation | None:
    player, cards = move.player, move.cards
    return (
        _check_in_deck(state, player, cards)
        or check_deal_size(player, nameable(player_of(state, player)), len(cards))
        or check_available(player, cards, state._deck, seating.placed(state))
    )


_ANY_PHASE = tuple(_AWAITED_TO)

# Each move's phases, and the rest of its check.
_CHECKS: dict[type[Move], tuple[tuple[str, ...], Callable[[State, Any], Violation | None]]] = {
    **dict.fromkeys(get_args(Action), (("action",), _check_action)),
    Challenge: (("challenge", "challenge-block"), _check_response),
    Block: (("block",), _check_response),
    Pass: (WINDOWS, _check_response),
    Prove: (("prove",), _check_prove),
    Lose: (("prove", "lose"), _check_one_card),
    Keep: (("exchange",), _check_keep),
    Show: (("show",), _check_one_card),
    Verdict: (("examine",), _check_verdict),
    Forfeit: (_ANY_PHASE, lambda state, move: None),
    Deal: (_ANY_PHASE, _check_deal),
}

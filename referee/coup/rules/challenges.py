"""Challenges, their proof, and the loss of a card."""

from typing import cast

from referee.core.caching import cached
from referee.core.errors import InvalidRequest
from referee.core.frozen import evolve
from referee.core.hands import could_hold, without
from referee.core.rules import Violation
from referee.coup.cards import Card, Cards
from referee.coup.catalogue import NOT_YOUR_TURN
from referee.coup.events import (
    ActionFailed,
    CardLost,
    CardsReplaced,
    ChallengeMade,
    ChallengeSettled,
    ClaimProved,
    CostRefunded,
    Failure,
    Outcome,
)
from referee.coup.knowledge import check_holds_one
from referee.coup.moves import Challenge, Lose, Move, Pass, Prove
from referee.coup.rules.dealing import draw_cards
from referee.coup.rules.effects import take_effect
from referee.coup.rules.reformation import check_embezzlers_proof, embezzlers_proof
from referee.coup.rules.turn import (
    add_coins,
    check_turn,
    claim_of,
    claimant_of,
    end_turn,
    fail,
    note_trust,
    passing,
    pending_of,
    turn_up,
    wait_for,
)
from referee.coup.rules.windows import offer_block
from referee.coup.ruling import ChallengeResult, Ruling
from referee.coup.state import GameState, Pending

_NOT_THE_CLAIMANT = NOT_YOUR_TURN.because(
    "not-the-claimant", "It is {awaited} who must prove the claim or lose a card, not {player}."
)
_NOT_THE_LOSER = NOT_YOUR_TURN.because(
    "not-the-loser", "It is {awaited} who must lose a card, not {player}."
)
_made = cached(ChallengeMade)
_settled = cached(ChallengeSettled)
_result = cached(ChallengeResult)
_failed = cached(ActionFailed)


def challenges(state: GameState, name: str) -> tuple[Move, ...]:
    """Whoever the window waits for may do either."""
    return _challenge_or_pass(name, state.window)


@cached
def _challenge_or_pass(name: str, window: int) -> tuple[Move, ...]:
    return Challenge(name, window), Pass(name, window)


def challenge(ruling: Ruling, move: Challenge) -> None:
    state = ruling.state
    pending = evolve(pending_of(state), phase="prove", challenger=move.player, passed=())
    claimant, card = claimant_of(state, pending), claim_of(state, pending)
    ruling.events.append(_made(claimant, move.player, card))
    hand, denies = state.player(claimant).cards, state.actions[pending.action].denies
    truth = _claim_is_true(hand, card, denies) if state.options.auto_reveal else None
    if truth is None:
        wait_for(ruling, pending)
    elif truth:
        _show_proof(ruling, pending)
    else:
        ask_for_loss(ruling, settle(ruling, pending, "challenge-won"))


def _claim_is_true(hand: Cards, card: Card, denies: bool) -> bool | None:
    """`None` when it turns on an unknown card."""
    if card not in hand and None in hand:
        return None
    return (card in hand) != denies


def proofs(state: GameState, name: str) -> tuple[Move, ...]:
    return passing(check_prove, state, [Prove(name)]) + losses(state, name)


def check_prove(state: GameState, move: Prove) -> Violation | None:
    player, pending = move.player, pending_of(state)
    if violation := check_turn(state, player, _NOT_THE_CLAIMANT):
        return violation
    if state.actions[pending.action].denies:
        return check_embezzlers_proof(state, player)
    return check_holds_one(state, player, claim_of(state, pending))


def prove(ruling: Ruling, move: Prove) -> None:
    _show_proof(ruling, pending_of(ruling.state))


def _show_proof(ruling: Ruling, pending: Pending) -> None:
    claimant, card = claimant_of(ruling.state, pending), claim_of(ruling.state, pending)
    if denies := ruling.state.actions[pending.action].denies:
        proof = embezzlers_proof(ruling, claimant)
    else:
        proof = (card,)
        note_trust(ruling, ruling.state.player(claimant).cards, proof)
    ruling.events.append(ClaimProved(claimant, proof, card if denies else None))
    _replace_proof(ruling, claimant, proof)
    ask_for_loss(ruling, settle(ruling, pending, "challenge-lost"))


def _replace_proof(ruling: Ruling, name: str, proof: Cards) -> None:
    """The proof goes into the deck before the draw, so it may come straight back."""
    player = ruling.state.player(name)
    rest = cast(Cards, without(player.cards, proof))
    state, cards = draw_cards(ruling.state.with_player(evolve(player, cards=rest)), len(proof))
    ruling.state = state.with_player(evolve(player, cards=rest + cards))
    ruling.events.append(CardsReplaced(name, len(proof)))


def settle(ruling: Ruling, pending: Pending, outcome: Outcome) -> Pending:
    """Decides the challenge, and gives the loss that it leaves owing."""
    state, challenger = ruling.state, pending.challenger
    assert challenger is not None
    claimant, card = claimant_of(state, pending), claim_of(state, pending)
    loser = claimant if outcome == "challenge-won" else challenger
    ruling.challenge = _result(claimant, challenger, card, outcome, loser)
    ruling.events.append(_settled(claimant, challenger, card, outcome, loser))
    pending = evolve(pending, phase="lose", loser=loser)
    if not _action_survives(state, pending):
        reason: Failure = "blocked" if pending.blocker else "caught"
        ruling.events.append(_failed(state.turn, pending.action, reason))
        if not pending.blocker and (cost := state.actions[pending.action].cost):
            add_coins(ruling, state.turn, cost)
            ruling.events.append(CostRefunded(state.turn, cost))
    return pending


def _action_survives(state: GameState, pending: Pending) -> bool:
    """After a challenge: its block was caught, or its own claim was not."""
    return pending.loser == pending.blocker if pending.blocker else pending.loser != state.turn


def ask_for_loss(ruling: Ruling, pending: Pending) -> None:
    """No card is asked of a loser who has left, or who has won the game."""
    if pending.loser in ruling.state.still_in and not ruling.state.winners:
        wait_for(ruling, pending)
    else:
        _after_loss(ruling, pending)


def losses(state: GameState, name: str) -> tuple[Move, ...]:
    hand = state.player(name).cards
    candidates = _lose_any_of(name, tuple(could_hold(hand, state.deck)))
    # A card that is known to be in the hand can always be lost.
    return passing(check_lose, state, candidates) if None in hand else candidates


@cached
def _lose_any_of(name: str, cards: tuple[str, ...]) -> tuple[Lose, ...]:
    return tuple([Lose(name, cast(Card, card)) for card in cards])


def check_lose(state: GameState, move: Lose) -> Violation | None:
    player = move.player
    if move.card is None:
        raise InvalidRequest("A card that is lost turns face up, so it must be named.", "card")
    refusal = _NOT_THE_LOSER if pending_of(state).loser else _NOT_THE_CLAIMANT
    return check_turn(state, player, refusal) or check_holds_one(state, player, move.card)


def lose(ruling: Ruling, move: Lose) -> None:
    pending = pending_of(ruling.state)
    if pending.phase == "prove":
        pending = settle(ruling, pending, "challenge-won")
    player, lost = ruling.state.player(move.player), (move.card,)
    note_trust(ruling, player.cards, lost)
    ruling.events.append(CardLost(move.player, move.card))
    turn_up(ruling, player, lost, cast(Cards, without(player.cards, lost)))
    _after_loss(ruling, pending)


def _after_loss(ruling: Ruling, pending: Pending) -> None:
    state = ruling.state
    block_lost = pending.loser == pending.target and not state.options.block_after_lost_challenge
    if pending.challenger is None or not _action_survives(state, pending):
        end_turn(ruling)
    elif state.turn not in state.still_in:
        fail(ruling, pending, "forfeit")
    elif pending.blocker or block_lost:
        take_effect(ruling, pending)
    else:
        offer_block(ruling, pending)

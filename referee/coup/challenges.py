"""Challenges, their proof, and the loss of a card."""

from typing import cast

from referee.core.frozen import evolve
from referee.core.hands import without
from referee.coup import rules
from referee.coup.cards import DUKE, Cards, in_box_order
from referee.coup.dealing import replace_proof
from referee.coup.effects import take_effect
from referee.coup.events import (
    ActionFailed,
    CardLost,
    ChallengeMade,
    ChallengeSettled,
    ClaimProved,
    CostRefunded,
    Failure,
    Outcome,
)
from referee.coup.moves import Challenge, Lose, Prove
from referee.coup.ruling import ChallengeResult, Ruling
from referee.coup.seating import claim_of, claimant_of, pending_of, placed, player_of
from referee.coup.state import Pending, State
from referee.coup.timing import offer_block
from referee.coup.turn import add_coins, end_turn, fail, note_trust, turn_up, wait_for


def challenge(ruling: Ruling, move: Challenge) -> None:
    state = ruling.state
    pending = evolve(pending_of(state), phase="prove", challenger=move.player, passed=())
    claimant = claimant_of(state, pending)
    ruling.events.append(ChallengeMade(claimant, move.player, claim_of(state, pending)))
    truth = _claim_is_true(state, pending) if state.options.auto_reveal else None
    if truth is None:
        wait_for(ruling, pending)
    elif truth:
        _show_proof(ruling, pending)
    else:
        ask_for_loss(ruling, settle(ruling, pending, "challenge-won"))


def _claim_is_true(state: State, pending: Pending) -> bool | None:
    """`None` when it turns on an unknown card."""
    hand = player_of(state, claimant_of(state, pending)).cards
    holds = claim_of(state, pending) in hand
    if not holds and None in hand:
        return None
    return holds != (pending.action == "embezzle")


def prove(ruling: Ruling, move: Prove) -> None:
    _show_proof(ruling, pending_of(ruling.state))


def _show_proof(ruling: Ruling, pending: Pending) -> None:
    claimant = claimant_of(ruling.state, pending)
    hand = player_of(ruling.state, claimant).cards
    if pending.action == "embezzle":
        proof = in_box_order(hand)
        if None in hand and DUKE in ruling.state._deck.unseen(placed(ruling.state)):
            ruling.unverified.append(rules.EMBEZZLE.id)
    else:
        proof = (claim_of(ruling.state, pending),)
        note_trust(ruling, hand, proof)
    ruling.events.append(ClaimProved(claimant, proof))
    replace_proof(ruling, claimant, proof)
    ask_for_loss(ruling, settle(ruling, pending, "challenge-lost"))


def settle(ruling: Ruling, pending: Pending, outcome: Outcome) -> Pending:
    """Decides the challenge, and gives the loss that it leaves owing."""
    state, challenger = ruling.state, pending.challenger
    assert challenger is not None
    claimant, card = claimant_of(state, pending), claim_of(state, pending)
    loser = claimant if outcome == "challenge-won" else challenger
    ruling.challenge = ChallengeResult(claimant, challenger, card, outcome, loser)
    ruling.events.append(ChallengeSettled(claimant, challenger, card, outcome, loser))
    pending = evolve(pending, phase="lose", loser=loser)
    if not _action_survives(state, pending):
        reason: Failure = "blocked" if pending.blocker else "caught"
        ruling.events.append(ActionFailed(state.turn, pending.action, reason))
        if not pending.blocker and (cost := state._actions[pending.action].cost):
            add_coins(ruling, state.turn, cost)
            ruling.events.append(CostRefunded(state.turn, cost))
    return pending


def _action_survives(state: State, pending: Pending) -> bool:
    """After a challenge: its block was caught, or its own claim was not."""
    return pending.loser == pending.blocker if pending.blocker else pending.loser != state.turn


def ask_for_loss(ruling: Ruling, pending: Pending) -> None:
    """No card is asked of a loser who has left, or who has won the game."""
    if pending.loser in ruling.state._still_in and not ruling.state.winners:
        wait_for(ruling, pending)
    else:
        _after_loss(ruling, pending)


def lose(ruling: Ruling, move: Lose) -> None:
    pending = pending_of(ruling.state)
    if pending.phase == "prove":
        pending = settle(ruling, pending, "challenge-won")
    player, lost = player_of(ruling.state, move.player), (move.card,)
    note_trust(ruling, player.cards, lost)
    ruling.events.append(CardLost(move.player, move.card))
    turn_up(ruling, player, lost, cast(Cards, without(player.cards, lost)))
    _after_loss(ruling, pending)


def _after_loss(ruling: Ruling, pending: Pending) -> None:
    state = ruling.state
    block_lost = pending.loser == pending.target and not state.options.block_after_lost_challenge
    if pending.challenger is None or not _action_survives(state, pending):
        end_turn(ruling)
    elif state.turn not in state._still_in:
        fail(ruling, pending, "forfeit")
    elif pending.blocker or block_lost:
        take_effect(ruling, pending)
    else:
        offer_block(ruling, pending)

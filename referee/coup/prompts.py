"""What an awaited player is asked to do, and what each move's button says."""

from referee.core.messages import Message, Phrase
from referee.coup import moves
from referee.coup.action_table import MUST_COUP_AT
from referee.coup.cards import is_pair
from referee.coup.moves import Move
from referee.coup.rules.turn import claim_of, claimant_of, pending_of, target_of
from referee.coup.state import GameState, Pending

_ASK_PICK = Phrase("prompt:draft", "Pick one of your two starting cards, in secret.")
_ASK_ACTION = Phrase("prompt:action", "It is your turn: choose an action.")
_ASK_COUP = Phrase("prompt:coup", "With {coins} coins you must launch a coup: choose its target.")
_ASK_CHALLENGE = Phrase(
    "prompt:challenge", "{player} claims {card:card.the} for {action:action.a}: challenge or pass."
)
# By action: what a bystander is asked, and what its target is.
_ASK_CHALLENGE_AIMED = {
    "steal": Phrase(
        "prompt:challenge-steal",
        "{player} claims {card:card.the} to steal from {target}: challenge or pass.",
    ),
    "assassinate": Phrase(
        "prompt:challenge-assassinate",
        "{player} claims {card:card.the} to assassinate {target}: challenge or pass.",
    ),
    "examine": Phrase(
        "prompt:challenge-examine",
        "{player} claims {card:card.the} to examine one of {target}'s cards: challenge or pass.",
    ),
}
_ASK_TARGET_TO_CHALLENGE = {
    "steal": Phrase(
        "prompt:challenge-steal-from-you",
        "{player} claims {card:card.the} to steal from you: challenge, or pass and then decide"
        " whether to block.",
    ),
    "assassinate": Phrase(
        "prompt:challenge-assassinate-you",
        "{player} claims {card:card.the} to assassinate you: challenge, or pass and then decide"
        " whether to block.",
    ),
    "examine": Phrase(
        "prompt:challenge-examine-you",
        "{player} claims {card:card.the} to examine one of your cards: challenge or pass.",
    ),
}
_ASK_CHALLENGE_DENIAL = Phrase(
    "prompt:challenge-denial",
    "{player} embezzles, claiming not to hold {card:card.the}: challenge or pass.",
)
_ASK_BLOCK = Phrase("prompt:block", "{player} asks for {action:action.a}: block it or pass.")
_ASK_TARGET_TO_BLOCK = {
    "steal": Phrase("prompt:block-steal", "{player} is about to steal from you: block or pass."),
    "assassinate": Phrase(
        "prompt:block-assassinate", "{player} is about to assassinate you: block or pass."
    ),
}
_ASK_CHALLENGE_BLOCK = Phrase(
    "prompt:challenge-block",
    "{player} claims {card:card.the} to block {action:action.the}: challenge or pass.",
)
_ASK_PROOF = Phrase("prompt:prove", "{player} challenges you: prove your claim, or give up a card.")
_ASK_LOSS = Phrase("prompt:lose", "You lose a card: choose which to turn face up.")
_ASK_KEEP = Phrase(
    "prompt:exchange", "Choose {count} card to keep.", "Choose {count} cards to keep."
)
_ASK_SHOW = Phrase("prompt:show", "{player} examines you: choose a card to show in secret.")
_ASK_VERDICT = Phrase(
    "prompt:examine", "{player} shows you {card:card.a}: decide whether it is kept or swapped."
)

# Filled from the action's row in the table, and its target.
_ACTIONS = {
    "income": Phrase("label:income", "Income: take {gain} coin"),
    "foreign-aid": Phrase("label:foreign-aid", "Foreign aid: take {gain} coins"),
    "tax": Phrase("label:tax", "Tax: take {gain} coins as {claim:card.the}"),
    "exchange": Phrase("label:exchange", "Exchange cards as {claim:card.the}"),
    "steal": Phrase("label:steal", "Steal from {target} as {claim:card.the}"),
    "assassinate": Phrase(
        "label:assassinate", "Assassinate {target} as {claim:card.the}, for {cost} coins"
    ),
    "coup": Phrase("label:coup", "Launch a coup against {target}, for {cost} coins"),
    "examine": Phrase("label:examine", "Examine {target} as {claim:card.the}"),
    "convert": Phrase("label:convert", "Make {target} change sides, for {cost} coins"),
    "embezzle": Phrase("label:embezzle", "Embezzle, claiming not to hold {claim:card.the}"),
}
_CONVERT_SELF = Phrase("label:convert-self", "Change sides, for {cost} coin")
_CHALLENGE = Phrase("label:challenge", "Challenge {player}")
_BLOCK = Phrase("label:block", "Block as {card:card.the}")
_PASS = Phrase("label:pass", "Pass")
_PROVE = Phrase("label:prove", "Prove it: show {card:card.the}")
_PROVE_DENIAL = Phrase("label:prove-denial", "Prove it: show your hand")
_CONCEDE = Phrase("label:concede", "Concede, and give up {card:card.the}")
_LOSE = Phrase("label:lose", "Give up {card:card.the}")
_KEEP = Phrase("label:keep", "Keep {cards:card.a}")
_KEEP_PAIR = Phrase("label:keep-pair", "Keep {card:pair}")
_SHOW = Phrase("label:show", "Show {card:card.the}")
_SWAP = Phrase("label:swap", "Make {player} swap the card")
_NO_SWAP = Phrase("label:no-swap", "Let {player} keep the card")
_PICK = Phrase("label:pick", "Pick {card:card.the}")


def prompt(state: GameState, name: str) -> Message:
    if state.phase == "draft":
        return _ASK_PICK()
    if not (pending := state.pending):
        coins = state.player(name).coins
        return _ASK_COUP(coins=coins) if coins >= MUST_COUP_AT else _ASK_ACTION()
    match pending.phase:
        case "challenge" | "challenge-block":
            return _challenge_phrase(state, pending, name)(
                player=claimant_of(state, pending),
                card=claim_of(state, pending),
                action=pending.action,
                target=pending.target,
            )
        case "block":
            ask = _ASK_TARGET_TO_BLOCK[pending.action] if pending.target else _ASK_BLOCK
            return ask(player=state.turn, action=pending.action)
        case "prove":
            return _ASK_PROOF(player=pending.challenger)
        case "lose":
            return _ASK_LOSS()
        case "exchange":
            return _ASK_KEEP(count=len(state.player(name).cards))
        case "show":
            return _ASK_SHOW(player=state.turn)
        case "examine":
            target = state.player(target_of(pending))
            return _ASK_VERDICT(player=target.name, card=target.shown)


def _challenge_phrase(state: GameState, pending: Pending, name: str) -> Phrase:
    if pending.blocker:
        return _ASK_CHALLENGE_BLOCK
    if pending.target == name:
        return _ASK_TARGET_TO_CHALLENGE[pending.action]
    if pending.target:
        return _ASK_CHALLENGE_AIMED[pending.action]
    return _ASK_CHALLENGE_DENIAL if state.actions[pending.action].denies else _ASK_CHALLENGE


def label(state: GameState, move: Move) -> Message:
    """For a move that `next` lists."""
    match move:
        case moves.Pass():
            return _PASS()
        case moves.Challenge():
            return _CHALLENGE(player=claimant_of(state, pending_of(state)))
        case moves.Block():
            return _BLOCK(card=move.card)
        case moves.Prove():
            pending = pending_of(state)
            denies = state.actions[pending.action].denies
            return _PROVE_DENIAL() if denies else _PROVE(card=claim_of(state, pending))
        case moves.Lose():
            return (_CONCEDE if state.phase == "prove" else _LOSE)(card=move.card)
        case moves.Keep():
            return (
                _KEEP_PAIR(card=move.cards[0]) if is_pair(move.cards) else _KEEP(cards=move.cards)
            )
        case moves.Show():
            return _SHOW(card=move.card)
        case moves.Verdict():
            return (_SWAP if move.swap else _NO_SWAP)(player=pending_of(state).target)
        case moves.Pick():
            return _PICK(card=move.card)
        case moves.Convert(target=None):
            return _CONVERT_SELF(cost=state.actions[move.type].own_cost)
    terms, target = state.actions[move.type], getattr(move, "target", None)
    return _ACTIONS[move.type](gain=terms.gain, cost=terms.cost, claim=terms.claim, target=target)

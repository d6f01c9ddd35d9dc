"""What an awaited player is asked to do, and what each move's button says."""

from referee.core.messages import Message, Phrase
from referee.skull_king import moves
from referee.skull_king.cards import BENDT, HARRY, MARY, RASCAL, ROSIE
from referee.skull_king.moves import Move
from referee.skull_king.rules.knowledge import bendt_draws, forced_on
from referee.skull_king.rules.turn_order import playing_order
from referee.skull_king.validate import State

_ASK_BID = Phrase(
    "prompt:bid",
    "This round has {count} trick: bid how many you will win.",
    "This round has {count} tricks: bid how many you will win.",
)
_ASK_LEAD = Phrase("prompt:lead", "You lead this trick: play any card.")
_ASK_FOLLOW = Phrase("prompt:follow", "Play a card: the suit to follow is {suit:suit}.")
_ASK_ANY_CARD = Phrase("prompt:play", "Play any card: there is no suit to follow.")
_ASK_SECOND_CARD = Phrase("prompt:last-volley", "Play a second card, for your Last Volley.")
_ASK_FORCED_CARD = Phrase("prompt:forced", "Play the card that Mary Thorne has forced.")
_ASK_DISCARD = Phrase(
    "prompt:bendt",
    "Bendt drew you {count} more card: choose {count} to discard.",
    "Bendt drew you {count} more cards: choose {count} to discard.",
)
# By ability, or else by phase.
_ASK = {
    "plank": Phrase("prompt:plank", "Choose the pirate who walks the plank."),
    ROSIE: Phrase("prompt:rosie", "Rosie lets you choose who leads the next trick."),
    RASCAL: Phrase(
        "prompt:rascal", "The Rascal lets you wager that you will make your bid exactly."
    ),
    HARRY: Phrase("prompt:harry", "Harry lets you raise or lower your bid by 1."),
    MARY: Phrase("prompt:mary", "Mary Thorne lets you choose who must play a random card next."),
}

_BID = Phrase("label:bid", "Bid {bid}")
_BID_CANNONBALL = Phrase("label:bid-cannonball", "Bid {bid} as a cannonball")
_PLAY = Phrase("label:play", "Play {card:card.the}")
_LEAD = Phrase("label:keep-lead", "Keep the lead")
_GIVE_LEAD = Phrase("label:give-lead", "Give the lead to {target}")
_DISCARD = Phrase("label:discard", "Discard {cards:card.a}")
_NO_WAGER = Phrase("label:no-wager", "Wager nothing")
_WAGER = Phrase("label:wager", "Wager {points} points")
_CHANGE_BID = {
    -1: Phrase("label:lower-bid", "Lower the bid by 1"),
    0: Phrase("label:keep-bid", "Keep the bid"),
    1: Phrase("label:raise-bid", "Raise the bid by 1"),
}
_FORCE_OWN = Phrase("label:force-own", "Force a card from your own hand")
_FORCE = Phrase("label:force", "Force a card from {target}")
_DECLINE = Phrase("label:decline", "Do not use the ability of {card:card.the}")
_PLANK = Phrase("label:plank", "Remove {card:card.the}, played by {player}")


def prompt(state: State, name: str) -> Message:
    if state.phase == "bid":
        return _ASK_BID(count=state.cards_dealt)
    if state.phase == "play":
        return _play_prompt(state, name)
    if state.ability == BENDT:
        return _ASK_DISCARD(count=bendt_draws(state))
    return _ASK[state.ability or state.phase]()


def _play_prompt(state: State, name: str) -> Message:
    if forced_on(state, name):
        return _ASK_FORCED_CARD()
    if not state.trick:
        return _ASK_LEAD()
    if name in playing_order(state)[: len(state.trick)]:
        return _ASK_SECOND_CARD()
    return _ASK_FOLLOW(suit=suit) if (suit := state.lead_suit) else _ASK_ANY_CARD()


def label(state: State, move: Move) -> Message:
    """For a move that `next` lists."""
    match move:
        case moves.Play():
            return _PLAY(card=move.card)
        case moves.Bid():
            return (_BID_CANNONBALL if move.cannonball else _BID)(bid=move.bid)
        case moves.ChooseLeader():
            return _LEAD() if move.target == move.player else _GIVE_LEAD(target=move.target)
        case moves.Discard():
            return _DISCARD(cards=move.cards)
        case moves.Wager():
            return _WAGER(points=move.points) if move.points else _NO_WAGER()
        case moves.ChangeBid():
            return _CHANGE_BID[move.by]()
        case moves.Force():
            return _FORCE_OWN() if move.target == move.player else _FORCE(target=move.target)
        case moves.Decline():
            return _DECLINE(card=state.ability)
        case moves.Plank():
            return _PLANK(card=state.trick[move.index], player=playing_order(state)[move.index])
    raise ValueError(f"A {move.type} is the host's move, and has no label.")

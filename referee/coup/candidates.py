"""The moves worth asking about. Those that pass the check are the legal ones."""

from typing import cast

from referee.core.hands import could_hold, selections
from referee.coup import moves
from referee.coup.cards import Card, Cards
from referee.coup.moves import Move
from referee.coup.seating import player_of
from referee.coup.state import State


def candidates(state: State, name: str) -> list[Move]:
    pending, window = state.pending, state.window
    if pending is None:
        return _actions(state, name)
    player = player_of(state, name)
    match pending.phase:
        case "challenge" | "challenge-block":
            return [moves.Challenge(name, window), moves.Pass(name, window)]
        case "block":
            cards = state._actions[pending.action].blocked_by
            return [*(moves.Block(name, card, window) for card in cards), moves.Pass(name, window)]
        case "prove":
            return [moves.Prove(name), *_losses(state, name)]
        case "lose":
            return _losses(state, name)
        case "exchange":
            choices = selections(player.cards + player.drawn, state._deck, len(player.cards))
            return [moves.Keep(name, cast(Cards, cards)) for cards in choices]
        case "show":
            choices = selections(player.cards, state._deck, 1)
            return [moves.Show(name, cast(Card | None, card)) for (card,) in choices]
        case "examine":
            return [moves.Verdict(name, False), moves.Verdict(name, True)]


def _losses(state: State, name: str) -> list[Move]:
    cards = could_hold(player_of(state, name).cards, state._deck)
    return [moves.Lose(name, cast(Card, card)) for card in cards]


def _actions(state: State, name: str) -> list[Move]:
    others = [other for other in state._still_in if other != name]
    actions: list[Move] = [
        moves.Income(name),
        moves.ForeignAid(name),
        moves.Tax(name),
        moves.Exchange(name),
    ]
    for aimed in (moves.Steal, moves.Assassinate, moves.Coup):
        actions += [aimed(name, other) for other in others]
    if state.options.inquisitor:
        actions += [moves.Examine(name, other) for other in others]
    if state.options.reformation:
        actions += [moves.Convert(name, other) for other in (None, *others)]
        actions.append(moves.Embezzle(name))
    return actions

"""Moves that a player might try, legal or not."""

from dataclasses import fields, replace
from typing import get_args

from referee.skull_king.cards import CARDS
from referee.skull_king.rules.follow_suit import lead_suit

HOST_MOVES = ("deal", "forfeit")


def probes(table, state, number):
    """Half are wild, and half are one field away from a legal move."""
    rng = table.rng
    kinds = [kind for kind in get_args(table.library.Move) if kind.type not in HOST_MOVES]
    listed = [move for each in table.game.legal_moves(state) for move in each.moves]
    for _ in range(number):
        if listed and rng.random() < 0.5:
            move = rng.choice(listed)
            name = rng.choice(fields(move)).name
            yield replace(move, **{name: _value(table, state, type(move), name)})
        else:
            kind = rng.choice(kinds)
            yield kind(*(_value(table, state, kind, each.name) for each in fields(kind)))


def _value(table, state, kind, name):
    rng, cards = table.rng, list(table.game.cards)
    if name in ("player", "target"):
        return rng.choice([*table.names, "Graybeard", "Nobody"])
    if name == "card" and kind.type == "play":
        return rng.choice(list(CARDS))
    if name == "card":
        return rng.choice([*cards, None] if kind.type in ("show", "pick") else cards)
    if name == "cards":
        return tuple(rng.choices([*cards, None], k=rng.randint(0, 3)))
    if name == "window":
        return rng.choice([None, state.window, state.window - 1])
    if name in ("cannonball", "swap"):
        return rng.random() < 0.5
    return rng.choice([-2, -1, 0, 1, 2, 3, 5, 10, 11, 20])


def canonical(state, move):
    """The same for moves that differ only in the order of cards, or an omitted window or color."""
    if (
        getattr(move, "card", None) == "wild-15"
        and lead_suit(state.trick, state.options) == "black"
    ):
        return replace(move, card="wild-15-green")
    if hasattr(move, "cards"):
        return replace(move, cards=tuple(sorted(move.cards, key=str)))
    if getattr(move, "window", 0) is None:
        return replace(move, window=state.window)
    return move

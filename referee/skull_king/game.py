"""Skull King, as the shared routes and commands see it."""

from referee.core.game import Game
from referee.skull_king import engine, rules
from referee.skull_king.cards import ADDED_BY, BOX
from referee.skull_king.dealing import new
from referee.skull_king.moves import Move
from referee.skull_king.options import EDITIONS, MOST_PLAYERS, Options
from referee.skull_king.ruling import Delta
from referee.skull_king.state import State
from referee.skull_king.view import view_for

GAME: Game[State, Move, Delta] = Game(
    name="skull-king",
    title="Skull King",
    options=Options,
    state=State,
    new=new,
    judge=engine.judge,
    replay=engine.replay,
    legal_moves=engine.legal_moves,
    awaited=engine.awaited,
    moves_of=engine.moves_of,
    view=view_for,
    rules=rules.RULES,
    codes=rules.CODES,
    editions=EDITIONS,
    cards={card: ADDED_BY.get(card) for card in BOX},
    most_players=MOST_PLAYERS,
)

"""Skull King, as the shared routes and commands see it."""

from referee.core.game import Game
from referee.skull_king import catalogue, engine
from referee.skull_king.cards import BOX, CARDS
from referee.skull_king.hosting import HOSTING
from referee.skull_king.moves import Move
from referee.skull_king.options import EDITIONS, MOST_PLAYERS, Options
from referee.skull_king.rules.turn_order import awaited
from referee.skull_king.ruling import Delta
from referee.skull_king.sampling import sample
from referee.skull_king.stand_in import suggest
from referee.skull_king.validate import State
from referee.skull_king.view import view_for

GAME: Game[State, Move, Delta] = Game(
    name="skull-king",
    title="Skull King",
    options=Options,
    state=State,
    new=engine.new,
    judge=engine.judge,
    replay=engine.replay,
    legal_moves=engine.legal_moves,
    awaited=awaited,
    moves_of=engine.moves_of,
    view=view_for,
    rules=catalogue.RULES,
    codes=catalogue.CODES,
    editions=EDITIONS,
    cards={card: CARDS[card].option for card in BOX},
    most_players=MOST_PLAYERS,
    suggest=suggest,
    sample=sample,
    hosting=HOSTING,
)

"""Coup, as the shared routes and commands see it."""

from referee.core.game import Game
from referee.coup import catalogue, engine
from referee.coup.cards import ADDED_BY, BOX
from referee.coup.hosting import HOSTING
from referee.coup.moves import Move
from referee.coup.options import MOST_PLAYERS, Options
from referee.coup.rules.timing import awaited
from referee.coup.ruling import Delta
from referee.coup.sampling import sample
from referee.coup.stand_in import suggest
from referee.coup.validate import State
from referee.coup.view import view_for

GAME: Game[State, Move, Delta] = Game(
    name="coup",
    title="Coup",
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
    editions={},
    cards={card: ADDED_BY.get(card) for card in BOX},
    most_players=MOST_PLAYERS,
    suggest=suggest,
    sample=sample,
    hosting=HOSTING,
)

"""The smallest game that docs/development.md's recipe allows: take 1 or 2, and the last wins."""

from dataclasses import dataclass, replace
from typing import ClassVar

from referee.core import ruling
from referee.core.game import Game, Hosting
from referee.core.messages import Phrase
from referee.core.options import number
from referee.core.replay import replay_with
from referee.core.rules import Code, Rule, stale_step
from referee.core.ruling import Awaited, GameWon
from schemas import Wire
from schemas.derive import Deriver
from schemas.fields import Integer, List, Name
from schemas.options import OptionsField, options_schema
from schemas.record import record
from schemas.wire import seed_field

TAKING = Rule("taking", "The player on turn takes one stick or two.")
BAD_TAKE = Code("bad-take", TAKING)
NOT_ALLOWED = BAD_TAKE.because("bad-take", "{player} cannot take that.")
PROMPT, LABEL = Phrase("nim-prompt", "Take sticks."), Phrase("nim-label", "Take {count}")


@dataclass(frozen=True)
class Options:
    sticks: int = number(4, (1, 9), "Sticks", "How many sticks the game starts with.")


@dataclass(frozen=True)
class Take:
    type: ClassVar[str] = "take"
    player: str
    count: int


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]  # The one on turn is first.
    sticks: int
    options: Options
    seed: str | None

    phase = property(lambda self: "take" if self.sticks else "over")
    step = property(lambda self: str(self.sticks))
    winners = property(lambda self: () if self.sticks else self.players[-1:])


class Ruling(ruling.Ruling):
    deltas = ()


def awaited(state):
    return state.players[:1] if state.sticks else ()


def moves_of(state, name):
    return tuple(Take(name, count) for count in (1, 2) if count <= state.sticks)


def judge(state, move, step=None):
    if move.player not in awaited(state) or move not in moves_of(state, move.player):
        return Ruling(state, state, NOT_ALLOWED(player=move.player))
    players = (*state.players[1:], move.player)
    after = replace(state, players=players, sticks=state.sticks - move.count)
    return Ruling(state, after, events=[GameWon(after.winners)] if after.winners else [])


GAME = Game(
    name="nim",
    title="Nim",
    options=Options,
    state=State,
    new=lambda players, options, seed, deal: State(players, options.sticks, options, seed),
    judge=judge,
    replay=lambda state, moves: replay_with(judge, lambda *_: [], state, moves),
    legal_moves=lambda state: [Awaited(name, moves_of(state, name)) for name in awaited(state)],
    awaited=awaited,
    moves_of=moves_of,
    view=lambda state, player: replace(state, seed=None),
    rules=(TAKING,),
    codes=(BAD_TAKE,),
    editions={},
    cards={},
    most_players=4,
    suggest=lambda state, player, seed: Take(player, 1),
    sample=lambda state, seed: state,
    hosting=Hosting(
        names=lambda state: state.players,
        with_own_secrets=lambda public, state, player: public,
        prompt=lambda state, name: PROMPT(),
        waiting=lambda state: PROMPT(),
        label=lambda state, move: LABEL(count=move.count),
        judge_sent=judge,
        stale=stale_step(BAD_TAKE),
    ),
)

derive, options = Deriver("Nim", {}), options_schema("NimOptions", Options)
state_fields = {
    "players": List(Name(), required=True),
    "sticks": Integer(minimum=0, required=True),
    "options": OptionsField(options, required=True),
    "seed": seed_field(),
}
WIRE = Wire(
    game=GAME,
    prefix="Nim",
    phases=("take", "over"),
    options=options,
    state=record("NimState", "The sticks that are left.", state_fields),
    moves=derive.moves(tuple[Take]),
    event=derive.event([GameWon]),
    delta=record("NimDelta", "Nim keeps no score.", {}),
    params=record("NimParams", "Who moved.", {"player": Name()}),
    outcome={},
    write_outcome=lambda ruling: {},
    write_state=lambda state: state,
    seating={},
)

"""`host`: all that a host needs for one move, with a packet for each seat in its own language."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import orjson

from referee._schemas import Json, Wire, answers, host, to_json
from referee.core.errors import ImpossibleState, InvalidRequest, within
from referee.core.hosting import MOST_MOVES_A_CALL, HostedTable, prompt_for
from referee.core.messages import Language
from referee.core.rules import Violation
from referee.core.table import check_seated
from referee.locale import language_for
from referee.operations import scheduling
from referee.operations.operation import Operation


def host_operation(wire: Wire) -> Operation:
    return Operation(
        path=f"/v1/{wire.game.name}/host",
        tag=wire.game.name,
        summary="Run a table, one call a move",
        description="Rules on a move or a time-out, plays the stand-ins, and gives each seat a"
        " packet that is safe to forward whole: its view, the events, a prompt and labelled"
        " choices, in its own language. With no move, as after a reconnection, awaited stand-ins"
        " still play, so always store `state`.",
        request=host.host_request(wire),
        answer=host.host_answer(wire),
        handler=partial(_host, wire),
        takes_language=True,
        makes_moves=True,
    )


def _host(
    wire: Wire,
    state: Json,
    seats: Sequence[Json],
    language: Language,
    move: Any = None,
    step: str | None = None,
    sender: str | None = None,
    time_out: bool = False,
    stand_ins: Sequence[str] = (),
    max_moves: int = MOST_MOVES_A_CALL,
) -> Json:
    game = wire.game
    if time_out and step is None:
        raise InvalidRequest("A time-out needs the `step` that its timer started at.", "step")
    if time_out and (move is not None or sender is not None):
        raise InvalidRequest("A time-out cannot go with `move` or `sender`.", "time_out")
    with within("state"):
        start = game.make_state(state)
    table = HostedTable(game, start, stand_ins)
    _check_names(table, seats, sender, stand_ins)

    violation = None
    if move is not None:
        violation = table.move(move, step, sender)
    elif time_out and step is not None:
        violation = table.time_out(step)
    while violation is None and len(table.moves) < max_moves and table.play_a_stand_in():
        scheduling.yield_to_other_requests()

    packets = _Packets(wire, table, sender, violation)
    return {
        "legal": violation is None,
        "violation": violation and answers.write_violation(violation),
        "phase": table.state.phase,
        "step": table.state.step,
        "awaited": game.awaited(table.state),
        "winners": table.state.winners,
        "moves": list(map(answers.write_move, table.moves)),
        "seats": [packets.write(index, seat, language) for index, seat in enumerate(seats)],
        "state": wire.write_state(table.state),
    }


def _check_names(
    table: HostedTable, seats: Sequence[Json], sender: str | None, stand_ins: Sequence[str]
) -> None:
    """That a seat is at the table is checked as its view is made."""
    names = table.game.hosting.names(table.state)
    check_seated(sender, names, "sender")
    for index, name in enumerate(stand_ins):
        check_seated(name, names, "stand_ins", index)
    players = [seat.get("player") for seat in seats]
    for index, player in enumerate(players):
        if player is not None and player in players[:index]:
            raise ImpossibleState(f"{player} is listed twice.", "seats", index, "player")


class _Packets:
    """A packet is made from its seat's view and from what the whole table may know."""

    def __init__(
        self, wire: Wire, table: HostedTable, sender: str | None, violation: Violation | None
    ) -> None:
        self.wire, self.state, self.sender = wire, table.state, sender
        self.violation = violation and answers.write_violation(violation)
        self.events, self.outcomes = [], []
        for index, ruling in enumerate(table.rulings):
            place = {"move_index": index}
            self.events += [answers.write_event(event) | place for event in ruling.events]
            if any((outcome := wire.write_outcome(ruling)).values()):
                self.outcomes.append(place | outcome)

    def write(self, index: int, seat: Json, language: Language) -> orjson.Fragment:
        game, player = self.wire.game, seat.get("player")
        if lang := seat.get("lang"):
            language = language_for([lang])
        with within("seats", index):
            view = game.view(self.state, player)
        awaited = game.seen_moves(view, player)
        packet = {
            "player": player,
            "language": language.code,
            "prompt": prompt_for(game, view, player),
            "choices": [
                {"move": answers.write_move(move), "label": game.hosting.label(view, move)}
                for each in awaited
                for move in each.moves
            ],
            "violation": self.violation if player is not None and player == self.sender else None,
            "events": self.events,
            "outcomes": self.outcomes,
            "view": answers.write_position(self.wire, view, awaited),
        }
        scheduling.yield_to_other_requests()
        return orjson.Fragment(to_json(packet, language))

"""`host`: all that a host needs for one move, with a packet for each seat in its own language."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from referee._schemas import Json, Wire, answers, host
from referee.core.errors import ImpossibleState, InvalidRequest, within
from referee.core.hosting import MOST_MOVES_A_CALL, HostedTable
from referee.core.messages import Language
from referee.core.table import check_seated
from referee.operations import scheduling
from referee.operations.operation import Operation
from referee.operations.packets import Packets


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

    refusal = answers.write_violation(violation) if violation else None
    packets = Packets(wire, table, sender, refusal)
    return {
        "legal": violation is None,
        "violation": refusal,
        **{name: packets.position[name] for name in ("phase", "step", "winners")},
        "awaited": packets.awaited,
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

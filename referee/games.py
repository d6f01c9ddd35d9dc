"""The one list of games. The routes, the contract, the command and the cases all follow it."""

from referee._schemas import Wire, coup, skull_king

GAMES: dict[str, Wire] = {wire.game.name: wire for wire in (skull_king.WIRE, coup.WIRE)}

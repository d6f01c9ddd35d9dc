"""A table of either game for players on a network. It knows no card, phase or move.

    python3 examples/host.py coup Ann Bo --bots Cy

A player connects to the port, and sends a line: {"token": ..., "lang": "de"}. Each line back is
their packet. To move, they send {"move": one of its choices, "step": its view's step}.
"""

import argparse
import asyncio
import json
import secrets
from contextlib import suppress
from typing import Any

from referee_api import Refused, ask


class Table:
    def __init__(self, game: str, players: list[str], bots: list[str], seconds: float) -> None:
        self.game, self.bots, self.seconds = game, bots, seconds
        self.state = ask(game, "new", players=players + bots)["state"]
        self.tokens = {secrets.token_urlsafe(): name for name in players}
        self.online: dict[str, tuple[str | None, asyncio.StreamWriter]] = {}
        self.step = ""

    def update(self, **request: Any) -> None:
        """The one call. It blocks, so two moves of a table are never judged at once."""
        seats = [{"player": name, "lang": lang} for name, (lang, _) in self.online.items()]
        request |= {"state": self.state, "seats": seats or [{}], "stand_ins": self.bots}
        answer = ask(self.game, "host", **request)
        self.state = answer["state"]
        for packet, (_, writer) in zip(answer["seats"], self.online.values(), strict=False):
            writer.write(json.dumps(packet).encode() + b"\n")
        if answer["step"] != self.step and answer["awaited"]:
            self.step = answer["step"]
            asyncio.get_running_loop().call_later(self.seconds, self.time_out, self.step)
        if answer["moves"] and set(answer["awaited"]) & set(self.bots):
            self.update()  # The stand-ins had more moves than one call makes.

    def time_out(self, step: str) -> None:
        if step == self.step:
            self.update(time_out=True, step=step)

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """A new connection takes the seat over, and is sent the table as it stands."""
        with suppress(ValueError, LookupError, TypeError, OSError, Refused):
            hello = json.loads(await reader.readline())
            name = self.tokens[hello["token"]]
            self.online[name] = hello.get("lang"), writer
            self.update()
            async for line in reader:
                sent = json.loads(line)
                self.update(sender=name, move=sent["move"], step=sent["step"])
        self.online = {name: seat for name, seat in self.online.items() if seat[1] is not writer}
        writer.close()


async def serve(table: Table, port: int) -> None:
    server = await asyncio.start_server(table.connect, "127.0.0.1", port)
    print(
        json.dumps({"port": server.sockets[0].getsockname()[1], "tokens": table.tokens}), flush=True
    )
    await server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("players", nargs="+")
    parser.add_argument("--bots", nargs="*", default=[])
    parser.add_argument("--seconds", type=float, default=30, help="the time for each choice")
    parser.add_argument("--port", type=int, default=8001)
    flags = parser.parse_args()
    asyncio.run(serve(Table(flags.game, flags.players, flags.bots, flags.seconds), flags.port))

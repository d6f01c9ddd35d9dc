"""What `host` sends each seat: what the whole table may know, and that seat's own part."""

import orjson

from referee._schemas import Json, Wire, answers, to_json
from referee.core.caching import cached
from referee.core.errors import within
from referee.core.hosting import HostedTable
from referee.core.messages import Language
from referee.core.ruling import GameWon
from referee.locale import language_for
from referee.operations import scheduling


@cached
def _language(tag: str) -> Language:
    return language_for([tag])


class Packets:
    """The public part is worked out once, from a spectator's view."""

    def __init__(
        self, wire: Wire, table: HostedTable, sender: str | None, refusal: Json | None
    ) -> None:
        self.wire, self.state, self.sender, self.refusal = wire, table.state, sender, refusal
        self.public = public = wire.game.view(table.state, None)
        self.awaited = wire.game.awaited(public)
        self.position = answers.write_position(wire, public, [])
        winners = public.winners
        self.waiting = GameWon(winners).sentence if winners else wire.game.hosting.waiting(public)
        self.events, self.outcomes = [], []
        for index, ruling in enumerate(table.rulings):
            place = {"move_index": index}
            self.events += [answers.write_event(event) | place for event in ruling.events]
            if any((outcome := wire.write_outcome(ruling)).values()):
                self.outcomes.append(place | outcome)

    def write(self, index: int, seat: Json, language: Language) -> orjson.Fragment:
        """The packet for the request's `seats[index]`. `language` is the request's."""
        game, player = self.wire.game, seat.get("player")
        if tag := seat.get("lang"):
            language = _language(tag)
        with within("seats", index):
            view = game.hosting.with_own_secrets(self.public, self.state, player)
        prompt, moves, choices = self.waiting, [], []
        if player is not None and player in self.awaited:
            prompt = game.hosting.prompt(view, player)
            for move in game.moves_of(view, player):
                moves.append(answers.write_move(move))
                choices.append({"move": moves[-1], "label": game.hosting.label(view, move)})
        awaited = [
            {"player": name, "moves": moves if name == player else ()} for name in self.awaited
        ]
        packet = {
            "player": player,
            "language": language.code,
            "prompt": prompt,
            "choices": choices,
            "violation": self.refusal if player is not None and player == self.sender else None,
            "events": self.events,
            "outcomes": self.outcomes,
            "view": self.position | {"next": awaited, "state": self.wire.write_state(view)},
        }
        scheduling.yield_to_other_requests()
        return orjson.Fragment(to_json(packet, language))

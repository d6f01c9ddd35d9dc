"""Makes random cases that ask no more of an engine than its selection of our cases does."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random

from referee.conformance.case import Case
from referee.conformance.features import OUR_RULINGS, UNKNOWN_CARDS
from referee.conformance.generate import questions, turns
from referee.conformance.generate.blame import NO_RULE, rule_behind
from referee.conformance.generate.games import ROUTES, Games
from referee.conformance.generate.shape import cut_to, shape_of
from referee.conformance.generate.table import Json, Table, random_table
from referee.conformance.needs import VERDICT, game_and_route, needs_of
from referee.conformance.our_rulings import meets_our_ruling
from referee.conformance.reference import our_answer
from referee.conformance.selection import Selection, route_of

_DESCRIPTION = "A random case: what is expected is Referee's own answer."
# A request is lost if we refuse it, or if it needs too much. This many mean that all are.
_MOST_LOST = 500
# The routes that need no game in play.
_QUESTIONS: dict[str, Callable[[Table, Random], Json]] = {
    "trick": questions.trick,
    "playable": questions.playable,
    "score": questions.score,
    "sheet": questions.sheet,
    "turn": turns.turn,
}


class Generator:
    def __init__(self, selection: Selection) -> None:
        self._selection, self.scope = selection, selection.scope
        cases = [
            case
            for case in selection.cases
            if route_of(case) in (*ROUTES, *_QUESTIONS) and "refusals" not in case.needs
        ]
        self.paths = sorted({case.path for case in cases})
        # For each route, the fields that the selected cases check. No others are compared.
        self._checked = {
            path: shape_of(case.expect for case in cases if case.path == path)
            for path in self.paths
        }

    def cases(self, count: int, seed: str) -> Iterator[Case]:
        """The routes take turns. The same selection and seed give the same cases."""
        streams = cycle([self._stream(path, Random(f"{seed}{path}")) for path in self.paths])
        for _ in range(count):
            if case := next(next(streams), None):
                yield case

    def case(self, id: str, path: str, request: Json) -> Case | None:
        """`None` if we refuse the request, or if it needs what the engine lacks."""
        game, route = game_and_route(path)
        request = self.scope.with_options(game, request)
        answer = our_answer(game, route, request)
        if answer is None or (answer.get("unverified") and not self.scope.allows([UNKNOWN_CARDS])):
            return None
        expect = cut_to(_what_the_rules_fix(route, answer), self._checked[path])
        # What follows a move may need more than the move does: a draw, or one of Coup's windows.
        for keys in (expect.keys(), expect.keys() - {"state", "next"}, VERDICT):
            fields = {key: value for key, value in expect.items() if key in keys}
            needs = needs_of(path, request, fields)
            if meets_our_ruling(path, request, fields, answer):
                needs = sorted([*needs, OUR_RULINGS])
            if fields and self.scope.allows(needs):
                return Case(id, NO_RULE, _DESCRIPTION, path, request, fields, needs)
        return None

    def later_starts(self, case: Case) -> Iterator[Json]:
        """A replay's request without its first moves, from the state that they lead to."""
        state, moves = case.request.get("state"), case.request.get("moves", ())
        for made in reversed(range(1, len(moves))):
            start = {"state": state, "moves": moves[:made]}
            if answer := our_answer(*game_and_route(case.path), start):
                yield {"state": cut_to(answer["state"], shape_of([state])), "moves": moves[made:]}

    def rule_behind(self, case: Case, pointer: str) -> str:
        game, route = game_and_route(case.path)
        answer = our_answer(game, route, case.request)
        return rule_behind(route, case.request, answer, pointer) if answer else NO_RULE

    def _stream(self, path: str, random: Random) -> Iterator[Case]:
        game, route = game_and_route(path)
        games = Games(game, self._selection, random)
        made = lost = 0
        while lost < _MOST_LOST:
            if route in _QUESTIONS:
                table = random_table(game, self.scope, random)
                request: Json | None = _QUESTIONS[route](table, random)
            else:
                request = games.request(route)
            if request and (case := self.case(f"{game}-random-{route}-{made + 1}", path, request)):
                yield case
                made, lost = made + 1, 0
            else:
                lost += 1


def _what_the_rules_fix(route: str, answer: Json) -> Json:
    """Our answer without what a right engine may give otherwise."""
    if route == "turn" and not answer["legal"]:
        return {key: value for key, value in answer.items() if key in VERDICT}
    if route == "turn":
        # When the coins of a player who is out go back is up to the engine.
        players = [each if each["influence"] else {"influence": 0} for each in answer["players"]]
        return answer | {"players": players}
    # No rule orders the players who share a rank.
    standings = answer.get("standings", ())
    totals = Counter(standing["total"] for standing in standings)
    for standing in standings:
        if totals[standing["total"]] > 1:
            del standing["name"]
    return answer

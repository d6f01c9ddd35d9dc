"""Scores a round or a whole sheet: itemised lines, running totals and standings."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from referee.core.errors import ImpossibleState, InvalidRequest, within
from referee.core.frozen import evolve
from referee.core.messages import Phrase
from referee.skull_king.options import DEFAULTS, Options, largest_hand
from referee.skull_king.rules.scoring import running, score_lines
from referee.skull_king.rules.standings import standings
from referee.skull_king.sheet import warning_checks
from referee.skull_king.sheet.captures import figures_of
from referee.skull_king.sheet.checks import (
    MOST_SHEET_ROUNDS,
    TOO_MANY_ROUNDS,
    check_points,
    check_round,
    check_round_number,
)
from referee.skull_king.sheet.lines import Entry, OpenEntry, OpenRound, Round, are_complete
from referee.skull_king.sheet.results import (
    Captures,
    RoundScore,
    Sheet,
    SheetRound,
    UnscoredRound,
)
from referee.skull_king.sheet.roster import Roster, SheetPlayer
from referee.skull_king.sheet.warnings import MOST_WARNINGS, Notice, SheetWarning, capped

_CARDS_UNKNOWN = Phrase(
    "cards-dealt-unknown",
    "The game ends after round {last}. Say how many cards were dealt in round {round},"
    " or choose a longer schedule.",
)


def score_round(
    cards_dealt: int,
    players: Sequence[Entry],
    options: Options = DEFAULTS,
    round: int | None = None,
) -> RoundScore:
    """Scores one round, for the whole table or for one player.

    `round` is its number, for the option `zero_bid_per`. It defaults to `cards_dealt`.
    """
    check_round(cards_dealt, players, options, may_be_open=False)
    if round is not None:
        check_round_number(round, "round")
    lines = score_lines(figures_of(players, options), cards_dealt, round or cards_dealt, options)
    notices = warning_checks.in_lines(cards_dealt, players, options)
    notices += warning_checks.in_points(players, lines)
    warnings = [notice.as_warning() for notice in notices]
    return RoundScore(cards_dealt, tuple(lines), tuple(warnings), options)


def score_sheet(
    rounds: Sequence[Round | OpenRound],
    options: Options = DEFAULTS,
    players: Sequence[SheetPlayer] = (),
    ended: bool = False,
) -> Sheet:
    """Scores the rounds played so far. Players are matched by name, or else by position.

    `players` says who joins late, leaves early or starts with points. `ended` stops the game here.
    """
    tally = Tally(rounds, options, players, ended)
    return tally.sheet(capped(tally.notices))


class Tally:
    """Adds a sheet up, round by round. A file's reader adds its own notices before the cap."""

    def __init__(
        self,
        rounds: Sequence[OpenRound],
        options: Options,
        players: Sequence[SheetPlayer],
        ended: bool,
    ) -> None:
        if len(rounds) > MOST_SHEET_ROUNDS:
            raise InvalidRequest(TOO_MANY_ROUNDS(most=MOST_SHEET_ROUNDS), "rounds")
        self._options, self._listed, self._ended = options, tuple(players), ended
        roster = Roster(players, rounds, options)
        self._players = list(roster.players.values())
        self.totals = {player.name: player.starting_score for player in self._players}
        self.scored: list[SheetRound] = []
        self.notices: list[Notice] = []
        self._found: Counter[str] = Counter()
        self._open: list[UnscoredRound] = []
        self._last_deal = 0
        self._overran = False
        for number, (round, lines) in enumerate(zip(rounds, roster.tables, strict=True), 1):
            with within("rounds", number - 1):
                self._add(number, round, lines)

    def sheet(self, kept: Sequence[Notice], more: int = 0) -> Sheet:
        """The result, with `kept` as its warnings. The other notices and `more` are counted."""
        warnings = tuple([notice.as_warning() for notice in kept])
        by_round: dict[int | None, list[SheetWarning]] = defaultdict(list)
        for warning in warnings:
            by_round[warning.round].append(warning)
        rounds = [
            evolve(each, warnings=tuple(by_round[each.round])) if each.round in by_round else each
            for each in self.scored
        ]
        played = len(self.scored) + len(self._open)
        is_over = self._ended or played >= len(self._options.schedule)
        left = self._left(played)
        out = {*left, *(self._yet_to_join(played) if is_over else ())}
        finished = is_over and not self._open and (self._ended or not self._tied_leaders(out))
        ranked = standings(self.totals, out)
        leaders = [each.name for each in ranked if each.rank == 1 and each.name not in out]
        dropped = sum([max(count - MOST_WARNINGS, 0) for count in self._found.values()])
        return Sheet(
            rounds=tuple(rounds),
            standings=ranked,
            finished=finished,
            winners=tuple(leaders) if finished else (),
            warnings=warnings,
            options=self._options,
            open_rounds=tuple(self._open),
            players=self._listed,
            left=left,
            ended=self._ended,
            warnings_left_out=len(self.notices) + dropped + more - len(kept),
        )

    def _add(self, number: int, round: OpenRound, lines: list[OpenEntry]) -> None:
        options = round.options or self._options
        dealt = self._last_deal = self._dealt(number, round, options)
        check_round(dealt, lines, options, may_be_open=True)
        found = warning_checks.in_options(number, round, self._options)
        overruns = not self._overran and self._is_past_the_end(number)
        if are_complete(lines):
            self._score(number, dealt, lines, options)
            found += warning_checks.in_lines(dealt, lines, options, number)
            found += warning_checks.in_points(lines, self.scored[-1].players, number)
            found += warning_checks.missing_players(number, lines, self._players)
        else:
            for index, entry in enumerate(lines):
                check_points(entry.bonus, "players", index, "bonus")
            self._open.append(UnscoredRound(number, dealt, tuple(lines), options))
            found.append(warning_checks.not_finished(number, lines))
        if overruns:
            self._overran = True
            found.append(warning_checks.past_the_schedule(number))
        self._note(found)

    def _note(self, found: list[Notice]) -> None:
        """What the cap could never keep is only counted: it would be half of a sheet's memory."""
        for notice in found:
            self._found[notice.code] += 1
            if self._found[notice.code] <= MOST_WARNINGS:
                self.notices.append(notice)

    def _score(self, number: int, dealt: int, lines: Sequence[Entry], options: Options) -> None:
        scored = []
        for line in score_lines(figures_of(lines, options), dealt, number, options):
            name = str(line.name)
            scored.append(running(line, self.totals[name]))
            self.totals[name] += line.points
        captures = [
            Captures(index, entry.bonus, entry.captured)
            for index, entry in enumerate(lines)
            if entry.has_captures
        ]
        self.scored.append(SheetRound(number, dealt, tuple(scored), (), options, tuple(captures)))

    def _dealt(self, number: int, round: OpenRound, options: Options) -> int:
        if round.cards_dealt is not None:
            return round.cards_dealt
        schedule = self._options.schedule
        if number <= len(schedule):
            wanted = schedule[number - 1]
        elif self._options.tie == "extra-round":
            wanted = self._last_deal
        else:
            raise ImpossibleState(_CARDS_UNKNOWN(last=len(schedule), round=number))
        return min(wanted, largest_hand(options, len(round.players)))

    def _is_past_the_end(self, number: int) -> bool:
        """Whether the game should have finished before this round."""
        played = number - 1
        if played < len(self._options.schedule):
            return False
        # While a round is open, no one can tell whether the lead is tied.
        if self._open and self._options.tie == "extra-round":
            return False
        return not self._tied_leaders({*self._left(played), *self._yet_to_join(played)})

    def _yet_to_join(self, played: int) -> list[str]:
        return [player.name for player in self._players if player.joins_at > played]

    def _left(self, played: int) -> tuple[str, ...]:
        """Those who have gone home. To leave after the game's last round is to have stayed.

        A tie calls for another round, as long as one of the leaders is there to play it.
        """
        before, by_now = self._gone_after(played - 1), self._gone_after(played)
        if played < len(self._options.schedule):
            return by_now
        tied = self._tied_leaders({*before, *self._yet_to_join(played)})
        return by_now if any(name not in by_now for name in tied) else before

    def _gone_after(self, round: int) -> tuple[str, ...]:
        return tuple(
            player.name
            for player in self._players
            if player.leaves_after is not None and player.leaves_after <= round
        )

    def _tied_leaders(self, out: Collection[str]) -> list[str]:
        """Those for whom an extra round is due."""
        totals = {name: total for name, total in self.totals.items() if name not in out}
        best = max(totals.values(), default=0)
        leaders = [name for name, total in totals.items() if total == best]
        return leaders if len(leaders) > 1 and self._options.tie == "extra-round" else []

"""Random games, written down in random layouts, with what else people put on a sheet."""

import csv
import io
from typing import NamedTuple

from tests.spreadsheet.workbooks import xlsx

NAMES = ["Ann", "Bo", "Mary Ann", "Åse", "민수", "O'Neil", "Mum", "Dad", "P2", "Zoë", "Ji Won"]
# Round, player, bid, won, bonus and total.
WORDS = [
    ("round", "player", "bid", "won", "bonus", "total"),
    ("Hand", "Name", "Guess", "Got", "Bonus", "Running total"),
    ("Rd", "Who", "Called", "Made", "Bonus pts", "Total"),
    ("#", "Player", "Bet", "Wins", "Bonus", "Total"),
    ("라운드", "이름", "예측", "결과", "보너스", "합계"),
    ("Runde", "Navn", "Bud", "Fået", "Bonus", "I alt"),
    ("Runde", "Spieler", "Ansage", "Stiche", "Bonus", "Gesamt"),
    ("Manche", "Prénom", "Pari", "Résultat", "Bonus", "Total"),
    ("Ronda", "Nombre", "Apuesta", "Resultado", "Bono", "Total"),
]
REMARKS = ["Skull King", "Friday at Gran's", "Game 3", "Played 25 Dec 2026", "2026-10-02", "Arr!"]
SPARE_COLUMNS = {
    "Notes": ["lucky", "so close", "", ""],
    "Date": ["2026-10-02"],
    "Beers": [0, 1, 2],
    "Mood": ["grim", "glad"],
}


class Game(NamedTuple):
    names: list[str]
    rounds: list[int]
    # The bid, tricks, bonus and running total, by round and name.
    lines: dict[tuple[int, str], list]
    totals: dict[str, int]


def game(random):
    names = random.sample(NAMES, random.randint(2, 5))
    rounds = list(range(1, random.randint(1, 6) + 1))
    lines, totals = {}, dict.fromkeys(names, 0)
    for round in rounds:
        winners = random.choices(names, k=round)
        for name in names:
            won = winners.count(name)
            bid = random.choice([won, random.randint(0, round)])
            bonus = random.choice([0, 0, 10, 30]) if won else 0
            if bid == won:
                totals[name] += (20 * bid or 10 * round) + bonus
            else:
                totals[name] -= 10 * (abs(bid - won) if bid else round)
            lines[round, name] = [bid, won, bonus or "", totals[name]]
    return Game(names, rounds, lines, totals)


def long(random, game, words, fields):
    by_round = [(round, name) for round in game.rounds for name in game.names]
    order = random.choice([by_round, sorted(by_round, key=lambda each: each[1])])
    is_merged = order == by_round and random.random() < 0.5
    rows = [
        ["" if is_merged and name != game.names[0] else round, name, *game.lines[round, name]]
        for round, name in order
    ]
    return [[row[: 2 + len(fields)] for row in part] for part in ([list(words)], rows)]


def _by_round(game, fields):
    return [
        [round, *[each for name in game.names for each in game.lines[round, name][: len(fields)]]]
        for round in game.rounds
    ]


def _over(random, labels, width):
    """Each label over so many columns: merged, or repeated."""
    is_repeated = random.random() < 0.3
    return [label if is_repeated or not at else "" for label in labels for at in range(width)]


def wide(random, game, words, fields):
    form = random.choice(["{0} {1}", "{0}: {1}", "{1} ({0})", "{0} - {1}"])
    header = [words[0], *[form.format(name, field) for name in game.names for field in fields]]
    return [header], _by_round(game, fields)


def names_above(random, game, words, fields):
    first, second = random.choice([(words[0], ""), ("", words[0]), ("", "")])
    names = _over(random, game.names, len(fields))
    return [[first, *names], [second, *fields * len(game.names)]], _by_round(game, fields)


def names_below(random, game, words, fields):
    header = [words[0], *_over(random, fields, len(game.names))]
    rows = [
        [round, *[game.lines[round, name][at] for at in range(len(fields)) for name in game.names]]
        for round in game.rounds
    ]
    return [header, ["", *game.names * len(fields)]], rows


def rounds_across(random, game, words, fields):
    form = random.choice(["Round {}", "R{}", "{}"])
    labels = _over(random, map(form.format, game.rounds), len(fields))
    rows = [
        [name, *[each for round in game.rounds for each in game.lines[round, name][: len(fields)]]]
        for name in game.names
    ]
    return [["", *labels], [words[1], *fields * len(game.rounds)]], rows


def fields_down_by_round(random, game, words, fields):
    labels = iter(_over(random, game.rounds, len(fields)))
    rows = [
        [next(labels), field, *[game.lines[round, name][at] for name in game.names]]
        for round in game.rounds
        for at, field in enumerate(fields)
    ]
    return [[words[0], "", *game.names]], rows


def fields_down_by_player(random, game, words, fields):
    labels = iter(_over(random, game.names, len(fields)))
    rows = [
        [next(labels), field, *[game.lines[round, name][at] for round in game.rounds]]
        for name in game.names
        for at, field in enumerate(fields)
    ]
    return [[words[1], "", *map(random.choice(["Round {}", "{}"]).format, game.rounds)]], rows


FIELDS_ACROSS = [long, wide, names_above, names_below, rounds_across]
LAYOUTS = [*FIELDS_ACROSS, fields_down_by_round, fields_down_by_player]


def sheet(random, layout):
    """The rows of a sheet, and the totals that the rules give."""
    played, words = game(random), random.choice(WORDS)
    header, rows = layout(random, played, words, list(words[2 : random.choice([5, 6])]))
    # Beside a column for each player, Beers would be one more.
    spare = list(SPARE_COLUMNS) if layout in FIELDS_ACROSS else ["Notes", "Date"]
    for heading in random.sample(spare, random.randint(0, 2)):
        for row in header:
            row.append(heading if row is header[-1] else "")
        for row in rows:
            row.append(random.choice(SPARE_COLUMNS[heading]))
    titles, footer = (
        [random.choice([[], [remark]]) for remark in random.sample(REMARKS, random.randint(0, 2))]
        for _ in range(2)
    )
    margin = [""] * random.choice([0, 0, 1])
    return [margin + row for row in [*titles, *header, *rows, *footer]], played.totals


def as_csv(rows, separator=","):
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text, delimiter=separator).writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue()


def saved(random, rows):
    if random.random() < 0.1:
        return xlsx([[cell if cell != "" else None for cell in row] for row in rows])
    text = as_csv(rows, random.choice(",;\t"))
    return text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16"]))

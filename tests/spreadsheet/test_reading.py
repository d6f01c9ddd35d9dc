"""A sheet gives the same scores however it was typed and saved."""

import re
import unicodedata
from pathlib import Path

import pytest

from referee.spreadsheet.reading import score_file

ROOT = Path(__file__).parents[2]
LONG, WIDE = (
    (ROOT / f"tests/fixtures/sheets/{layout}.csv").read_text("utf-8") for layout in ("long", "wide")
)
# Each line's name, points and total, worked out from the rules.
SCORES = [
    [("Åse", 10, 10), ("Mary Ann", 30, 30)],
    [("Åse", -10, 0), ("Mary Ann", 40, 70)],
    [("Åse", 70, 70), ("Mary Ann", -30, 40)],
]
both_layouts = pytest.mark.parametrize("text", [LONG, WIDE], ids=["long", "wide"])


def scores(data, charset=None, warnings=(), **options):
    data = data.encode() if isinstance(data, str) else data
    sheet = score_file(data, options, charset)
    assert [warning.code for warning in sheet.warnings] == list(warnings)
    return [[(line.name, line.points, line.total) for line in r.players] for r in sheet.rounds]


def each_row(text, change):
    return "".join(",".join(change(row.split(","))) + "\n" for row in text.splitlines())


def with_column(text, heading, *values):
    cells = iter([heading, *values])
    return each_row(text, lambda row: [*row, next(cells, "")])


CHANGES = {
    "clean": lambda text: text,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no-last-line-end": str.rstrip,
    "sep-line": lambda text: "sep=;\n" + text.replace(",", ";"),
    "title": lambda text: "Skull King; round 1, Friday\n\n" + text,
    "title-with-open-quote": lambda text: '"Arr, she said\n' + text,
    "title-with-other-separators": lambda text: "a,b,c,d,e,f,g,h\n" + text.replace(",", ";"),
    "code-fence": lambda text: f"```csv\n{text}```\n",
    "empty-rows": lambda text: "\n" + text.replace("\n", "\n,,,\n \n\n"),
    "header-again": lambda text: text.replace("\n3", f"\n{text.splitlines()[0]}\n3", 1),
    "quotes": lambda text: each_row(text, lambda row: [f'"{cell}"' for cell in row]),
    "spaces": lambda text: each_row(text, lambda row: [f' " {cell}\xa0" ' for cell in row]),
    "capitals": lambda text: re.sub("round|player|bid|won|bonus", lambda m: m[0].upper(), text),
    "synonyms": lambda text: text.replace("won", "Tricks won").replace("player", "Name"),
    "tricks": lambda text: text.replace("won", "tricks").replace("bonus", "bonus_points"),
    "trailing-separator": lambda text: text.replace("\n", ",\n"),
    "short-rows": lambda text: text.replace(",\n", "\n"),
    "empty-first-column": lambda text: each_row(text, lambda row: ["", *row]),
    "round-last": lambda text: each_row(text, lambda row: [*row[1:], row[0]]),
    "notes": lambda text: with_column(text, "Notes", '"so close,\nagain"'),
    "decimal-point": lambda text: re.sub(r"\d+", r"\g<0>.0", text),
    "decimal-comma": lambda text: re.sub(r"\d+", r"\g<0>,00", text.replace(",", ";")),
    "plus": lambda text: re.sub(r"\d+", r"+\g<0>", text),
    "exponent": lambda text: text.replace("30", "3.0E+01"),
    "wide-digits": lambda text: text.replace("2", "\N{FULLWIDTH DIGIT TWO}"),
    "dash-for-no-bonus": lambda text: text.replace(",\n", ",\N{EN DASH}\n"),
    "round-labels": lambda text: text.replace("\n1", "\nRound 1").replace("\n2", "\nR2"),
    "totals-row": lambda text: text + "TOTAL:,,3,30\n",
    "rounds-to-come": lambda text: text + "4\n5,,,,\n",
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
}


@both_layouts
@pytest.mark.parametrize("change", CHANGES)
def test_a_way_of_typing(text, change):
    assert scores(CHANGES[change](text)) == SCORES


@both_layouts
@pytest.mark.parametrize(
    "codec", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("charset", [None, "UTF-8"])
def test_an_encoding_is_found(text, codec, charset):
    assert scores(text.encode(codec), charset) == SCORES


@pytest.mark.parametrize(
    ("name", "codec", "charset"),
    [
        ("Маша", "cp1251", "Windows-1251"),
        ("さくら", "shift_jis", "Shift_JIS"),
        ("Zoë", "mac_roman", "macintosh"),
        ("똠방", "cp949", "euc-kr"),
        ("똠방", "cp949", "windows-949"),
        ("똠방", "cp949", "cp949"),
        ("髙橋①", "cp932", "shift_jis"),
        ("王玥", "gbk", "gb2312"),
        ("Søren", "cp850", "cp850"),
        ("Šárka", "cp1252", "ISO-8859-1"),
        ("Sæþór Jääskeläinen", "cp1252", None),
        ("민수", "cp949", None),
        ("李", "utf-16-be", "utf-16"),
        ("李", "utf-16", "latin1"),
        ("محمد 🏴", "utf-8", None),
    ],
)
@both_layouts
def test_a_name_in_any_script(text, name, codec, charset):
    assert scores(text.replace("Åse", name).encode(codec), charset)[2][0] == (name, 70, 70)


@pytest.mark.parametrize(
    "text",
    [
        LONG.replace("2,Mary Ann", "2,mary  ANN"),
        WIDE.replace("Åse won", "åse_won"),
        re.sub(r"\d,Mary", ",Mary", LONG),
        "\n".join(LONG.splitlines()[row] for row in (0, 5, 3, 1, 6, 4, 2)),
        LONG + "4,Åse,,,0\n4,Mary Ann,,,0\n",
        LONG + ",Total,6,6,60\n",
        LONG + "12,Total,6,6,60\n",
        LONG + "Total,Åse,4,3,30\nTotal,Mary Ann,2,3,30\n",
        LONG + "1,Total,1,1\n2,Total,3,2\n3,Total,2,3\n",
        with_column(WIDE, "Total tricks", "1", "2", "3"),
        with_column(WIDE, "Total bid,Total won", "1,1", "3,2", "2,3"),
        with_column(WIDE, "Total bonus", "10", "20", "30"),
        with_column(WIDE, "Player 3 bid,Player 3 won"),
    ],
)
def test_habits_of_one_layout(text):
    assert scores(text) == SCORES


@both_layouts
@pytest.mark.parametrize("name", ["'t Hart", "=1+1", "round", "7"])
def test_an_odd_name_is_a_player(text, name):
    assert scores(text.replace("Åse", name))[2] == [(name, 70, 70), ("Mary Ann", -30, 40)]


@both_layouts
def test_two_spellings_at_one_table_are_two_players(text):
    assert scores(text.replace("Mary Ann", "ÅSE"))[2] == [("Åse", 70, 70), ("ÅSE", -30, 40)]


def test_every_optional_column():
    text = (
        "round,player,bid,won,bonus,cards,wager,cannonball,allies,pirates,black fourteen\n"
        "1,Ann,2,2,\N{MINUS SIGN}5,6,20,yes,bo; BO,2,1\n"
        "1,Bo,4,4,,,,FALSE,,,\n"
    )
    options = {"scoring": "rascal", "cannonball": True, "loot": True, "pirate_abilities": True}
    ann, bo = 90 - 5 + 20 + 40 + 60 + 20, 60 + 40
    assert scores(text, **options) == [[("Ann", ann, ann), ("Bo", bo, bo)]]


def test_a_wide_sheet_shares_its_cards_column():
    assert scores("round,cards,Ann bid,Ann won\n1,7,0,0\n2,,0,0") == [
        [("Ann", 70, 70)],
        [("Ann", 20, 90)],
    ]


@pytest.mark.parametrize("text", [LONG + "4,Åse,2\n4,Mary Ann,1\n", WIDE + "4,2,,,1\n"])
def test_the_round_in_play_is_not_scored_and_has_a_warning(text):
    assert scores(text, warnings=["round-not-finished"]) == SCORES


def test_a_player_who_sits_out_is_a_warning():
    found = scores(WIDE + "4,0,0\n", warnings=["player-missing"])
    assert found == [*SCORES, [("Åse", 40, 110)]]


@both_layouts
def test_a_header_alone_is_a_game_not_yet_begun(text):
    assert scores(text.splitlines()[0]) == []


@pytest.mark.parametrize(
    ("text", "field", "place"),
    [
        (with_column(LONG, "points", "10", "30", "-20"), "points", "Row 4, column F"),
        (with_column(WIDE, "Åse total", "10", "20", "70"), "total", "Row 3, column H"),
    ],
)
def test_given_points_that_differ_are_a_warning(text, field, place):
    assert scores(text, warnings=["points-differ"]) == SCORES
    sheet = score_file(text.encode())
    (warning,) = sheet.rounds[1].warnings
    assert (warning.round, warning.player, warning.field) == (2, "Åse", field)
    assert warning.message.startswith(place)


def test_the_example_is_a_finished_game():
    sheet = score_file((ROOT / "examples/sheet.csv").read_bytes())
    ann = 10 + 30 - 10 + 40 + 80 + 40 + 70 - 10 + 130 + 60
    assert (sheet.winners, sheet.standings[0].total, sheet.warnings) == (("Ann",), ann, ())

"""What we write, opened and saved again by a real spreadsheet."""

import shutil
import subprocess
from random import Random

import openpyxl
import pytest

from referee.core.errors import InvalidRequest
from referee.skull_king.options import Options
from referee.skull_king.sheet import Captured, OpenEntry, OpenRound, SheetPlayer, score_sheet
from referee.spreadsheet.reading import score_file
from referee.spreadsheet.writing import write_csv
from tests.cli.manual import FULL_CHECKS
from tests.spreadsheet.random_sheets import LAYOUTS, as_csv, sheet
from tests.spreadsheet.test_round_trip import essence

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (FULL_CHECKS or shutil.which("soffice")), reason="Needs LibreOffice."),
]

NAMES = ["Ann;=1+1;", "=2+2", "Åse\t=3+3\t", "민수", "007", "1/2", "TRUE", "Total", 'Bo "B", Jr.']
# CSV filter settings: the separators' codes, the quote's code, and UTF-8.
COMMAS, SEMICOLONS, TABS, ALL_THREE = (f"{codes},34,76" for codes in ("44", "59", "9", "44/59/9"))
# The last setting has formulas worked out, as the dialog does.
FORMULAS = ",1,,0,false,true,false,false,false,0,true"


def evening():
    first = [OpenEntry(name=name, bid=0, won=0, allies=(NAMES[0],)) for name in NAMES[1:]]
    winner = OpenEntry(name=NAMES[0], bid=0, won=1, bid_change=1, captured=Captured(mermaids=1))
    second = OpenEntry(name="민수", bid=2, won=2, bonus=-5, cannonball=True, adjustment=-15)
    rounds = [
        OpenRound(players=(winner, *first)),
        OpenRound(players=(OpenEntry(name="007", bid=1), OpenEntry(name="민수"))),
        OpenRound(
            players=(second, OpenEntry(name="=2+2", bid=0, won=0, allies=("민수", "민수"))),
            options=Options(scoring="rascal", cannonball=True),
        ),
    ]
    players = [SheetPlayer(name="Total", leaves_after=1, starting_score=30)]
    return score_sheet(rounds, Options(edition="2021", schedule=(1, 2, 2)), players, True)


@pytest.fixture(scope="module")
def resave(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")

    def run(files, opened_as, saved_as):
        """Opens each CSV file, and gives the paths that it was saved under."""
        for name, data in files.items():
            (folder / f"{name}.csv").write_bytes(data)
        command = [
            *("soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"),
            f"--infilter=Text - txt - csv (StarCalc):{opened_as}{FORMULAS}",
            *("--convert-to", saved_as, "--outdir", "saved"),
            *(f"{name}.csv" for name in files),
        ]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
        return [folder / "saved" / f"{name}.{saved_as.partition(':')[0]}" for name in files]

    return run


def test_saved_again_as_csv_it_scores_the_same(resave):
    with_semicolons = f"csv:Text - txt - csv (StarCalc):{SEMICOLONS}"
    (saved,) = resave({"evening": write_csv(evening())}, COMMAS, with_semicolons)
    assert essence(score_file(saved.read_bytes())) == essence(evening())


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_saved_as_a_workbook_it_scores_the_same_and_formulas_count(resave, kind):
    formula = b"round,player,bid,won,bonus\n1,Ann,1,1,%s\n"
    files = {"evening": write_csv(evening()), "sum": formula % b"=10+20", "bad": formula % b"=1/0"}
    same, summed, broken = (path.read_bytes() for path in resave(files, ALL_THREE, kind))
    assert essence(score_file(same)) == essence(evening())
    assert score_file(summed).standings[0].total == 50
    with pytest.raises(InvalidRequest, match="Row 2, column E"):
        score_file(broken)


@pytest.mark.parametrize("kind", ["xlsx", "ods", f"csv:Text - txt - csv (StarCalc):{SEMICOLONS}"])
def test_every_layout_scores_the_same_when_it_is_saved_again(resave, kind):
    sheets = [sheet(Random(seed), layout) for seed, layout in enumerate(LAYOUTS * 2)]
    files = {f"layout-{n}": as_csv(rows).encode() for n, (rows, _) in enumerate(sheets)}
    for path, (rows, totals) in zip(resave(files, COMMAS, kind), sheets, strict=True):
        standings = score_file(path.read_bytes()).standings
        assert {each.name: each.total for each in standings} == totals, rows


@pytest.mark.parametrize("separator", [SEMICOLONS, TABS])
def test_split_on_another_separator_no_name_is_a_formula(resave, separator):
    files = {"ours": write_csv(evening()), "unguarded": b"1,Ann;=1+1;\t=1+1\t,0,0\n"}
    formulas = [
        [
            cell
            for row in openpyxl.load_workbook(path).active
            for cell in row
            if cell.data_type == "f"
        ]
        for path in resave(files, separator, "xlsx")
    ]
    assert [len(found) for found in formulas] == [0, 1]

"""A file with the standard headings is scored, whatever stands in its other columns."""

import pytest

from referee.core.errors import InvalidRequest
from referee.spreadsheet.reading import score_file

LONG = ("round,player,bid,won", "1,Ann,1,1", "1,Bo,0,0", "2,Ann,0,0", "2,Bo,2,2")
WIDE = ("round,Ann bid,Ann won,Bo bid,Bo won", "1,1,1,0,0", "2,0,0,2,2")
TOTALS = {"Bo": 50, "Ann": 40}


def scored(text):
    sheet = score_file(text.encode())
    warnings = [(each.code, each.params.get("heading")) for each in sheet.warnings]
    return {each.name: each.total for each in sheet.standings}, warnings


@pytest.mark.parametrize("layout", [LONG, WIDE], ids=["long", "wide"])
@pytest.mark.parametrize("form", ["{row},{cell}", "{cell},{row}"], ids=["last", "first"])
@pytest.mark.parametrize(
    ("heading", "cells", "is_named"),
    [
        *[(each, ["0", "1"], True) for each in ("pari", "plis", "actual", "tour", "Side bet")],
        *[(each, ["lucky", "oops"], False) for each in ("game", "score", "nom", "Ann score")],
        *[(each, ["ten", "Anne"], True) for each in ("ended", "penalty", "alliés", "Karten")],
        ("ended", ["21:30", "yes"], True),
        ("penalty", ["10", "late"], True),
        ("game", ["3", "4"], True),
        ("options", ["the usual", ""], True),
        ("options", ["krakn=true", ""], True),
        ("round options", ["", "no kraken"], True),
        ("Score " + "as we kept it " * 6, [], False),
    ],
)
def test_another_heading_gives_way(layout, form, heading, cells, is_named):
    column = [f'"{heading}"', *cells, *[""] * 4]
    rows = [form.format(row=row, cell=cell) for row, cell in zip(layout, column, strict=False)]
    totals, warnings = scored("\n".join(["Friday,at home", *rows]))
    assert totals == TOTALS

    assert warnings == ([("column-skipped", heading)] if is_named else [])


def test_the_columns_that_fit_still_count():
    text = "round,player,bid,won,pari,penalty,ended\n1,Ann,1,1,0,5,\nTotal,,,,,n/a"
    assert scored(text) == ({"Ann": 15}, [("column-skipped", "pari")])


def test_notes_under_game_on_some_lines_are_no_games():
    text = "round,player,bid,won,game\n1,A,1,1,x\n1,B,0,0,x\n1,C,0,0,y\n1,D,0,0,y\n1,E,0,0"
    assert scored(text) == ({"A": 20, "B": 10, "C": 10, "D": 10, "E": 10}, [])


def test_a_sum_with_no_label_is_no_line():
    text = "round,player,bid,won,penalty\n1,Ann,1,1,5\n,,,,5"
    assert scored(text) == ({"Ann": 15}, [("column-skipped", "penalty")])


@pytest.mark.parametrize("slip", ["edition=2021 krakn=true", "kraken=ture", "edition=2012"])
def test_a_slip_in_real_options_is_refused(slip):
    with pytest.raises(InvalidRequest, match="is not an option"):
        score_file(f"round,player,bid,won,options\n1,Ann,1,1,{slip}".encode())


@pytest.mark.parametrize("name", ["Ji Won", "Won", "Final", "Suma", "Ann :)"])
def test_a_name_that_looks_like_part_of_a_heading(name):
    assert scored(f"round,{name} bid,{name} tricks\n1,1,1") == ({name: 20}, [])
    assert scored(f"round,player,bid,won\n1,{name},1,1") == ({name: 20}, [])


def test_suma_is_a_sum_under_spanish_headings():
    text = "ronda,jugador,apuesta,bazas\n1,Ann,1,1\n1,Bo,0,0\n1,Suma,1,1"
    assert scored(text) == ({"Ann": 20, "Bo": 10}, [])


def test_notes_do_not_count_towards_the_limit_on_cells():
    header = "round,player,bid,won,cards" + "".join(f",note {n}" for n in range(130))
    rows = [f"{round},Ann,1,1,1" + ",a" * 130 for round in range(1, 1001)]
    assert scored("\n".join([header, *rows]))[0] == {"Ann": 20_000}


def test_a_row_of_translations_above_the_header_is_a_title():
    assert scored("\n".join(["Runde,Spieler,Ansage,Stiche", *LONG])) == (TOTALS, [])

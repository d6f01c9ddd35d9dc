"""What could be misread is refused, with the row, the column and the cause."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.errors import BadInput, ImpossibleState, InvalidRequest
from referee.spreadsheet.reading import score_file

LONG = "round,player,bid,won,bonus\n1,Ann,0,0,\n"
WIDE = "round,Ann bid,Ann won,Bo bid,Bo won\n"
ABOVE = "Round,Ann,,{}\n,bid,won,bid,won\n"
FULL = "round,player,bid,won,cards,wager,cannonball,allies,pirates\n1,Ann,0,0,2\n"

INVALID = [
    ("", "1A", "empty"),
    ('{"rounds": []}', "1A", "No header"),
    ("round,player,bid\n1,Ann,0", "1A", "no column for the tricks won"),
    ("Friday\n\nplayer,bid,won\nAnn,0,0", "3A", "no column for the round"),
    ("round,player,bid,won,tricks\n1,Ann,1,1,0", "1E", "Column D already holds"),
    ("round,bid,won,bid,won\n1,1,1,0,0", "1D", "Column B already holds"),
    ("Round,Cards,Ann,Bo\n1,1,20,10", "1A", "points alone cannot be scored"),
    ("Round,Ann,Bo\n1,1/1,0/0", "1A", "2/1 may be read either way"),
    ("Round,Player,Hope,Got,Points\n1,Ann,1,1,20", "1C", "send heading=TEXT:bid"),
    ("Round,Player,Tricks hoped,Tricks won\n1,Ann,1,1", "1C", "no column for the bid"),
    ("ï»¿round,player,bid,won\n1,Ann,1,1", "1A", "send heading=TEXT:round"),
    (ABOVE.format("Bo") + "1,1,1,0,0\n" + ABOVE.format("Cy"), "4D", "not the names above"),
    (LONG + "player,round,won,bid\nBo,1,1,0", "3A", "differs from the first"),
    (",Round 1,,Round 2\nCrew,Bid,Won,Bid,Won\nAnn,1,1,0,0", "2A", "heading=TEXT:player"),
    ("round,bid,won\n1,1,1", "1A", "no column for the player"),
    (",Ann,Bo\nHand,bid/won,bid/won\n1,0/0,1/1", "2A", "2/1 may be read either way"),
    ("round,player,score\n1,Ann,20", "1A", "points alone cannot be scored"),
    ("game,round,player,bid,won\n1,1,A,0,0\n1,1,B,1,1\n2,1,C,0,0\n2,1,D,1,1", "4A", "two games"),
    (LONG + "2,Ann,0,0\n1,Ann,1,1", "4A", "two games"),
    (WIDE + "1,0,0,1,1\n2,0,0,2,2\n\n1,1,1,0,0", "5A", "two games"),
    (
        "round,player,bid,won,options\n1,Ann,0,0,loot=true krakn=true",
        "2E",
        '"krakn=true" is not an option',
    ),
    ("round,player,bid,won,options\n1,Ann,0,0,cannonball=true", "2E", "does not go with"),
    ("round,player,bid,won,adjusted bid\n3,Ann,0,0,2\n1,Ann,0,0\n2,Ann,0,0", "2E", "at most one"),
    ("round,Ann bid,Ann won,Anne bonus\n1,1,1,0", "1D", 'bid of "Anne"'),
    ("round,Ann bid,Ann won,Bo bid\n1,1,1,0", "1D", 'won by "Bo"'),
    ("round,Total bid,Sum won", "1B", "no column for the bid"),
    (",Ann bid,Ann score\n1,1,20", "1B", "no column for the tricks won"),
    (LONG + "1,Bo,one,1", "3C", '"one" is not a whole number'),
    (LONG + "1,Bo,1,0.5", "3D", "not a whole number"),
    (LONG + "1,Bo,1,1,#REF!", "3E", "not a whole number"),
    (LONG + "1,Bo,1,1,=10+20", "3E", "formula"),
    (LONG + "1,Bo,1,1,2\N{SUPERSCRIPT TWO}", "3E", "not a whole number"),
    (LONG + "1,Bo,1,1,1_0", "3E", "not a whole number"),
    (LONG + "1,Bo,1,1," + "9" * 5000, "3E", "not a whole number"),
    (LONG + "1,Bo,1,1,1.000", "3E", "decimals or thousands"),
    (LONG + "1,Bo,-1,1", "3C", "0 or more"),
    (LONG + "1,,1,1", "3B", "no player's name"),
    (LONG + f"1,{'x' * 65},1,1", "3B", "at most 64 characters"),
    (LONG + "1,B\0,1,1", "3B", "NUL"),
    (LONG + "1,Smith, Bo,1,1,10", "3C", '"Bo" is not a whole number'),
    (LONG + "1;Bo;1;1", "3A", "whole row in one cell"),
    (LONG + '1,"Bo,1,1\n2,Ann,0,0\n', "3B", "never closes"),
    (LONG + '1,"' + "x" * 200_000, "3A", "enormous"),
    ("round,player,bid,won,leaves after\n1,Ann,0,0,1e20", "2E", "rounds 1 to 1,000"),
    (LONG + "0,Bo,1,1", "3A", "rounds 1 to 1,000"),
    (LONG + "\n" * 20_000, "20001A", "at most 20,000 rows"),
    ('round,name,bid,won,notes\n1,Ann,0,0,"\n1,Bo,1,1,"\n', "2E", "swallows the next row"),
    ('round,name,bid,won\n1,"A\nnn",0,0\n\n1,Bo,x,1', "4C", "not a whole number"),
    (WIDE + "1,0,0,1,1\n,0,0,2,2", "3A", "no round"),
    (FULL + "1,Bo,1,1,,15", "3F", "0, 10 or 20"),
    (FULL + "1,Bo,1,1,,,maybe", "3G", "neither yes nor no"),
    (FULL + "1,Bo,1,1,,,,,-1", "3I", "0 or more"),
    (FULL + "2,Ann,0,0\n2,Bo,0,0,100", "4E", "1 to 99 cards"),
    (FULL + "1,Bo,0,0\n1,Ann; Bo,0,0\n1,Cy,0,0,,,,Ann; Bo", "5H", "one ally or several"),
    (LONG + '2,",1,1,\n3,",1,1,\n', "3B", "swallows the next row"),
    (LONG + "".join(f"1,P{n},0,0\n" for n in range(50)), "14B", "At most 12"),
]
IMPOSSIBLE = [
    (LONG + "1,Bo,2,1", "3C", "cannot bid more than 1: only 1 card"),
    (WIDE + "1,0,0,1,1\n2,0,0,2,3", "3E", "Bo cannot have won more than 2 tricks"),
    (LONG + "1,Ann,1,1", "3B", "listed twice"),
    (LONG + "1,Bo,1,1,1e20", "3E", "points"),
    (LONG + "3,Ann,0,0", "3A", "round 2 has none"),
    (LONG + "".join(f"{n},Ann,0,0\n" for n in range(2, 12)), "12A", "ends after round 10"),
    (LONG + "".join(f"{n},P{n},0,0\n" for n in range(2, 26)), "26B", "at most 24"),
    ("round,player,bid,won,joins at\n1,Ann,0,0,2", "2B", "joins in round 2"),
    ("round,player,bid,won,joins at\n1,Ann,0,0,1\n2,Ann,0,0,2", "3E", "differs from what row 2"),
    (FULL + "1,Bo,1,1,3", "3E", "row 2 has 2"),
    (FULL + "1,Bo,1,1,,,,Cy", "3H", "Cy is named as an ally"),
]


@pytest.mark.parametrize(
    ("kind", "text", "cell", "cause"),
    [
        pytest.param(kind, *case, id=f"{case[1]}-{case[2]}")
        for kind, cases in ((InvalidRequest, INVALID), (ImpossibleState, IMPOSSIBLE))
        for case in cases
    ],
)
def test_a_fault_names_its_cell_and_cause(kind, text, cell, cause):
    with pytest.raises(kind) as caught:
        score_file(text.encode())
    assert re.match(rf"Row {cell[:-1]}, column {cell[-1]}\b", caught.value.message)
    assert (caught.value.row, caught.value.column) == (int(cell[:-1]), cell[-1])
    assert cause in caught.value.message


@pytest.mark.parametrize(
    ("data", "charset", "cause"),
    [
        ((LONG + "1,Åse,1,1").encode("mac_roman"), None, "Row 3.* not valid cp1252"),
        (LONG.encode("utf-16")[:-1], None, "Row 2.* not valid utf-16"),
        (b"PK\x03\x04\x14\x00", None, "workbook"),
        (LONG.encode(), "unicode_escape", "not known"),
        (LONG.encode(), "iso-2022-kr", "not known"),
        (LONG.encode(), "zlib", "not known"),
    ],
)
def test_bytes_that_cannot_be_read(data, charset, cause):
    with pytest.raises(InvalidRequest, match=cause):
        score_file(data, charset=charset)


PIECES = [*",,,;\n\n\"'-[ 01129", "Ann", "Bo", "Total", " bid", " won", "1,Bo,1,1,", "\n2,Ann,"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from([LONG, WIDE, FULL, "round,"]), st.lists(st.sampled_from(PIECES), max_size=20)
)
def test_any_text_is_scored_or_refused_with_a_place(start, pieces):
    try:
        outcome = score_file((start + "".join(pieces)).encode())
    except BadInput as error:
        outcome = error
    assert not isinstance(outcome, BadInput) or re.match(r"Row \d+, column [A-Z]", outcome.message)

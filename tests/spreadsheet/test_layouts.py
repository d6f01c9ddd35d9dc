"""The headings and layouts that apps and people use, and the numbers that are not counted."""

import pytest

from referee.spreadsheet.reading import score_file
from referee.spreadsheet.words import HEADINGS, NO, YES, Rank

WIDE = "round,Ann bid,Ann won,Bo bid,Bo won"
LONG = "round,player,bid,won"


def totals(text, warnings=(), **options):
    sheet = score_file(text.encode(), options)
    assert [each.reason for each in sheet.warnings] == list(warnings)
    return {each.name: each.total for each in sheet.standings}


@pytest.mark.parametrize(
    ("bid", "won"),
    [
        *[(f"{{}}{gap}bid", f"{{}}{gap}won") for gap in ("-", "_", ": ", " - ", ".", "/", "\n")],
        ("{}Bid", "{}TricksWon"),
        ("{}'s bid", "{}\N{RIGHT SINGLE QUOTATION MARK}s tricks"),
        ("{} (bid)", "{} (tricks won)"),
        ("Bid {}", "Tricks won {}"),
        ("Bid ({})", "Won ({})"),
        ("bid_{}", "won_{}"),
        ("{} Ansage", "{} gewonnene Stiche"),
        ("{} 예측", "{} 트릭"),
        ("{}예측", "{}트릭"),
        ("{}예측트릭", "{}획득트릭"),
        ("Pari d'{}", "Plis d\N{RIGHT SINGLE QUOTATION MARK}{}"),
        ("Pari de {}", "Plis gagnés par {}"),
        ("Apuesta de {}", "Bazas {}"),
        ("Ansage von {}", "Stiche von {}"),
        ("Bid by {}", "Tricks Won By {}"),
        ("bid_of_{}", "won_by_{}"),
        ("{} Stiche angesagt", "{} Stiche gemacht"),
        ("{} predicted tricks", "{} actual tricks"),
    ],
)
@pytest.mark.parametrize("name", ["Cy", "Mary-Ann", "Zoë", "O'Neil", "P2", "민수"])
def test_a_name_beside_its_heading(bid, won, name):
    headings = [f'"{form.format(each)}"' for each in ("Bo", name) for form in (bid, won)]
    assert totals(f"round,{','.join(headings)}\n1,0,0,1,1") == {name: 20, "Bo": 10}


@pytest.mark.parametrize(
    ("headings", "name"),
    [
        ("de Luc bid,de Luc won", "de Luc"),
        ("Bid (de Luc),Won (de Luc)", "de Luc"),
        ("Pari de de Luc,Plis de de Luc", "de Luc"),
        ("Bid De Wit,Won De Wit", "De Wit"),
        ("Pari D'Arcy,Plis D'Arcy", "D'Arcy"),
        ("Pari denis,Plis denis", "denis"),
        ("PARI DE LUC,PLIS DE LUC", "LUC"),
        ("김승수예측,김승수트릭", "김승수"),
        ("김승수,\n,예측,트릭", "김승수"),
    ],
)
def test_a_name_keeps_what_is_its_own(headings, name):
    assert totals(f"round,{headings}\n1,1,1") == {name: 20}


@pytest.mark.parametrize(
    "header",
    [
        "Runde,Spieler,Stiche angesagt,Stiche gemacht",
        "Runde,Spieler,Angesagte Stiche,Gemachte Stiche",
        "Runde,Spiller,Stik meldt,Stik vundet",
        "Round,Player,Predicted tricks,Actual tricks",
        "Round,Player,Tricks predicted,Tricks won",
        "라운드,이름,예측 트릭,획득 트릭",
    ],
)
def test_tricks_with_a_word_that_says_which(header):
    assert totals(f"{header}\n1,Ann,1,1\n1,Bo,0,0\n2,Ann,2,0\n2,Bo,2,2") == {"Bo": 50, "Ann": 0}


def test_a_name_keeps_its_own_last_mark():
    text = "round,Bo Jr. bid,Bo Jr. won,Bo (2) bid,Bo (2) won\n1,0,0,1,1"
    assert totals(text) == {"Bo (2)": 20, "Bo Jr.": 10}


@pytest.mark.parametrize(
    "header",
    [
        ",Ann,,,Bo,,\nround,bid,won,bonus,bid,won,bonus",
        "Round,Ann,,,Bo,,\n,Bid,Won,Bonus,Bid,Won,Bonus",
        ",Ann,Ann,Ann,Bo,Bo,Bo\nround,bid,won,bonus,bid,won,bonus",
        ",,Ann,,,Bo,\nround,bid,won,bonus,bid,won,bonus",
        "Friday\n\nPlayer,Ann,,,Bo\n\nround,bid,won,bonus,bid,won,bonus",
        ",Ann,,,Bo,,,,,\nround,bid,won,bonus,bid,won,bonus,bid,won,bonus",
        "Runde,Ann,,,Bo,,\n,Ansage,Stiche,Bonus,Ansage,Stiche,Bonus",
    ],
)
def test_names_in_a_row_above(header):
    assert totals(f"{header}\n1,1,1,10,0,0,") == {"Ann": 30, "Bo": 10}


@pytest.mark.parametrize(
    ("above", "rows"),
    [
        (",Ann,,Bo,\nTotal,40,,30,", [2]),
        (",Ann,,Bo,\nStart,30,,none,", [2]),
        (",Ann,,Bo,\n,30,,none,", [2]),
        (",Ann,,Bo,\nStart,,,-,", []),
        (",Ann,,Bo,\nTotal,=SUM(B4:B5),,#REF!,", []),
        (",Ann,,Bo,\n,1,,2,\n,+30 (new),,-,", [2, 3]),
        ("Handicap,30,,0,\n,Ann,,Bo,", [1]),
        ("2026,Game 3,2026-10-02\n,Ann,,Bo,", []),
    ],
)
def test_figures_above_the_header_are_no_names_and_are_named(above, rows):
    text = f"{above}\nRound,Bid,Won,Bid,Won\n1,1,1,0,0\n2,1,1,1,1"
    assert totals(text, ["row-above-header-skipped"] * len(rows)) == {"Ann": 40, "Bo": 30}
    assert [each.row for each in score_file(text.encode()).warnings] == rows


@pytest.mark.parametrize("above", ["Ann,30", "1,Bo,0,0"])
def test_figures_above_a_header_of_one_row_are_named(above):
    assert totals(f"{above}\n{LONG}\n1,Ann,1,1", ["row-above-header-skipped"]) == {"Ann": 20}


@pytest.mark.parametrize(("first", "second"), [("1", "2"), ("Ann", "7"), ("50 Cent", "Bo")])
def test_a_name_above_may_be_a_number(first, second):
    text = f"Friday,at home\n,{first},,{second}\nround,bid,won,bid,won\n1,1,1,0,0"
    assert totals(text) == {first: 20, second: 10}


def test_names_above_columns_that_differ():
    text = (
        ",,Ann,,,Bo,,,Total,\nround,cards,mood,bid,won,bonus,bid,won,bid,won\n"
        "1,3,grim,0,0,10,3,3,3,3"
    )
    assert totals(text) == {"Bo": 70, "Ann": 30}


@pytest.mark.parametrize(
    ("header", "first", "yes", "no", "total"),
    [
        ("라운드;플레이어;예측;트릭;보너스;대포알;합계", "1라운드", "예", "아니요", "합계"),
        ("Runde;Spiller;Bud;Stik;Bonus;Kanonkugle;I alt", "1.", "ja", "nej", "I alt"),
        (
            "Runde;Spieler;Ansage;Stiche;Bonus;Kanonenkugel;Gesamt",
            "1. Runde",
            "WAHR",
            "nein",
            "Summe",
        ),
        (
            "Manche;Joueur;Pari;Plis gagnés;Bonus;cannonball;Total",
            "Manche 1",
            "Oui",
            "non",
            "Totaux",
        ),
        (
            "Ronda;Jugador;Apuesta;Bazas;Bonificacion;cannonball;Total",
            "Ronda 1",
            "Sí",
            "no",
            "Suma",
        ),
    ],
)
def test_other_languages(header, first, yes, no, total):
    text = f"{header}\n{first};Ann;1;1;10;{yes};25\n{first};Bo;0;0;;{no};10\n{total};;1;1;10"
    assert totals(text, scoring="rascal", cannonball=True) == {"Ann": 25, "Bo": 10}


def test_korean_excels_csv_is_told_by_its_heading():
    sheet = score_file("라운드,이름,예측,트릭\n1,똠방,1,1".encode("cp949"))
    assert [(each.name, each.total) for each in sheet.standings] == [("똠방", 20)]


def test_no_word_is_both_yes_and_no_and_a_sure_word_for_tricks_means_nothing_else():
    assert not YES & NO
    assert [
        word
        for word, each in HEADINGS.items()
        if each.rank < Rank.GUESSED and each.fields[1:] and each.fields[0] in ("bid", "won")
    ] == []


def test_an_apps_export():
    text = (
        "gameId,date,round,playerName,playerId,bid,adjustedBid,tricks,14s,penalty,score\n"
        "g7,2026-10-02,1,Ann,a1f,0,1,1,1,0,30\n"
        "g7,2026-10-02,1,Bo,b2e,0,0,0,0,5,5\n"
        "g7,2026-10-02,2,Ann,a1f,1,0,1,0,-5,-25\n"
        "g7,2026-10-02,2,Bo,b2e,1,1,1,0,0,20\n"
    )
    assert totals(text, pirate_abilities=True) == {"Bo": 25, "Ann": 5}


@pytest.mark.parametrize(
    ("second", "warnings"),
    [("40", []), ("60", []), ("50", ["points-differ"]), ("x", ["points-differ"])],
)
def test_a_score_is_the_rounds_points_or_the_running_total(second, warnings):
    assert totals(f"{LONG},score\n1,Ann,1,1,20\n2,Ann,2,2,{second}", warnings) == {"Ann": 60}


@pytest.mark.parametrize(
    "spelling", ["O\u2019Néil", "O'Néil\u200e", "O'Ne\u0301il", "O'Né\u00adil"]
)
def test_spellings_that_look_alike_are_one_player(spelling):
    assert totals(f"{LONG}\n1,O'Néil,1,1\n2,{spelling},0,0") == {"O'Néil": 40}
    assert totals(f"round,O'Néil bid,{spelling} won\n1,1,1") == {"O'Néil": 20}


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (f"{LONG},Extra points\n1,Ann,1,1,\n1,Bo,0,0,10", [(3, "E")]),
        (f"{LONG},Notes\n1,Ann,1,1,lucky\n1,Bo,0,0,-5 pts", [(3, "E")]),
        (f",{LONG}\n7,1,Ann,1,1\n8,1,Bo,0,0", [(2, "A")]),
        (f"{WIDE},Cy bdi,Cy wno\n1,1,1,0,0,0,0", [(2, "F"), (2, "G")]),
        (f"{WIDE},Cy points\n1,1,1,0,0,10", [(2, "F")]),
        (f"{WIDE},Bid accuracy\n1,1,1,0,0,100", [(2, "F")]),
        (f"{WIDE},Total bid,Total won\n1,1,1,0,0,1,0\n2,,,,,7,0", [(3, "F")]),
        (",Ann,,Bo\nround,bid,won,bid,won,bid,won\n1,1,1,0,0,0,0", [(3, "F"), (3, "G")]),
    ],
)
def test_a_column_of_numbers_that_is_not_counted_is_named(text, places):
    sheet = score_file(text.encode())
    assert [(each.name, each.total) for each in sheet.standings] == [("Ann", 20), ("Bo", 10)]
    assert [(each.row, each.column) for each in sheet.warnings] == places
    assert {each.code for each in sheet.warnings} == {"column-skipped"}


@pytest.mark.parametrize(
    "cell",
    ["10+20", "2x10", "+30 (pirate)", "30 bonus points", "10, 20", "0/0", "1/1/20", "pirate +30"],
)
def test_a_number_is_named_however_it_is_written(cell):
    assert totals(f'{WIDE},Cy\n1,1,1,0,0,"{cell}"', ["column-skipped"]) == {"Ann": 20, "Bo": 10}


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-10-02", "2.10.2026", "10/2/2026 9:30 PM", "2026-10-02T21:30:00.5+02:00"),
        *("left at 21:30", "g17", "123e4567-e89b-12d3-a456-426614174000"),
    ],
)
def test_a_date_a_time_or_an_id_is_no_figure(cell):
    assert totals(f"{LONG},when\n1,Ann,1,1,{cell}") == {"Ann": 20}


def test_a_skipped_columns_warning_has_its_heading():
    (warning,) = score_file(f"{LONG},Extra points\n1,Ann,1,1,10".encode()).warnings
    assert warning.params == {"row": 2, "column": "E", "heading": "Extra points"}
    assert warning.message.startswith('Row 2, column E ("Extra points"): ')


def test_sums_in_rounds_to_come_are_no_player_and_do_not_finish_the_game():
    rows = "".join(f"{number},,,,,0,0\n" for number in range(2, 11))
    text = f"{WIDE},Total bid,Total won\n1,1,1,0,0,1,1\n{rows}"
    assert totals(text) == {"Ann": 20, "Bo": 10}
    assert not score_file(text.encode()).finished


@pytest.mark.parametrize("round", ["1", ""])
def test_a_wrong_sum_is_no_player_and_is_named(round):
    text = f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n{round},Total,0,0"
    assert totals(text, ["sum-line-differs"]) == {"Ann": 20, "Bo": 10}


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Total des paris,Total des plis", "1,1"),
        ("Total de apuestas,Total de bazas", "1,1"),
        ("Suma de apuestas,Suma de bazas", "1,1"),
        ("Summe der Ansagen,Summe der Stiche", "1,1"),
        ("Sum of bids,Sum of tricks", "1,1"),
        ("All bids,All won", "1,1"),
        ("Sum of bids", "1"),
        ("All bids", "1"),
    ],
)
@pytest.mark.parametrize("header", [WIDE, "Manche,Ann pari,Ann plis,Bo pari,Bo plis"])
def test_columns_of_sums_are_no_player(header, headings, cells):
    assert totals(f"{header},{headings}\n1,1,1,0,0,{cells}") == {"Ann": 20, "Bo": 10}


@pytest.mark.parametrize(
    "name", ["Total général", "Round total", "Sum of all players", "Sum tricks", "Alle"]
)
def test_a_sum_in_a_names_place_is_no_player(name):
    above = f",Ann,,Bo,,{name}\nround,bid,won,bid,won,bid,won\n1,1,1,0,0,1,1\n2,,,,,0,0"
    assert totals(above) == {"Ann": 20, "Bo": 10}
    assert totals(f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n1,{name},1,1") == {"Ann": 20, "Bo": 10}


@pytest.mark.parametrize(
    "name", ["Sumi", "Allan", "Al", "All", "Sum Yi", "Sum Won", "Suma De", "Total Recall"]
)
def test_a_name_that_is_like_a_sum_is_a_player(name):
    right = {"Ann": 20, "Bo": 10, name: 10}
    assert totals(f"{WIDE},{name} bid,{name} won\n1,1,1,0,0,0,0") == right
    assert totals(f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n1,{name},0,0") == right


def test_one_slip_does_not_make_all_a_player():
    text = f"{WIDE},All bids,All won\n1,1,1,0,0,1,1\n2,1,1,1,1,2,2\n3,3,3,0,0,2,3"
    assert totals(text, ["sum-line-differs"]) == {"Ann": 100, "Bo": 60}


@pytest.mark.parametrize("name", ["All", "Round total"])
def test_a_written_sheet_keeps_a_player_who_adds_up_the_others(name):
    rows = "".join(f"\n1,{line},false" for line in ("Ann,1,1", "Bo,0,0", f"{name},1,1"))
    sheet = score_file(f"{LONG},cannonball{rows}".encode())
    assert {each.name: each.total for each in sheet.standings} == {"Ann": 20, name: 20, "Bo": 10}


def test_a_sum_of_starting_scores_is_no_player():
    assert totals(f"{LONG},starting score\n1,Ann,1,1,30\n,Total,1,1,30") == {"Ann": 50}


@pytest.mark.parametrize(
    ("middle", "last", "wrong"),
    [
        ("", "Total,ann,,,90\nTotal,Bo,2,2,30", []),
        ("", "Total,Ann,,,60", []),
        ("Subtotal,Ann,,,20", "Subtotal,Ann,,,40\nTotal,Ann,,,90", []),
        ("", "Total,Ann,,,=SUM(E2:E5)\nTotal,,,,120", []),
        ("", "Total,Ann,,,50\nSum,Ann,,,50", [("Ann", 50, 90)]),
        ("", "Total,Ann,,,40", [("Ann", 40, 90)]),
        ("Subtotal,Bo,,,20", "", [("Bo", 20, 10)]),
        ("", "Total,Cy,,,20", [("Cy", 20, 0)]),
    ],
)
def test_a_row_of_totals_is_compared(middle, last, wrong):
    text = (
        f"{LONG},points,starting score\n1,Ann,1,1,20,30\n1,Bo,0,0,10\n{middle}\n"
        f"2,Ann,2,2,40\n2,Bo,0,0,20\n{last}"
    )
    assert totals(text, ["total-differs"] * len(wrong)) == {"Ann": 90, "Bo": 30}
    found = [each.params for each in score_file(text.encode()).warnings]
    assert [(each["player"], each["given"], each["right"]) for each in found] == wrong


@pytest.mark.parametrize(
    ("row", "columns"),
    [
        ("1,1,20,0,0,10", []),
        ("20,,,10", []),
        ("1,,,0", []),
        (",,20,,,0", ["G"]),
        ("50,,,10", ["B"]),
    ],
)
def test_a_wide_row_of_totals_is_compared(row, columns):
    text = f",Ann,,,Bo\nround,bid,won,score,bid,won,score\n1,1,1,20,0,0,10\nTotal,{row}"
    found = [(each.code, each.row, each.column) for each in score_file(text.encode()).warnings]
    assert found == [("points-differ", 4, column) for column in columns]


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        (f"{WIDE},Cy bid,Cy won\n1,1,1,0,0,-,-\n2,-,-,-,-,-,-", True),
        (f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n1,Cy,-,-\n2,ann,-,-\n2,cy,-,-", True),
        (f"{WIDE},Cy bid,Cy won\n1,1,1,0,0,,", False),
    ],
)
def test_a_player_with_only_dashes_is_named(text, is_named):
    assert totals(text, ["player-with-only-dashes"] * is_named) == {"Ann": 20, "Bo": 10}


@pytest.mark.parametrize("name", ["'t Hart", "'Total", "Suma", "'Ann '"])
def test_a_row_of_totals_finds_a_name_with_an_apostrophe(name):
    assert list(totals(f"{LONG},points\n1,{name},1,1,20\nTotal,{name},,,20").values()) == [20]


def test_an_apostrophe_makes_total_a_player():
    assert totals(f"{LONG}\n1,Ann,1,1\n1,'Total,0,0") == {"Ann": 20, "Total": 10}


def test_a_file_of_the_first_release_keeps_a_player_whose_name_means_sum():
    header = "round,player,bid,won,bonus,cards,wager,cannonball,allies,points,total"
    assert totals(f"{header}\n1,Suma,1,1,0,1,0,false,,20,20") == {"Suma": 20}


@pytest.mark.parametrize(
    ("row", "warnings"),
    [
        ("2,Ann,,,40", ["points-without-figures"]),
        ("Start,Ann,,,30", ["points-without-figures"]),
        (",Ann,,,20", []),
    ],
)
def test_points_with_no_bid_or_tricks_are_named(row, warnings):
    assert totals(f"{LONG},total\n1,Ann,1,1,20\n{row}", warnings) == {"Ann": 20}


@pytest.mark.parametrize(
    ("text", "reason", "place"),
    [
        (
            f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n2,Ann,1,\n2,Bo,1,\n3,Ann,0,0\n3,Bo,3,3",
            "tricks-missing",
            (4, "D"),
        ),
        (
            f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n2,Ann,1,1\n2,Bo,?,\n3,Ann,0,0\n3,Bo,3,3",
            "bid-missing",
            (5, "C"),
        ),
        (f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n2,Ann\n2,Bo\n3,Ann,0,0\n3,Bo,3,3", "bid-missing", (4, "C")),
        (f"{WIDE}\n1,1,1,0,0\n2,1,1,1,\n3,0,0,3,3", "tricks-missing", (3, "E")),
        (f"{WIDE}\n1,1,1,0,0\n2,,,,\n3,0,0,3,3", "bid-missing", (3, "B")),
    ],
)
def test_an_open_round_in_the_middle(text, reason, place):
    assert totals(text, [reason]) == {"Bo": 70, "Ann": 50}
    sheet = score_file(text.encode())
    assert [(each.row, each.column) for each in sheet.warnings] == [place]
    assert [(each.round, len(each.players)) for each in sheet.open_rounds] == [(2, 2)]


@pytest.mark.parametrize(
    "text",
    [
        f"{LONG},starting score,leaves after,ended\n1,Ann,0,0,0\n1,Bo,1,1,30,1\n2,Ann,0,0,0,,yes",
        f"{WIDE},Bo starting score,Bo leaves after,ended\n1,0,0,1,1,30,1\n2,0,0,,,0,,yes",
    ],
)
def test_a_guest_in_a_file(text):
    assert totals(text) == {"Ann": 30, "Bo": 50}
    assert score_file(text.encode()).winners == ("Ann",)


def test_options_that_are_sent_replace_the_files_own_and_say_so():
    text = f"{LONG},skull king,options\n1,Ann,1,1,1,edition=2021 trick_points=5"
    assert totals(text) == totals(text, edition="2021") == {"Ann": 45}
    assert totals(text, ["options-overridden"], edition="2013") == {"Ann": 55}


def test_an_ally_may_be_spelt_as_in_the_headings():
    text = "round,Chris' bid,Chris' won,Bo bid,Bo won,Bo ally\n1,1,1,0,0,Chris'"
    assert totals(text, loot=True) == {"Chris": 40, "Bo": 30}


def test_a_rounds_warnings_go_from_its_lines_to_the_schedule_to_the_files_points():
    text = f"{LONG},cards,points,total\n1,Ann,1,1\n1,Bo,0,0\n2,Ann,0,0,1,1,1\n2,Bo,0,0,1,1,1"
    warnings = score_file(text.encode(), {"schedule": (1,)}).warnings
    assert [each.code for each in warnings[:2]] == ["tricks-do-not-add-up", "past-the-schedule"]
    assert [each.player for each in warnings[2:]] == ["Ann", "Ann", "Bo", "Bo"]

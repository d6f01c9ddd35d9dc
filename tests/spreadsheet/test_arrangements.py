"""Every figure has a round, a player and a field, wherever the sheet puts their labels."""

import pytest

from referee.spreadsheet.reading import score_file
from tests.spreadsheet.test_layouts import totals

# One game, in which Ann has 20 - 10 and Bo 10 + 40. A bar ends a row.
ARRANGEMENTS = {
    "rounds across": ",Round 1,,Round 2,|Player,Bid,Won,Bid,Won|Ann,1,1,1,0|Bo,0,0,2,2",
    "rounds in the headings": "Player,R1 bid,R1 won,R2 bid,R2 won|Ann,1,1,1,0|Bo,0,0,2,2",
    "numbered headings": "Player,Bid1,Won1,Bid2,Won2,Total|Ann,1,1,1,0,10|Bo,0,0,2,2,50",
    "fields down, by round": "Round,,Ann,Bo|1,Bid,1,0|,Won,1,0|2,Bid,1,2|,Won,0,2",
    "fields down, by player": ",1,2|Ann,,|Bid,1,1|Won,1,0|Bo,,|Bid,0,2|Won,0,2",
    "fields down, with rounds": ",Ann,Bo|R1 bid,1,0|R1 won,1,0|R2 bid,1,2|R2 won,0,2|Total,10,50",
    "fields down, with names": "Round,1,2|Ann bid,1,1|Ann won,1,0|Bo bid,0,2|Bo won,0,2",
    "fields down, headed": "Player,Item,1R,2R|Ann,Bid,1,1|Ann,Won,1,0|Bo,Bid,0,2|Bo,Won,0,2",
    "rounds with their dealer": "Hand 1 (Ann deals)|,Bid,Won|Ann,1,1|Bo,0,0|"
    "Hand 2 (Bo deals)|,Bid,Won|Bo,2,2|Ann,1,0",
    "names below": ",Bid,,Won,,|Round,Ann,Bo,Ann,Bo,Notes|1,1,0,1,0,close|2,1,2,0,2",
    "names between": "Round,Ann,Bid,Won,Bo,Bid,Won|1,,1,1,,0,0|2,,1,0,,2,2",
    "a table for each player": "Player:,Ann|R,Bid,Won|1,1,1|2,1,0||Bo|R,Bid,Won|1,0,0|2,2,2",
    "a table for each round": "Round 1,Bid,Won|Ann,1,1|Bo,0,0|Round 2,Bid,Won|Ann,1,0|Bo,2,2",
    "a line for each round": "Player,Bid,Won|Round 1|Ann,1,1|Bo,0,0|Round 2|Ann,1,0|Bo,2,2",
    "tables side by side": "Ann,,,,Bo|Round,Bid,Won,,Round,Bid,Won|1,1,1,,1,0,0|2,1,0,,2,2,2",
    "an empty column": "Round,,Ann,,Bo,|,Deal,Bid,Won,Bid,Won|1,,1,1,0,0|2,-,1,0,2,2",
    "a remark under the names": ",Ann,,Bo,|,,,champion!,|Round,Bid,Won,Bid,Won|1,1,1,0,0|2,1,0,2,2",
    "a remark under each": ",Ann,,Bo,|,(new),,again!,|Round,Bid,Won,Bid,Won|1,1,1,0,0|2,1,0,2,2",
    "the header again": ",Ann,,Bo|R,Bid,Won,Bid,Won|1,1,1,0,0|,ann,,bo|R,Bid,Won,Bid,Won|2,1,0,2,2",
    "a remark with digits": "Round,Ann bid,Ann won,Bo bid,Bo won|1,1,1,0,0|2,1,0,2,2||3 May 2026",
    "a row of places": ",Ann,,Bo,|Round,Bid,Won,Bid,Won|1,1,1,0,0|2,1,0,2,2|Place,2,,1,",
    "a dealer": "Round,Dealer,Ann bid,Ann won,Bo bid,Bo won|1,Ann,1,1,0,0|2,Bo,1,0,2,2",
    "rounds with their cards": ",Ann,,Bo,|Hand,Guess,Got,Guess,Got|Hand 1 (1 card),1,1,0,0|"
    "Hand 2 (2 cards),1,0,2,2",
}


@pytest.mark.parametrize("name", ARRANGEMENTS)
def test_an_arrangement(name):
    assert totals(ARRANGEMENTS[name].replace("|", "\n")) == {"Ann": 10, "Bo": 50}


@pytest.mark.parametrize(
    "header",
    [
        *[f"{round},Player,Bid,Won" for round in ("Hand", "Rd", "#", "")],
        *[f"Round,Player,Bid,{won}" for won in ("Made", "Wins", "Fået", "결과", "Result")],
        "Manche,Prénom,Mise,Résultat",
        "Ronda,Nombre,Envite,Resultado",
    ],
)
def test_the_words_that_people_and_the_printed_pad_use(header):
    assert totals(f"{header}\n1,Ann,1,1\n1,Bo,0,0\n2,Ann,1,0\n2,Bo,2,2") == {"Ann": 10, "Bo": 50}


@pytest.mark.parametrize(
    "game",
    [
        "Round,Player,Bid,Won|1,Ann,1,1|,Bo,0,0|2,Ann,1,0|,Bo,2,2",
        ",Ann,,Bo|Round,Bid,Won,Bid,Won|1,1,1,0,0|2,1,0,2,2",
    ],
)
def test_numbered_standings_below_are_no_second_game(game):
    text = f"{game}||Standings|1.,Bo,50|2.,Ann,10".replace("|", "\n")
    assert totals(text, ["table-skipped"]) == {"Ann": 10, "Bo": 50}


def test_an_unknown_field_down_the_side_is_called_a_row():
    (warning,) = score_file(b"Round,,Ann,Bo\n1,Bid,1,0\n,Won,1,0\n,Perks,10,").warnings
    assert "This row is not counted" in warning.message
    assert "heading=Perks:bonus" in warning.message


def test_the_pads_bid_type():
    text = "round,player,bid,won,Bid type\n1,Ann,1,1,Cannonball\n1,Bo,0,0,Grapeshot"
    assert totals(text, scoring="rascal", cannonball=True) == {"Ann": 15, "Bo": 10}


def test_a_players_bonus_columns_add_up():
    text = "Round,Player,Bid,Won,Pirate bonus,Mermaid bonus\n1,Ann,1,1,30,20\n1,Bo,0,0,,"
    assert totals(text) == {"Ann": 70, "Bo": 10}


@pytest.mark.parametrize(
    "text",
    [
        "manche;joueur;annonce;annonce_finale;plis;14_couleur;sirenes_par_pirate;score_manche\n"
        "1;Ann;0;1;1;1;1;50\n1;Bo;0;0;0;0;0;10",
        "Joueur,Manche,Pari,Plis,Harry,Bonus\nAnn,1,0,1,+1,30\nBo,1,0,0,,",
    ],
)
def test_an_apps_words_for_harry_and_the_captures(text):
    assert totals(text, edition="2021", pirate_abilities=True) == {"Ann": 50, "Bo": 10}


def test_standings_above_the_rounds_are_not_the_table():
    text = "Rang,Joueur,Points,M1\n1,Ann,20,20\n2,Bo,10,10\n\nJoueur,Manche,Pari,Plis\nAnn,1,1,1"
    warnings = ["row-above-header-skipped"] * 2
    assert totals(f"{text}\nBo,1,0,0", warnings) == {"Ann": 20, "Bo": 10}


def test_a_column_of_totals_after_the_rounds_is_compared():
    text = "Player,R1 bid,R1 won,R2 bid,R2 won,Total\nAnn,1,1,1,0,10\nBo,0,0,2,2,60"
    assert totals(text, ["total-differs"]) == {"Ann": 10, "Bo": 50}


def test_a_player_called_sum_whose_figures_are_no_sums():
    text = "round,Ann bid,Ann won,Bo bid,Bo won,Sum bid,Sum won\n1,1,1,0,0,0,0\n2,1,1,1,1,0,0"
    assert totals(text) == {"Ann": 40, "Bo": 30, "Sum": 30}


def test_two_apostrophes_at_one_table_are_two_players():
    text = "round,player,bid,won\n1,D'Arcy,1,1\n1,D\u2019Arcy,0,0"
    assert totals(text) == {"D'Arcy": 20, "D\u2019Arcy": 10}


def test_names_that_change_places_lower_down_get_a_warning():
    text = ",Ann,,Bo\nRound,Bid,Won,Bid,Won\n1,1,1,0,0\n,Bo,,Ann\n2,1,0,2,2"
    assert totals(text, ["names-differ"]) == {"Ann": 10, "Bo": 50}

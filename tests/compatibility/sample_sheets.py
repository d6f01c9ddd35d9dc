"""Score sheets for the recorded requests, as JSON and as people save them."""

from tests.spreadsheet.workbooks import xlsx

LONG = "round,player,bid,won,bonus\n1,Ann,1,1,\n1,Bo,0,0,\n2,Ann,1,0,\n2,Bo,2,2,10\n"
WIDE = "round,Ann bid,Ann won,Bo bid,Bo won,Bo bonus\n1,1,1,0,0,\n2,1,0,2,2,10\n"


def _round(ann, bo, **more):
    lines = [{"name": "Ann", "bid": 1, "won": 1} | ann, {"name": "Bo", "bid": 0, "won": 0} | bo]
    return {"players": lines, **more}


JSON = {
    "plain": {"rounds": [_round({}, {}), _round({"won": 0}, {"bid": 2, "won": 2, "bonus": 10})]},
    "empty": {"rounds": []},
    "nameless": {"rounds": [{"players": [{"bid": 0, "won": 0}, {"bid": 0, "won": 1}]}]},
    "odd names": {"rounds": [_round({"name": "=1+1"}, {"name": "Total"})]},
    "foreign names": {"rounds": [_round({"name": "'t Hart"}, {"name": "민수, Jr. "})]},
    "captures": {
        "options": {"edition": "2021", "loot": True, "pirate_abilities": True, "schedule": [5]},
        "rounds": [
            _round(
                {"bid": 5, "won": 5, "wager": 10, "captured": {"pirates": 2, "fourteens": 1}},
                {"allies": ["Ann"]},
            )
        ],
    },
    "rascal": {
        "options": {"scoring": "rascal", "cannonball": True},
        "rounds": [_round({"cannonball": True}, {"bid": 1})],
    },
    "warnings": {"rounds": [_round({"wager": 20}, {"bonus": 30}, cards_dealt=40)]},
    "impossible": {"rounds": [_round({"bid": 7}, {})]},
    "half entered": {"rounds": [_round({}, {}), _round({"won": None}, {"won": None})]},
    "left early": {
        "players": [{"name": "Bo", "leaves_after": 1, "starting_score": 50}],
        "rounds": [_round({"adjustment": -10}, {})],
        "ended": True,
    },
}


def _with_column(heading, *cells):
    rows = zip(LONG.splitlines(), [heading, *cells], strict=True)
    return "".join(f"{row},{cell}\n" for row, cell in rows)


def _with_header(header):
    return header + LONG[LONG.index("\n") :]


_TEXTS = {
    "long": LONG,
    "wide": WIDE,
    "semicolons": LONG.replace(",", ";"),
    "tabs": WIDE.replace(",", "\t"),
    "sep line": "sep=;\n" + LONG.replace(",", ";"),
    "CRLF": LONG.replace("\n", "\r\n"),
    "CR": LONG.replace("\n", "\r"),
    "no last line end": LONG.rstrip(),
    "quoted": "".join('"' + row.replace(",", '","') + '"\n' for row in LONG.splitlines()),
    "spaces": LONG.replace(",", " , "),
    "capitals": WIDE.upper(),
    "underscores": WIDE.replace(" ", "_"),
    "mixed case names": LONG.replace("2,Ann", "2,ann"),
    "two-word names": WIDE.replace("Ann", "Mary Ann"),
    "a comma in a name": LONG.replace("Ann", '"Lee, Ann"'),
    "title": "Friday night\n\n" + LONG,
    "empty rows": LONG.replace("\n2,Ann", "\n\n,,,,\n2,Ann"),
    "repeated header": LONG.replace("\n2,Ann", "\nround,player,bid,won,bonus\n2,Ann"),
    "remark": LONG + "Thanks for coming\n",
    "trailing commas": LONG.replace("\n", ",,\n"),
    "short rows": LONG.replace(",\n", "\n"),
    "round left empty": LONG.replace("1,Bo", ",Bo").replace("2,Bo", ",Bo"),
    "round words": WIDE.replace("\n1", "\nR1").replace("\n2", "\nRound 2"),
    "rounds to come": WIDE + "3,,,,,\n4,,,,,\n",
    "bids only": WIDE + "3,1,,2,,\n",
    "total row": WIDE + "Total,2,1,2,2,10\n",
    "number spellings": LONG.replace("2,2,10", "2.0,+2,1E+01"),
    "dash for nothing": LONG.replace(",\n", ",-\n"),
    "other words": _with_header("Round,Name,Bid,Tricks won,Bonus points"),
    "Danish": _with_header("Runde,Spiller,Bud,Stik,Bonus"),
    "German": _with_header("Runde,Spieler,Ansage,Stiche,Bonus"),
    "Korean": _with_header("라운드,플레이어,예측,트릭,보너스"),
    "other order": "player,won,bid,round\nAnn,1,1,1\nBo,0,0,1\n",
    "names above": ",Ann,,Bo,,\nround,bid,won,bid,won,bonus\n1,1,1,0,0,\n2,1,0,2,2,10\n",
    "names in brackets": "round,Bid (Ann),Won (Ann),Bid (Bo),Won (Bo)\n1,1,1,0,0\n",
    "notes": _with_column("notes", "lucky", "", "oops", ""),
    "dates": _with_column("date", *["2026-10-02"] * 4),
    "unknown numbers": _with_column("beers", 1, 2, 1, 3),
    "cards": _with_column("cards", 1, 1, 2, 2),
    "points": _with_column("points", 20, 10, -10, 50),
    "wrong total": _with_column("total", 20, 10, 10, 70),
    "captures": _with_column("fourteens", 1, "", "", 2),
    "wager": _with_column("wager", 10, "", "", 20),
    "allies": _with_column("allies", "", "Ann", "", ""),
    "cannonball": _with_column("cannonball", "yes", "no", "", "x"),
    "options": _with_column("options", "edition=2021 scoring=rascal", "", "", ""),
    "a missing player": LONG.replace("2,Ann,1,0,\n", ""),
    "header only": "round,player,bid,won\n",
    "misspelt heading": LONG.replace("bonus", "bonsu"),
    "a word for a number": LONG.replace("Ann,1,1", "Ann,one,1"),
    "too high a bid": LONG.replace("Ann,1,1", "Ann,5,1"),
    "unclosed quote": LONG.replace("1,Bo", '1,"Bo'),
    "empty": "",
}


def files():
    for name, text in _TEXTS.items():
        yield name, text.encode()
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"):
        yield f"in {encoding}", LONG.replace("Ann", "Åse").replace("Bo", "Zoë").encode(encoding)
    yield "in cp949", _TEXTS["Korean"].replace("Ann", "민수").encode("cp949")
    for name in ("long", "names above", "title"):
        rows = [row.split(",") for row in _TEXTS[name].splitlines()]
        cells = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in rows]
        yield f"workbook {name}", xlsx(cells)

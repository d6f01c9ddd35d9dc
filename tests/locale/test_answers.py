"""In every language an answer is the English one but for its wording, and has no English left."""

import random
import re

import pytest

from referee import codec
from referee.locale.catalogues import CATALOGUES
from tests.play.probes import probes
from tests.play.tables import WIRE, Table, random_options

SENTENCES = {"message", "text", "description", "detail", "hint"}
# A title may be the same in two languages, as "Kraken" is.
TITLES = {"title", "choice_titles"}
NAMES = ["Åse", "Bo", "Cy", "%s", "李", "Kit"]
ENGLISH_WORD = re.compile(
    r"\b(the|and|is|are|not|with|must|cannot|wins?|cards?|tricks?|bids?|round|player|coins?)\b",
    re.IGNORECASE,
)
UNWORDED = re.compile(r"[{}|]|\b[a-z]+=\D|\b[a-z]+_[a-z]+|\b(green|black|pirate|tigress)-|None")
# What a sentence quotes is a caller's own text.
QUOTED = re.compile(r"“.*?”|„.*?“|«.*?»|».*?«")
# A JSON Pointer and a query's parameter are the same in every language.
FOR_PROGRAMS = re.compile(r"^/\S+|heading=\S*:\w+")


def sentences(english, translated, key=None):
    """Yields each pair of sentences, and asserts that all else is the same."""
    if key in TITLES:
        titles = translated.values() if isinstance(translated, dict) else [translated]
        assert not any(map(UNWORDED.search, titles))
    elif isinstance(english, dict):
        assert list(english) == list(translated)
        for name in english:
            yield from sentences(english[name], translated[name], name)
    elif isinstance(english, list):
        for pair in zip(english, translated, strict=True):
            yield from sentences(*pair, key)
    elif key in SENTENCES and english:
        yield english, translated
    else:
        assert english == translated


def compare(ask):
    """Returns how many sentences the answer has."""
    english = ask(query_string={"lang": "en"})
    for code in CATALOGUES:
        answer = ask(query_string={"lang": code})
        assert answer.status_code == english.status_code
        pairs = list(sentences(english.json, answer.json))
        for original, sentence in set(pairs):
            own_words = FOR_PROGRAMS.sub("", QUOTED.sub("", sentence))
            assert sentence != original, code
            assert not ENGLISH_WORD.search(own_words), code
            assert not UNWORDED.search(own_words), code
    return len(pairs)


def posting(client, path, **body):
    return lambda **query: client.post(path, **body, **query)


@pytest.mark.parametrize("game", WIRE)
def test_the_rules(client, game):
    assert compare(lambda **query: client.get(f"/v1/{game}/rules", **query)) > 30


@pytest.mark.parametrize("game", WIRE)
@pytest.mark.parametrize("seed", range(8))
def test_a_random_game_with_its_refusals(client, game, seed):
    table = Table(game, 2 + seed % 5, random.Random(seed))
    table.names = NAMES[: table.count]
    start, moves, refused = table.start(deal=seed % 2 == 0), [], {}
    for state, move, _ in table.play(start, host_moves=True):
        moves.append(move)
        for probe in probes(table, state, 6):
            if violation := table.game.judge(state, probe).violation:
                refused[violation.sentence.phrase] = state, probe

    body = {"state": codec.dump(start), "moves": [codec.dump(move) for move in moves]}
    assert compare(posting(client, f"/v1/{game}/replay", json=body)) >= len(moves) / 2
    for state, probe in refused.values():
        body = {"state": codec.dump(state), "move": codec.dump(probe)}
        judging = posting(client, f"/v1/{game}/judge", json=body)
        # Some probes are malformed, which is for a programmer to read.
        assert judging().status_code != 200 or compare(judging)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_sheet(client, seed):
    rng = random.Random(seed)
    names = NAMES[: rng.randint(2, 6)]

    def line(name, cards):
        extras = {
            "bonus": 20,
            "wager": 10,
            "cannonball": True,
            "allies": [rng.choice(names)],
            "captured": {rng.choice(["pirates", "mermaids", "first_mate"]): rng.randint(1, 5)},
        }
        figures = {"name": name, "bid": rng.randint(0, cards), "won": rng.randint(0, cards)}
        return figures | {key: value for key, value in extras.items() if rng.random() < 0.2}

    rounds = [
        {"cards_dealt": cards, "players": [line(name, cards) for name in names]}
        for cards in range(1, 5)
    ]
    options = random_options(WIRE["skull-king"].game, len(names), rng)
    body = {"options": options, "rounds": rounds}
    assert compare(posting(client, "/v1/skull-king/sheet", json=body))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "a,b\n1,2",
        "round,player,bid\n1,Bo,1",
        "round,player,bid,won\n1,Bo,x,1",
        "round,player,bid,won\n1,Bo,5,1",
        "round,player,bid,won\n1,,1,1",
        'round,player,bid,won\n1,"Bo,1,1',
        "round,player,bid,won\n1,Bo,1,1\n1,Bo,0,0",
        "round,player,bid,won,points\n1,Bo,1,1,30\n1,Cy,0,0,10",
    ],
)
def test_a_files_refusal_or_warning(client, text):
    assert compare(posting(client, "/v1/skull-king/sheet", data=text, content_type="text/csv"))


@pytest.mark.parametrize("seed", range(12))
def test_a_random_trick(client, seed):
    rng = random.Random(seed)
    special = ["pirate", "mermaid", "skull-king", "kraken", "white-whale", "loot", "tigress-escape"]
    cards = rng.sample([*special, "green-3", "green-14", "black-14", "escape"], 4)
    options = {"edition": "2021", "loot": True, "kraken": True, "white_whale": True}
    body = {"options": options, "cards": cards}
    assert compare(posting(client, "/v1/skull-king/trick", json=body))


@pytest.mark.parametrize(
    "options",
    [
        {"cannonball": True},
        {"edition": "2013", "expansion": True},
        {"graybeard": True, "walk_the_plank": True},
    ],
)
def test_options_that_conflict(client, options):
    body = {"players": NAMES[:2], "options": options}
    assert compare(posting(client, "/v1/skull-king/new", json=body)) == 2

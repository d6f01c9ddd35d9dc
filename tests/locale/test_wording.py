"""Choosing a language, and its grammar."""

import pytest

from referee import coup, skull_king
from referee.core.messages import ENGLISH, PHRASES
from referee.locale import language_for, languages, word
from referee.locale.pages import page_words
from referee.locale.translation import Translation

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgctxt "cards-drawn"
msgid "{player} draws {count} card."
msgid_plural "{player} draws {count} cards."
msgstr[0] "{player}: {count} karta"
msgstr[1] "{player}: {count} karty"
msgstr[2] "{player}: {count} kart"

#, fuzzy
msgctxt "passed"
msgid "{player} passes."
msgstr "{player} pasuje."

msgctxt "page"
msgid "{count} coin"
msgid_plural "{count} coins"
msgstr[0] "moneta"
msgstr[1] "monety"
msgstr[2] "monet"
"""  # noqa: E501


def message(id, /, **values):
    (phrase,) = [phrase for phrase in PHRASES.values() if phrase.id == id]
    return phrase(**values)


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["de"], "de"),
        (["de-AT"], "de"),
        (["DE_at"], "de"),
        (["es-419"], "es"),
        (["ko-Kore-KR-x-home"], "ko"),
        (["xx", "da", "de"], "da"),
        (["en-GB", "de"], "en"),
        (["*", "de"], "en"),
        (["deu", "", "-", "../de", "xx-de"], "en"),
        ([], "en"),
        ("fr", "fr"),
    ],
)
def test_the_first_tag_with_a_language_wins(tags, code):
    assert language_for(tags).code == code


def test_a_catalogue_is_read_once():
    assert language_for(["de"]) is language_for(["de-CH"])


def test_languages_have_their_own_names():
    own = {"en": "English", "da": "Dansk", "de": "Deutsch", "es": "Español", "ko": "한국어"}
    assert languages().items() >= (own | {"fr": "Français"}).items()


def test_one_file_makes_a_language(tmp_path):
    path = tmp_path / "pl.po"
    path.write_text(POLISH, "utf-8")
    polish = Translation("pl", path)
    drawn = [polish.word(message("cards-drawn", player="Ola", count=n)) for n in (1, 2, 5, 22)]
    assert drawn == ["Ola: 1 karta", "Ola: 2 karty", "Ola: 5 kart", "Ola: 22 karty"]
    forms = {"one": "moneta", "few": "monety", "many": "monet", "other": "monet"}
    assert polish.page_messages() == {"{count} coin": forms}
    assert polish.word(message("passed", player="Ola")) == "Ola passes."
    assert polish.word(message("eliminated", player="Ola")) == "Ola is out."


def test_the_pages_get_their_own_text_and_no_more():
    words = page_words(language_for(["de"]))
    assert words["messages"]["{count} coin"] == {"one": "{count} Münze", "other": "{count} Münzen"}
    assert words["messages"]["Cancel"] == "Abbrechen"
    assert "{player} passes." not in words["messages"]
    assert page_words(ENGLISH) == words | {"language": "en", "messages": {}}


@pytest.mark.parametrize(
    ("code", "id", "values", "expected"),
    [
        ("de", "card-lost", {"card": "duke"}, "Ann verliert einen Großherzog."),
        ("de", "card-lost", {"card": "contessa"}, "Ann verliert eine Contessa."),
        ("de", "player-wins-trick", {"card": "green-3"}, "Ann gewinnt mit der grünen 3."),
        ("de", "player-wins-trick", {"card": "pirate"}, "Ann gewinnt mit dem Piraten."),
        ("de", "too-many-rows", {"most": 20_000}, "Eine Datei hat höchstens 20.000 Zeilen."),
        ("fr", "card-wins-trick", {"card": "mermaid"}, "La sirène gagne."),
        ("fr", "no-second-copy", {"card": "captain"}, "exemplaire du Capitaine."),
        ("fr", "no-second-copy", {"card": "assassin"}, "de l\u2019Assassin."),
        ("fr", "cost-refunded", {"coins": 0}, "Ann récupère 0 pièce."),
        ("es", "cost-refunded", {"coins": 0}, "Ann recupera 0 monedas."),
        ("es", "ability-declined", {"card": "pirate-rascal"}, "la habilidad del Bribón."),
        ("es", "card-not-held", {"card": "pirate-rosie"}, "Ann no tiene a Rosie."),
        ("es", "card-not-held", {"card": "green-3"}, "Ann no tiene el 3 verde."),
        ("es", "awaits-bid", {"awaited": ("Ana", "Leo", "Inés")}, "de Ana, Leo e Inés."),
        ("es", "awaits-bid", {"awaited": ("Inés", "Hilda")}, "de Inés e Hilda."),
        ("es", "awaits-bid", {"awaited": ("Inés", "Hierro")}, "de Inés y Hierro."),
        ("es", "no-card-to-force", {"target": "C", "players": ("A", "Óscar")}, "a A u Óscar."),
        ("es", "no-card-to-force", {"target": "C", "players": ("Óscar", "B")}, "a Óscar o B."),
        ("da", "cost-refunded", {"coins": 1}, "Ann får 1 mønt tilbage."),
        ("da", "game-won-shared", {"winners": ("A", "B", "C")}, "A, B og C deler sejren."),
        ("da", "no-card-to-force", {"target": "C", "players": ("A", "B")}, "vælg A eller B."),
        ("ko", "card-played", {"card": "pirate"}, "Ann 님이 해적을 냅니다."),
        ("ko", "card-played", {"card": "mermaid"}, "Ann 님이 인어를 냅니다."),
        ("ko", "player-wins-trick", {"card": "escape"}, "탈출로 이깁니다."),
        ("ko", "player-wins-trick", {"card": "skull-king"}, "스컬킹으로 이깁니다."),
        ("ko", "game-won-shared", {"winners": ("A", "B")}, "A 님과 B 님의 공동 승리입니다."),
        ("ko", "game-won-shared", {"winners": tuple("ABC")}, "A 님, B 님, C 님의 공동 승리입니다."),
        ("ko", "claim-proved", {"cards": ["duke"]}, "님이 공작을 공개해 주장을 증명합니다."),
        ("ko", "why:mermaid-takes", {"cards": ["first-mate", "pirate"]}, "사와 해적을 잡습니다."),
        ("ko", "label:discard", {"cards": ["green-3", "escape"]}, "초록색 3, 탈출 버리기"),
    ],
)
def test_grammar(code, id, values, expected):
    assert word(message(id, player="Ann", **values), code).endswith(expected)


@pytest.mark.parametrize(
    ("name", "genitive"),
    [
        ("Anne", "Annes"),
        ("René", "Renés"),
        ("Jonas", "Jonas'"),
        ("MADS", "MADS'"),
        ("Max", "Max'"),
        ("Liz", "Liz'"),
        ("JP", "JP's"),
        ("Spiller 2", "Spiller 2's"),
    ],
)
def test_a_danish_genitive_follows_the_names_ending(name, genitive):
    assert word(message("turn-started", player=name), "da") == f"Det er {genitive} tur."


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("name", ["{0}", "{1}", "%s", "%(name)s", "{name}", "{", "a|the=b", "duke"])
def test_a_name_stays_text(code, name):
    def refusal(first):
        state = coup.new([first, "Bo", "Cy"])
        return word(coup.judge(state, coup.Pass(first * 2)).violation, code)

    assert refusal("@").count("@") == 3
    assert refusal(name) == refusal("@").replace("@", name)


def test_the_library_words_an_event_and_keeps_its_english():
    ruling = skull_king.judge(skull_king.new(["Ann", "Bo"]), skull_king.Bid("Ann", 1))
    (event,) = ruling.events
    assert word(event, "de-AT") == "Ann hat angesagt."
    assert word(event, "xx") == event.message == "Ann has bid."

"""Finds all the English that a catalogue has to translate."""

import re
from ast import literal_eval
from collections.abc import Iterator
from html.parser import HTMLParser
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import NamedTuple

import referee
from referee.core.messages import PHRASES
from referee.locale.translation import PAGE
from referee.paths import WEB

# A quoted string, whose escapes Python reads as JavaScript does.
_LITERAL = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(r"(?<![\w$])(?<!function )(tn?)\(")
_ARGUMENTS = {
    "t": re.compile(rf"\s*{_LITERAL}\s*[,)]"),
    "tn": re.compile(rf"\s*{_LITERAL}\s*,\s*{_LITERAL}\s*,"),
}
_COMMENT_LINE = re.compile(r"^[ \t]*(//|/\*\*(?!.*\*/.)|\* ).*", re.MULTILINE)


class Source(NamedTuple):
    """One entry of a catalogue: its msgctxt, msgid and msgid_plural."""

    context: str
    english: str
    plural: str = ""


def sources() -> list[Source]:
    """Sorted, so that moving code about changes no catalogue. The pages' text is last."""
    on_pages = {source for path in WEB.rglob("*.js") for source in in_script(path)}
    on_pages |= {source for path in WEB.rglob("*.html") for source in in_markup(path)}
    return sorted(_phrases()) + sorted(on_pages)


def _phrases() -> Iterator[Source]:
    for module in walk_packages(referee.__path__, "referee."):
        # The server has no phrases, and is not to be imported outside gunicorn.
        if not module.name.endswith(".__main__") and not module.name.startswith("referee.server."):
            import_module(module.name)
    for phrase in PHRASES.values():
        if phrase.id != "title":  # Only a marker: its template is never filled.
            yield Source(phrase.id, phrase.english, phrase.plural or "")


def in_script(path: Path) -> Iterator[Source]:
    """The literal English of each `t(…)` and `tn(…)`."""
    script = _COMMENT_LINE.sub("", path.read_text(encoding="utf-8"))
    for call in _CALL.finditer(script):
        if arguments := _ARGUMENTS[call[1]].match(script, call.end()):
            yield Source(PAGE, *map(literal_eval, arguments.groups()))
        elif path.name != "globe.js":  # It passes on the text that `in_markup` finds.
            line = script.count("\n", 0, call.start()) + 1
            raise ValueError(f"{path}, line {line}: the English must be one literal string.")


def in_markup(path: Path) -> list[Source]:
    """The text of each `data-t` element, and the attributes that `data-t-attrs` lists."""
    parser = _MarkedText()
    parser.feed(path.read_text(encoding="utf-8"))
    return [Source(PAGE, " ".join(text.split())) for text in parser.found]


class _MarkedText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self._open_tag: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        self.found += [values[name] for name in values.get("data-t-attrs", "").split()]
        if "data-t" in values:
            self._open_tag = tag
            self.found.append("")

    def handle_data(self, data: str) -> None:
        if self._open_tag:
            self.found[-1] += data

    def handle_endtag(self, tag: str) -> None:
        if tag == self._open_tag:
            self._open_tag = None

"""What a player may read is an id with values. It is worded last, in the caller's language.

In a template, `{player}` is a value as it stands, and a list is joined with "and". After a colon:

    {players:or}       joins the list with "or"
    {points:+}         a number with its sign; `{bytes:,}` groups its digits
    {suit:suit}        the term of that kind for the value: see `define`
    {held:card.the}    that form of each term; `{cards:card.a.or}` also joins with "or"
    {card:card.The}    a capital letter anywhere gives the result one

A term's value may be a `Message` that says which one is meant, such as `{card} played by {player}`.
Its value named after the kind takes the form that was asked for.
"""

from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from typing import Any

# Every phrase that has been declared, by its id and English: what a catalogue has to translate.
PHRASES: dict[tuple[str, str], "Phrase"] = {}
# What each card, suit, action or option is called, by its kind and its value on the wire.
TERMS: dict[tuple[str, object], "Message"] = {}


class Phrase:
    """A whole sentence or a title. With `plural`, the value named `count` picks the form."""

    __slots__ = ("count", "english", "id", "plural")

    def __init__(
        self, id: str, english: str, plural: str | None = None, count: str = "count"
    ) -> None:
        self.id, self.english, self.plural, self.count = id, english, plural, count
        PHRASES[id, english] = self

    def __call__(self, /, **values: object) -> "Message":
        return Message(self, values)


class Message:
    """A phrase with its values. Not a dataclass, so that a JSON writer has to ask for wording."""

    __slots__ = ("phrase", "values")

    def __init__(self, phrase: Phrase, values: Mapping[str, Any]) -> None:
        self.phrase, self.values = phrase, values

    def then(self, second: "Message") -> "Message":
        """This sentence, followed by another."""
        return _TWO_SENTENCES(first=self, second=second)

    def __str__(self) -> str:
        return ENGLISH.word(self)

    def __repr__(self) -> str:
        return repr(str(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


_TWO_SENTENCES = Phrase("two-sentences", "{first} {second}")


def define(kind: str, value: object, wording: str | Message) -> Message:
    """Says what a value is called: `"Duke|the=the Duke|a=a Duke"` is a name and two more forms.

    Each language gives the forms that its own grammar needs.
    """
    if isinstance(wording, str):
        wording = Phrase(f"{kind}:{value}", wording)()
    TERMS[kind, value] = wording
    return wording


define("card", None, "unknown card|the=an unknown card|a=an unknown card")

_TITLE = Phrase("title", "{title}")
Writer = Callable[[Any], str]


def title(kind: str, value: object) -> Message:
    """A term on its own, as a heading or a label."""
    return _TITLE(title=(kind, value))


class Language:
    """English. A translation overrides `template`, `join` and `number`."""

    code = "en"

    def __init__(self) -> None:
        self._parts: dict[str, list[tuple[str, str | None, bool, Writer]]] = {}
        self._terms: dict[tuple[str, object, str], str] = {}

    def template(self, phrase: Phrase, count: int) -> str:
        return phrase.plural if phrase.plural and abs(count) != 1 else phrase.english

    def join(self, words: Sequence[str], last: str) -> str:
        """`last` is "and" or "or"."""
        if len(words) < 2:
            return "".join(words)
        return f"{', '.join(words[:-1])} {last} {words[-1]}"

    def number(self, number: int) -> str:
        return f"{number:,}"

    def word(self, message: Message) -> str:
        phrase, values = message.phrase, message.values
        if phrase is _TITLE:
            return _capital(self.term(*values["title"]))
        count = values[phrase.count] if phrase.plural else 1
        return self._fill(self.template(phrase, count), values)

    def term(self, kind: str, value: object, form: str = "") -> str:
        """A value that has no term, such as a caller's made-up card, stays as it is."""
        if (known := self._terms.get((kind, value, form))) is not None:
            return known
        if (term := TERMS.get((kind, value))) is None:
            return str(value)
        name, *others = self.template(term.phrase, 1).split("|")
        forms = dict(other.split("=", 1) for other in others)
        text = self._terms[kind, value, form] = self._fill(forms.get(form, name), term.values)
        return text

    def _fill(self, template: str, values: Mapping[str, Any]) -> str:
        """Only our own templates are parsed, so a caller's text is only ever a value."""
        if (parts := self._parts.get(template)) is None:
            parts = self._parts[template] = [
                (text, name, not spec, self._writer(spec or ""))
                for text, name, spec, _ in Formatter().parse(template)
            ]
        filled = ""
        for text, name, is_plain, write in parts:
            filled += text
            if name:
                value = values[name]
                filled += value if is_plain and type(value) is str else write(value)
        return filled

    def _writer(self, spec: str) -> Writer:
        if spec == "+":
            return "{:+}".format
        if spec == ",":
            return self.number
        if spec != spec.lower():
            lower = self._writer(spec.lower())
            return lambda value: _capital(lower(value))
        steps = spec.split(".") if spec else []
        last = steps.pop() if steps[-1:] == ["or"] else "and"
        kind, form, *_ = *steps, "", ""

        def write(value: Any) -> str:
            if type(value) is tuple or type(value) is list:
                return self.join([write(item) for item in value], last)
            if steps and type(value) is Message:
                formed = self.term(kind, value.values[kind], form)
                return self.word(Message(value.phrase, {**value.values, kind: formed}))
            if steps:
                return self.term(kind, value, form)
            return self.word(value) if type(value) is Message else str(value)

        return write


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


ENGLISH = Language()

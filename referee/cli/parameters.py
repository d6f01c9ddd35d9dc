"""The arguments and flags that several commands share."""

import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from referee._schemas import Json, instance, options_from_text
from referee.cli.terminal import Failure, language
from referee.games import GAMES
from referee.locale import language_for

F = TypeVar("F", bound=Callable[..., Any])


def text(value: str) -> str:
    """Python keeps bytes that the locale cannot read as surrogates, which JSON cannot hold."""
    try:
        return value.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise click.BadParameter(f"{value!a} is not UTF-8 text.") from None


_GAME = click.Choice(list(GAMES))

game_argument = click.argument("game", type=_GAME, metavar="GAME")
game_filter = click.option("--game", type=_GAME, help="Only this game's cases.")
edition = click.option(
    "--edition", type=text, metavar="YEAR", help="Skull King's edition: 2013, 2018, 2021 or 2024."
)
option = click.option(
    "--option",
    "pairs",
    type=text,
    multiple=True,
    metavar="NAME=VALUE",
    help="A rule option, such as kraken=true or schedule=1,2,3. May be repeated.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Write the answer as JSON.")
always_json = click.option(
    "--json", is_flag=True, expose_value=False, help="Changes nothing: the output is JSON Lines."
)


def read_options(game: str, edition: str | None, pairs: Sequence[str]) -> Json:
    """`--edition` and each `--option`, as JSON values that the operation will check."""
    texts = {} if edition is None else {"edition": [edition]}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not name or not equals:
            raise Failure(f"--option takes NAME=VALUE, such as kraken=true, not {pair!r}.")
        if name in texts:
            raise Failure(f"The option {name} is given twice.")
        texts[name] = [value]
    return options_from_text(instance(GAMES[game].options), texts)


def _locale_tags() -> list[str]:
    """The user's languages, best first, as gettext reads them. Babel's order is another."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, names), "C")
    # Scripts set the C locale to get English, so gettext lets it overrule LANGUAGE too.
    if locale.partition(".")[0] in ("C", "POSIX"):
        return []
    listed = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    # de_AT.UTF-8@euro is de-AT.
    return [name.partition(".")[0].partition("@")[0].replace("_", "-") for name in listed if name]


def _lang(default: str, follows_locale: bool) -> Callable[[F], F]:
    def choose(context: click.Context, parameter: click.Parameter, tag: str | None) -> None:
        tags = [tag] if tag else _locale_tags() if follows_locale else []
        token = language.set(language_for(tags))
        context.call_on_close(lambda: language.reset(token))

    about = f"The language of the messages, such as de or ko.  [default: {default}]"
    return click.option(
        "--lang", type=text, metavar="CODE", expose_value=False, callback=choose, help=about
    )


lang = _lang("the locale's", follows_locale=True)
# For output that has to be the same on every machine.
lang_or_english = _lang("en", follows_locale=False)

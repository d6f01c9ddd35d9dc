"""`/words.json`: the languages that there are, and the pages' words in one of them."""

from functools import cache

from referee._schemas import to_json, words
from referee.api.resource import Reply, Resource
from referee.core.messages import Language
from referee.locale.pages import page_words


@cache
def _written(language: Language) -> Reply:
    return Reply(to_json(page_words(language)))


WORDS = Resource(
    path="/words.json",
    tag="service",
    summary="The languages, and the pages' words",
    description="Lists the languages that `lang` can ask for. `messages` is for Referee's own"
    " pages, and its keys may change in any release.",
    view=lambda request, language: _written(language),
    schema=words.PageWords,
    # Spelt out, so that a new language changes no file but its own.
    example=lambda: {
        "language": "en",
        "languages": [{"code": "en", "name": "English"}, {"code": "de", "name": "Deutsch"}],
        "messages": {},
    },
)

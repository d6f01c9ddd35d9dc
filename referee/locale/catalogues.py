"""Where the catalogues are. None is read until it is asked for."""

from functools import cache
from pathlib import Path

from referee.locale.danish import Danish
from referee.locale.korean import Korean
from referee.locale.spanish import Spanish
from referee.locale.translation import Translation

FOLDER = Path(__file__).parent
# By language tag: `pt_BR.po` is pt-BR.
CATALOGUES = {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}
# The languages whose grammar needs more than a catalogue.
_GRAMMARS: dict[str, type[Translation]] = {"da": Danish, "es": Spanish, "ko": Korean}


@cache
def load(code: str) -> Translation:
    return _GRAMMARS.get(code, Translation)(code, CATALOGUES[code])

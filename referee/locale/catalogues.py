"""Where the catalogues are. None is read until it is asked for."""

from functools import cache
from pathlib import Path

from referee.locale.translation import Translation

FOLDER = Path(__file__).parent
# By language tag: `pt_BR.po` is pt-BR.
CATALOGUES = {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}


@cache
def load(code: str) -> Translation:
    return Translation(code, CATALOGUES[code])

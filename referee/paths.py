"""Where our files are. `openapi.yaml` is beside the package in a checkout, and in it installed."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "_schemas").is_dir()

CONTRACT = (_PACKAGE if _INSTALLED else _PACKAGE.parent) / "openapi.yaml"
WEB = _PACKAGE / "web"

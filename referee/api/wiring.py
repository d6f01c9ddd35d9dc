"""Finds `schemas/` and `openapi.yaml`: beside the package in a checkout, inside it installed."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

__all__ = ["CONTRACT", "PACKAGE", "schemas"]

PACKAGE = Path(__file__).parents[1]
_INSTALLED = (PACKAGE / "_schemas").is_dir()

CONTRACT = (PACKAGE if _INSTALLED else PACKAGE.parent) / "openapi.yaml"

if TYPE_CHECKING:
    import schemas
else:
    schemas = import_module("referee._schemas" if _INSTALLED else "schemas")

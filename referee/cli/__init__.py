"""The `referee` command. See docs/command.md."""

from referee.cli.entry import main

__all__ = ["main"]

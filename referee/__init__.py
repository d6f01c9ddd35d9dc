"""A referee for Skull King and Coup. The library is `referee.skull_king` and `referee.coup`."""

__version__ = "1.2.0"

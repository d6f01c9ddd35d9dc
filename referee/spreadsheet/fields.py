"""What a column of a file can hold."""

from dataclasses import fields

from referee.skull_king.sheet import Captured

# With these four, a figure has its place and can be scored.
KEYS = ("round", "player")
TRICKS = ("bid", "won")
CAPTURES = tuple([field.name for field in fields(Captured)])
# What a line may have beside its bid and tricks. An empty cell, or 0, is none of it.
EXTRAS = (
    *("bonus", "wager", "cannonball", "allies", "bid_change", "adjustment", "penalty"),
    *(*CAPTURES, "bonus_from_captures", "exact_bonus"),
)
FIGURES = (*TRICKS, *EXTRAS)
# A player's part in the game, given once.
ROSTER = ("joins_at", "leaves_after", "starting_score")
# The file's own arithmetic, which is only compared with ours.
RESULTS = ("points", "score", "total", "bid_points")
# About the whole game or round, and so never one player's.
SETTINGS = ("game", "ended", "options", "round_options")
OF_A_PLAYER = (*FIGURES, "changed_bid", "cards", *ROSTER, *RESULTS)

# What a caller may say that a heading means.
SKIP = "skip"
CHOICES = (*KEYS, *OF_A_PLAYER, *SETTINGS, SKIP)

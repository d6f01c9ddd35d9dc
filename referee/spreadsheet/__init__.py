"""Reads and writes the score sheets that users keep as files. Start at `reading.py`."""

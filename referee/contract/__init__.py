"""Writes `openapi.yaml`. Run `python -m referee.contract` after changing a schema."""

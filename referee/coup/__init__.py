"""Coup."""

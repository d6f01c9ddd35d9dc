"""Runs the cases against a server or a program, and reports what it found."""

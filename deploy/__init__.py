"""Configuration for production, and the check that it survives failures."""

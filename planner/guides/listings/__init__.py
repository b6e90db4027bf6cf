"""Turns the raw listings of stored pages into places that can be planned."""

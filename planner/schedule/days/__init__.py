"""Fills, changes and checks the days of a trip. `docs/days.md` describes how."""

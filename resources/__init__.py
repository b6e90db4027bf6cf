"""The data that ships with Waybook."""

from pathlib import Path

RESOURCES = Path(__file__).parent

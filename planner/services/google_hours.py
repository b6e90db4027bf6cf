"""Turns the opening hours that Google shows for each weekday into OpenStreetMap's syntax."""

import re
from collections.abc import Mapping

from planner.trip.text import clock
from planner.trip.units import DAY, HOUR

WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
CLOCK = r"(1[0-2]|[1-9])(?::([0-5]\d))?\s*([AP]M)?"
SPELL = re.compile(rf"{CLOCK}\s*(?:[–-]|TO)\s*{CLOCK}")


def opening_hours(by_weekday: Mapping[str, str]) -> str | None:
    """None unless every day can be read, since a guess would send someone to a closed door."""
    days: dict[str, list[str]] = {}
    for weekday in WEEK:
        spells = _spells(by_weekday.get(weekday, "").upper().strip())
        if spells is None:
            return None
        if spells:
            days.setdefault(spells, []).append(weekday[:2].title())
    # Rules joined by commas add up, so that one day's hours do not cut short the night before.
    rules = (f"{'Mo-Su' if len(names) == len(WEEK) else ','.join(names)} {spells}" for spells, names in days.items())
    return ", ".join(rules) or "off"


def _spells(text: str) -> str | None:
    if text == "CLOSED":
        return ""
    if text == "OPEN 24 HOURS":
        return "00:00-24:00"
    spells = []
    for part in text.split(","):
        found = SPELL.fullmatch(part.strip())
        if not found or not found[6]:
            return None
        # "7–11 PM" leaves out the first half of the day when it is the same as the second.
        start, end = _minute(found[1], found[2], found[3] or found[6]), _minute(found[4], found[5], found[6]) or DAY
        spells.append(f"{clock(start)}-{clock(end)}")
    return ",".join(spells)


def _minute(hour: str, minute: str | None, half: str) -> int:
    return (int(hour) % 12 + 12 * (half == "PM")) * HOUR + int(minute or 0)

"""Names, sentences and times in words."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from anyascii import anyascii

from planner.trip.units import HOUR

HOURS_WORDS = {
    "Mo": "Mon", "Tu": "Tue", "We": "Wed", "Th": "Thu", "Fr": "Fri", "Sa": "Sat", "Su": "Sun",
    "PH": "holidays", "off": "closed",
}  # fmt: skip


def fold(name: str) -> str:
    """A name as lower-case ASCII words, so that spellings which differ in accents or punctuation compare equal."""
    return " ".join(re.findall(r"[a-z0-9]+", anyascii(name).lower().replace("'", "")))


def slug(name: str) -> str:
    return fold(name).replace(" ", "-")


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, HOUR)
    if not hours:
        return f"{rest} min"
    return f"{hours} h {rest} min" if rest else f"{hours} h"


def clock(minute: int) -> str:
    """From minutes after midnight."""
    return f"{minute // HOUR:02}:{minute % HOUR:02}"


@lru_cache(maxsize=2048)
def spelled_hours(hours: str | None) -> str:
    """OpenStreetMap's syntax, nearer to how a door sign would put it."""
    if hours in ("24/7", "00:00-24:00", "Mo-Su 00:00-24:00"):
        return "Always open"
    daily = (hours or "").replace("Mo-Su", "Daily")
    spelled = re.sub(r"[A-Za-z]+", lambda word: HOURS_WORDS.get(word[0], word[0]), daily)
    return re.sub(r",(?! )", ", ", spelled).replace("-", "–")


def long_day(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(parts: Iterable[str]) -> str:
    return " ".join(f"{part.rstrip('.')}." for part in parts if part)


def joined(*parts: str) -> str:
    return " · ".join(part for part in parts if part)

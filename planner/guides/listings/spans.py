"""Reads one span of the clock, such as “5-9PM”, working out the half of the day where it is not said."""

import re
from typing import NamedTuple

from planner.trip.text import clock
from planner.trip.units import HOUR

Span = tuple[str, str]  # as opening_hours writes them; either is empty when it is not said

NOON, MIDNIGHT = 12 * HOUR, 24 * HOUR
SUN = {"sunrise": 6 * HOUR, "dawn": 6 * HOUR, "sunset": 18 * HOUR, "dusk": 18 * HOUR}  # roughly, for comparing
NAMED = {"noon": NOON, "midday": NOON, "midnight": MIDNIGHT}
EARLIEST_BARE_START = 7 * HOUR  # “5:30-10:00” may be a breakfast or a dinner
SMALL_HOURS = 4 * HOUR  # “11:00-2:00” may end after lunch or after midnight
LATEST_MORNING_AFTER = 8 * HOUR  # a night that seems to end later than this is a slip of AM for PM
LATE_MORNING, BRIEF_EVENING = 9 * HOUR, 2 * HOUR
SHORTEST_MINUTES = 30

CLOCK = (
    r"(?:(?:12(?::00)? ?)?(?:noon|midday|midnight)|sunrise|sunset|dawn|dusk"
    r"|\d\d?(?:[:.h]?[0-5]\d)?(?!\d)(?: ?[ap]m\b|[ap]\b|h\b)?)"
)
_PARTS = re.compile(r"(\d\d??)(?:[:.h]?(\d\d))?(?!\d) ?([ap])?")


class Unreadable(Exception):
    """The text cannot be read with confidence."""


class _Time(NamedTuple):
    minute: int
    certain: bool  # of its half of the day
    twelve_hour: bool = False  # said with AM or PM, or as noon


def span_between(opens: str, closes: str) -> Span:
    start, end = _time(opens), _time(closes)
    if opens in SUN or closes in SUN:
        if not end.certain or start.minute >= (end.minute or MIDNIGHT):
            raise Unreadable
        return opens if opens in SUN else clock(start.minute), closes if closes in SUN else clock(
            end.minute or MIDNIGHT
        )
    first, last = _settled(start, end)
    first, last = first % MIDNIGHT, last % MIDNIGHT or MIDNIGHT
    from_midnight_by_mistake = first == 0 and start.twelve_hour and NOON < last < MIDNIGHT
    if LATEST_MORNING_AFTER < last <= first or 0 <= last - first < SHORTEST_MINUTES or from_midnight_by_mistake:
        raise Unreadable
    return clock(first), clock(last)


def span_from(opens: str) -> Span:
    start = _time(opens)
    if opens in SUN or not (start.certain or (":" in opens and start.minute >= EARLIEST_BARE_START)):
        raise Unreadable
    return clock(start.minute % MIDNIGHT), ""


def span_until(closes: str) -> Span:
    end = _time(closes)
    if closes in SUN or not end.certain:
        raise Unreadable
    return "", clock(end.minute or MIDNIGHT)


def overlap(one: Span, other: Span) -> bool:
    (a, b), (c, d) = minutes(one), minutes(other)
    return a < d and c < b


def within(inner: Span, outer: Span) -> bool:
    (a, b), (c, d) = minutes(inner), minutes(outer)
    return c <= a and b <= d


def minutes(span: Span) -> tuple[int, int]:
    """After midnight, with an end past midnight counted on."""
    start, end = (
        SUN.get(time) or int(time[:2]) * HOUR + int(time[3:]) for time in (span[0] or "00:00", span[1] or "24:00")
    )
    return start, end if end > start else end + MIDNIGHT


def _settled(start: _Time, end: _Time) -> tuple[int, int]:
    first, last = start.minute, end.minute
    if start.certain and end.certain:
        return first, last
    if end.certain:
        if not end.twelve_hour:
            return first, last
        # “5-9PM” starts in the afternoon and “11-2PM” in the morning; “6-2AM” could be either.
        if last > NOON and last != MIDNIGHT:
            early = first % NOON
            too_brief = early >= LATE_MORNING and last - early - NOON < BRIEF_EVENING  # “10:30-11PM”
            return early + NOON * (early + NOON < last and not too_brief), last
        if first < last <= NOON or first >= 11 * HOUR:
            return first, last
        raise Unreadable
    if start.certain and not start.twelve_hour and (first > NOON or last > first):
        return first, MIDNIGHT if last == NOON and first > NOON else last
    if not start.certain and first < EARLIEST_BARE_START:
        raise Unreadable
    if last > first:
        return first, last
    if first < last + NOON and (last > SMALL_HOURS or start.twelve_hour):
        return first, last + NOON
    raise Unreadable


def _time(text: str) -> _Time:
    for word, minute in (SUN | NAMED).items():
        if text.endswith(word):
            return _Time(minute, certain=True, twelve_hour=True)
    parts = _PARTS.match(text)
    assert parts
    hour, minute, half = int(parts[1]), int(parts[2] or 0), parts[3]
    if hour > 24 or minute >= HOUR or (half == "a" and hour > 12):
        raise Unreadable
    if half:
        return _Time((hour % 12 + 12 * (half == "p")) * HOUR + minute, certain=True, twelve_hour=True)
    return _Time(hour * HOUR + minute, certain=hour > 12 or text.startswith("0"))

"""Dates and times as confirmations write them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil import parser

from planner.trip.errors import Refusal
from planner.trip.trip import Trip

MARGIN = timedelta(days=3)  # either side of the trip, for its journeys
YEARS = range(1990, 2200)
SUMMER_TIME = timedelta(hours=1)
_YEAR_FIRST = re.compile(r"\d{4}")
_HAS_TIME = re.compile(r"\d:\d\d|\dT\d|\d ?[ap]\.?m\b", re.IGNORECASE)
_DOTTED = re.compile(r"\d\d?\.\d\d?\.")


def written_moment(text: str, trip: Trip) -> datetime:
    """With its offset if it has one. Where day and month could be either way round, the trip's dates decide."""
    if not text:
        raise Refusal("It gives no date.")
    orders = (False,) if _YEAR_FIRST.match(text) else (True,) if _DOTTED.match(text) else (True, False)
    readings = {moment for day_first in orders if (moment := _parsed(text, day_first))}
    if not readings:
        raise Refusal(f"“{text}” is not a date.")
    likely = [moment for moment in readings if len(readings) == 1 or is_during(moment.date(), trip)]
    if len(likely) != 1:
        either = " or ".join(f"{moment.day} {moment:%B %Y}" for moment in sorted(readings))
        raise Refusal(f"“{text}” could be {either}, and the trip's dates do not settle which.")
    return likely[0]


def is_during(day: date, trip: Trip) -> bool:
    return trip.days[0].date - MARGIN <= day <= trip.days[-1].date + MARGIN


def has_time(text: str) -> bool:
    return bool(_HAS_TIME.search(text))


def in_zone(moment: datetime, zone: str) -> datetime:
    """A time with no offset is as the clocks show it there."""
    return moment.astimezone(ZoneInfo(zone)) if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))


def at_the_desk(text: str, usual: time, zone: str, trip: Trip) -> datetime:
    """A hotel's check-in or check-out. Their mail often forgets summer time, or gives midnight for "that day"."""
    moment = written_moment(text, trip)
    local = moment.replace(tzinfo=ZoneInfo(zone))
    if moment.time() == time():
        return datetime.combine(moment.date(), usual, local.tzinfo)
    return local if moment.tzinfo is None or abs(moment - local) <= SUMMER_TIME else in_zone(moment, zone)


def _parsed(text: str, day_first: bool) -> datetime | None:
    """Read against two defaults, so that a missing day, month or year is not made up."""
    with suppress(ValueError, OverflowError):
        first, second = (
            parser.parse(text, default=default, dayfirst=day_first, tzinfos=_stated_offset)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
        first.utcoffset()  # which fails for one of a day or more
        return first if first == second and first.year in YEARS else None
    return None


def _stated_offset(_abbreviation: str | None, seconds: int | None) -> int | None:
    """An abbreviation such as CEST only says that the time is local."""
    return seconds

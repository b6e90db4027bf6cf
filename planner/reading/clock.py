"""The hours that a traveller keeps: "nothing before 10", "back at the hotel by 9pm"."""

import re
from datetime import time

from planner.reading.asking import quoted
from planner.reading.counts import count_of
from planner.reading.lengths import UNITS
from planner.reading.words import LETTERS, Words, compiled
from planner.trip.errors import Refusal
from planner.trip.units import LAST_MINUTE

LATE_RISERS_START = time(10)

_TIME = rf"(?P<hour>\d\d?|{LETTERS})(?:[:.h](?P<minute>\d\d)(?::00)?)?(?: ?(?:(?P<half>[ap])\.?m\.?|h|uhr|o'?clock))?"
_NOT_A_DATE = rf"(?![\d/-]|\.\d| ?(?:{UNITS}|st|nd|rd|th|of|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))"
_STARTS = (
    r"(?:nothing|not|no \w+(?: \w+)?|don't \w+(?: \w+){0,3}|never \w+) before|no earlier than"
    r"|start(?:ing)?(?: \w+){0,2} (?:at|after)|nicht vor|pas avant"
)
_ENDS = (
    r"(?:back|home|done|finish\w*|end\w*|bed)(?: (?:at|in|to) (?:the|our|my) \w+| the day| each day)? (?:by|before)"
    r"|no later than|nothing after"
)


def read_hours(words: Words) -> tuple[time | None, time | None]:
    """The earliest start and the latest end."""
    start, end = _first(words, _STARTS, is_evening=False), _first(words, _ENDS, is_evening=True)
    sleeps_in = words.take_all(
        r"no early (?:starts|mornings)|start(?:ing)? late|late (?:starts|risers?)"
        r"|(?:like to )?sleep in(?![ ]\w)|not (?:a )?morning (?:people|person)"
    )
    words.take_all(r"\d\d?(?:[:.]\d\d)? ?[ap]m(?! \d\d?\.)|\d\d?:\d\d")
    return start or (LATE_RISERS_START if sleeps_in else None), end


def read_time(typed: str, *, is_evening: bool) -> time:
    match = compiled(_TIME).fullmatch(Words(typed).plain.strip())
    if match is None or (found := _time(match, is_evening)) is None:
        raise Refusal(f"{quoted(typed)} is not a time of day. Try one such as {'21:00' if is_evening else '10:00'}.")
    return found


def _first(words: Words, lead: str, *, is_evening: bool) -> time | None:
    for match in words.find(rf"(?:{lead}) {_TIME}{_NOT_A_DATE}"):
        if match["hour"] not in ("a", "an") and (found := _time(match, is_evening)):
            words.take(match.span())
            return found
    return None


def _time(match: re.Match[str], is_evening: bool) -> time | None:
    hour = {"noon": 12, "midday": 12, "midnight": 24}.get(match["hour"], count_of(match["hour"]))
    minute = int(match["minute"] or 0)
    if hour is None or hour > 24 or minute > 59:
        return None
    is_bare = not match["half"] and not (match["minute"] and len(match["hour"]) == 2 and hour != 10)
    if hour < 12 and (match["half"] == "p" or (is_evening and is_bare and hour > 0)):
        hour += 12
    is_after_midnight = hour == 24 or (match["half"] == "a" and hour == 12) or (is_evening and hour < 5)
    return (LAST_MINUTE if is_evening else None) if is_after_midnight else time(hour, minute)

"""Days and times as they are spoken of within a trip: "day 2", "Saturday", "the 14th", "at four"."""

import re
from datetime import date, time, timedelta

from planner.reading import languages
from planner.reading.clock import read_time
from planner.reading.counts import count_of
from planner.reading.dates import read_dates
from planner.reading.period import days_meant
from planner.reading.words import Span, Words
from planner.trip.plan import PartOfDay
from planner.trip.request import Request

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
SMALL_NUMBER = r"\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
HALF_A_YEAR = timedelta(days=182)
EARLIEST_OUTING = time(8)  # so a bare "at 4" is in the afternoon

_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|tues?|weds?|thu(?:rs?)?|fri|(?<=on |to )(?:mon|sat|sun)"
_COUNTED = (
    rf"day ?#?(?P<number>{SMALL_NUMBER})|(?P<place>{'|'.join(ORDINALS)}|\d\d?(?:st|nd|rd|th)|last|final|arrival"
    rf"|departure)"
    r"(?: day|(?= (?:morning|afternoon|evening|night)))"
)
_OF_THE_JOURNEY = (
    r"(?<=the )[a-z]*day (?:i|we) (?:(?P<there>land|arrive|get (?:in|there))|leave|fly (?:home|back)|go home)"
)
_OF_THE_MONTH = (
    rf"(?:(?:{_WEEKDAY}),? (?:the )?)?(?P<day>\d\d?)(?:st|nd|rd|th)(?! (?:one|option|hotel|time|person|adult))"
)
_FROM_TODAY = {"today": 0, "tonight": 0, "tomorrow": 1}
_BEFORE_AN_HOUR = (
    "at",
    "by",
    "before",
    "after",
    "until",
    "till",
    "past",
    "than",
    "off around",
    "hotel for",
    "back for",
    "start is",
)
_AFTER_AN_HOUR = r"rather|on|in|at|each|every|please|instead|and|so|for|most|not|as|to be|latest|sharp|if|though|when"
_LED_UP_TO = "|".join(rf"(?<=\b{words} )" for words in _BEFORE_AN_HOUR)
CLOCK = (
    rf"\d\d?(?:[:.]\d\d)? ?[ap]\.?m|\d\d?[:h]\d\d|noon|midday|midnight|(?:{SMALL_NUMBER}) o'?clock"
    rf"|(?:{SMALL_NUMBER})(?:\.\d\d)?(?= at the (?:very )?(?:earliest|latest))"
    rf"|(?:{_LED_UP_TO})(?:{SMALL_NUMBER})(?:\.\d\d)?(?= ?(?:$|[,.!?\0]|(?:{_AFTER_AN_HOUR})\b))"
)


def take_days(words: Words) -> list[Span]:
    spans = [match.span() for match in words.take_all(_COUNTED)]
    unread = words.left
    dates = [when.span for when in read_dates(words)]
    words.left = unread  # the reader takes the words that lead up to a date too, and they matter here
    for span in dates:
        words.take(span)
    others = (_OF_THE_JOURNEY, _OF_THE_MONTH, _WEEKDAY, "|".join(_FROM_TODAY))
    return [*spans, *dates, *(match.span() for pattern in others for match in words.take_all(pattern))]


def days_called(text: str, request: Request, today: date) -> list[date]:
    """Every day that the words could mean. A date may lie outside the trip."""
    if step := re.fullmatch(r"the day (after|before) (.+)", text):
        return [day + timedelta(days=1 if step[1] == "after" else -1) for day in days_called(step[2], request, today)]
    if end := next(Words(f"the {text}").find(_OF_THE_JOURNEY), None):
        return [request.start if end["there"] else request.end]
    words = Words(text)
    if counted := next(Words(f"{text} day" if text.isalpha() else text).find(_COUNTED), None):  # "the first night"
        return [request.start + timedelta(days=_day_number(counted, len(request.dates)) - 1)]
    if dates := read_dates(words):
        return [days_meant(dates[0], max(request.start - HALF_A_YEAR, min(today, request.start)), {})[0]]
    if of_month := next(words.find(_OF_THE_MONTH), None):
        around = (request.start + timedelta(days=offset) for offset in range(-31, len(request.dates) + 31))
        found = [day for day in around if day.day == int(of_month["day"])]
        nearest = sorted(found, key=lambda day: max(request.start - day, day - request.end))
        return [day for day in found if day in request.dates] or nearest[:1]
    if weekday := next(words.find(rf"{_WEEKDAY}|mon|sat|sun"), None):
        number = languages.weekdays()[weekday[0][:3]]
        after = request.end + timedelta(days=(number - request.end.weekday()) % 7)
        return [day for day in request.dates if day.weekday() == number] or [after]
    return [today + timedelta(days=days) for word, days in _FROM_TODAY.items() if word in words.plain][:1]


def _day_number(counted: re.Match[str], last: int) -> int:
    if counted["number"]:
        return count_of(counted["number"]) or 0
    place = counted["place"]
    if place in ORDINALS:
        return ORDINALS.index(place) + 1
    return int(place[:-2]) if place[0].isdigit() else 1 if place == "arrival" else last


def part_called(text: str) -> PartOfDay | None:
    parts: dict[PartOfDay, str] = {
        "morning": r"morning|first thing|before lunch",
        "afternoon": r"afternoon|after lunch",
        "evening": r"evening|night|after dinner|sunset",
    }
    return next((part for part, pattern in parts.items() if re.search(pattern, text.lower())), None)


def time_called(text: str, *, is_late: bool = False) -> time | None:
    """From "4pm", "ten" or "evening 7"; None when the words hold no time."""
    found = next(
        Words(re.sub(r"(?<=\d)\.(?=\d\d)", ":", re.sub(r"(?<=\d)h$", ":00", text))).find(rf"{CLOCK}|{SMALL_NUMBER}"),
        None,
    )
    if found is None:
        return None
    as_said = read_time(found[0], is_evening=False) if found[0] != "midnight" else time.min
    is_early = as_said < EARLIEST_OUTING and part_called(text) != "morning" and not found[0].startswith("0")
    return read_time(found[0], is_evening=is_late or is_early or part_called(text) in ("afternoon", "evening"))


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"

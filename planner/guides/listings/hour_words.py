"""The words of free-text opening hours, as tokens: times, days, dates and “closed”."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from planner.guides.listings.spans import CLOCK, Unreadable, span_between, span_from, span_until

DAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", "PH")
WEEK = frozenset(range(7))
HOLIDAY = DAYS.index("PH")
HOLIDAYS = frozenset({HOLIDAY})
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
PARTS_OF_MONTH = {"early": 5, "beginning": 1, "mid": 15, "late": 25, "end": 28}  # the day that each is taken as
REST_OF_YEAR = "rest"
THANKSGIVING = {"US": "Nov Th[4]", "CA": "Oct Mo[2]"}

_DAY_WORDS = (
    "mondays?|mon?|m", "tuesdays?|tues?|tu", "wednesdays?|weds?|we|w", "thursdays?|thurs?|thu?",
    "fridays?|fri?|f", "saturdays?|sat?", "sundays?|sun?",
)  # fmt: skip
_DAY = rf"(?:{'|'.join(_DAY_WORDS)})(?![a-z'])"
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_TO = r"(?: ?- ?(?:to )?| (?:to|till?|until|through|thru) )"
_NTH = r"\d\d?(?:st|nd|rd|th)?(?![\da-z]|[.:]\d| ?[ap]m| ?- ?(?:\d\d?(?:[:.]\d| ?[ap]m)|noon))"
_DATE = rf"(?:{_NTH} (?:of )?{MONTH}|(?:{'|'.join(PARTS_OF_MONTH)})(?:dle)?(?: of)?[- ]{MONTH}|{MONTH}(?: {_NTH})?)"
_FEASTS = {
    "christmas eve": "Dec 24", "christmas(?: day)?|xmas": "Dec 25", "boxing day": "Dec 26",
    "new year'?s eve": "Dec 31", "new year(?:'?s)?(?: day)?": "Jan 01", "good friday": "easter -2 days",
    "easter(?: sunday)?": "easter",
}  # fmt: skip
_FILLER = (
    "opening|open|hours|hrs|from|on|in|at|is|are|the|every|each|and|plus|also|only|but|between|during|for|month of"
    "|lunch|dinner|breakfast|brunch|supper|mornings?|afternoons?|evenings?|nights?|approx|approximately|about"
    "|times|mostly|normally|typically|served|serves|serving|including|usually|generally|all "
    "year(?: round| long)?|year[- ]?(?:a?round)|h"
)


class Token(NamedTuple):
    symbol: str  # T for a span of time, D days, M dates, C closed, ? an unknown word; or a comma or semicolon
    value: Any = None


def _days(match: re.Match[str]) -> frozenset[int]:
    first, last = (
        next(n for n, words in enumerate(_DAY_WORDS) if re.fullmatch(words, name or match[1]))
        for name in match.groups()
    )
    return frozenset((first + n) % 7 for n in range((last - first) % 7 + 1))


def _month_and_day(text: str) -> tuple[int, int | None]:
    month = next(n for n, name in enumerate(MONTHS) if name.lower() in text)
    number = re.search(r"\d+", text)
    day = int(number[0]) if number else next((day for part, day in PARTS_OF_MONTH.items() if part in text), None)
    if day is not None and not 1 <= day <= LONGEST_MONTHS[month]:
        raise Unreadable
    return month, day


def _dates(match: re.Match[str]) -> str:
    (month, day), (last_month, last_day) = (_month_and_day(text or match[1]) for text in match.groups())
    if not match[2]:
        return MONTHS[month] + (f" {day:02}" if re.search(r"\d", match[1]) else "")  # “late July” is no one day
    if not (day or last_day):
        return f"{MONTHS[month]}-{MONTHS[last_month]}"
    return f"{MONTHS[month]} {day or 1:02}-{MONTHS[last_month]} {last_day or LONGEST_MONTHS[last_month]:02}"


def _from_easter(match: re.Match[str]) -> str:
    month, day = _month_and_day(match[1])
    return f"easter-{MONTHS[month]} {day or LONGEST_MONTHS[month]:02}"


def _days_of_month(match: re.Match[str]) -> str:
    month, first, last = match["month"], match["first"], match["last"]
    if int(first) >= int(last):
        raise Unreadable
    dates = (_month_and_day(f"{month} {day}") for day in (first, last))
    return "-".join(f"{MONTHS[number]} {day:02}" for number, day in dates)


def _always(value: Any) -> Callable[[re.Match[str]], Any]:
    return lambda _: value


_ALL_DAY = r"24 ?/ ?7|24[ -]?(?:hours?|hrs?|h)\b(?: (?:a|per) day|/day)?|always(?: open)?|any ?time|a?round the clock"
_EVERY_DAY = r"daily|nightly|(?:every|each) ?(?:day|night)|all (?:days|week)|(?:7|seven) days(?: (?:a|per) week|/week)?"
_WORDS: tuple[tuple[str, str, Callable[[re.Match[str]], Any]], ...] = (
    ("T", _ALL_DAY, _always(("00:00", "24:00"))),
    ("T", r"daylight(?: hours)?", _always(("sunrise", "sunset"))),
    ("D", _EVERY_DAY, _always(WEEK)),
    ("M", rf"(?P<first>\d\d?)-(?P<last>\d\d?) (?P<month>{MONTH})(?!{_TO})", _days_of_month),
    ("M", rf"(?P<month>{MONTH}) (?P<first>[12]\d)-(?P<last>2[5-9]|3[01])(?![\d:])", _days_of_month),
    ("M", rf"easter{_TO}({_DATE})", _from_easter),
    ("M", rf"({_DATE})(?:{_TO}({_DATE}))?", _dates),
    ("T", rf"({CLOCK}){_TO}(?:very )?(?:late|close|closing)\b", lambda match: span_from(match[1])),
    ("T", rf"({CLOCK}){_TO}({CLOCK})", lambda match: span_between(match[1], match[2])),
    (
        "T",
        rf"(?:from|opens?(?: at)?) ((?>{CLOCK}))(?!{_TO}| {MONTH}|st|nd|rd|th)(?: onwards?)?",
        lambda match: span_from(match[1]),
    ),
    ("T", rf"(?:until|till?|to) ({CLOCK})(?! {MONTH})", lambda match: span_until(match[1])),
    ("T", rf"({CLOCK})(?: onwards?|\+)", lambda match: span_from(match[1])),
    ("D", rf"({_DAY})(?:{_TO}({_DAY}))?", _days),
    ("D", r"weekdays?\b", _always(WEEK - {5, 6})),
    ("D", r"weekends?\b", _always(frozenset({5, 6}))),
    (
        "D",
        r"(?:(?:all|most|major|public|bank|national|federal|state|statutory|legal) )*(?:holidays?|hols)\b|ph\b",
        _always(HOLIDAYS),
    ),
    ("M", r"rest of (?:the )?year|other months|otherwise(?= \d)", _always(REST_OF_YEAR)),
    *(("M", rf"(?:{words})\b", _always(date)) for words, date in _FEASTS.items()),
    ("M", r"thanksgiving(?: day)?", _always("thanksgiving")),
    ("C", r"(?:only )?by (?:chance or |prior )?(?:appointment|appt|arrangement|reservation|request)", _always(None)),
    ("C", r"(?:closed|except|exc|excluding|off(?![ -]?(?:season|peak)))\b", _always(None)),
    ("", rf"(?:{_FILLER})\b|[ :&/+-]", _always(None)),
    (",", r"[,()]", _always(None)),
    (";", r"[;.|!]", _always(None)),
    ("?", r"[a-z']+|\d+|.", lambda match: match[0]),
)
_PATTERNS = tuple((symbol, re.compile(pattern), value) for symbol, pattern, value in _WORDS)


def tokens(text: str, country: str) -> Iterator[Token]:
    """`text` is in lower case, with single spaces and plain hyphens."""
    at = 0
    while at < len(text):
        if text[at] == " ":
            at += 1
            continue
        symbol, match, value = next((s, m, value) for s, pattern, value in _PATTERNS if (m := pattern.match(text, at)))
        at = match.end()
        if match[0].startswith("thanksgiving"):
            yield Token("M", THANKSGIVING[country]) if country in THANKSGIVING else Token("?", match[0])
        elif symbol:
            yield Token(symbol, value(match))

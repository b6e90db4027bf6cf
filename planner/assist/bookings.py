"""Asks a model to read a confirmation that has no markup. A value counts only if the text holds it."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, get_args

from planner.assist.shapes import list_of, one_of, shape, text_of
from planner.reading.dates import Day, When, read_dates
from planner.reading.words import Words
from planner.services.models.chat import Model
from planner.trip.guide import Mode
from planner.trip.plan import BookingKind
from planner.trip.reservation import Reservation, Venue
from planner.trip.text import fold

INSTRUCTIONS = (
    "List the bookings in this confirmation: one for each flight, train, hotel stay, table or event. "
    "Copy names and codes exactly. Write dates as YYYY-MM-DD and times as HH:MM. Leave empty what it does not say."
)
FIELDS = (
    "name: the flight or train number, or the name of the hotel, restaurant or event\n"
    "from, to: the airports or stations of a journey\n"
    "start_date, start_time: departure, check-in or start\n"
    "end_date, end_time: arrival, check-out or end\n"
    "reference: the booking code"
)
KINDS: dict[str, BookingKind] = {
    "flight": "flight", "train": "train", "bus": "bus", "ferry": "ferry", "hotel": "stay", "restaurant": "meal",
    "event": "event",
}  # fmt: skip
MOST_CHARACTERS = 5000
MOST_BOOKINGS = 6
TOKENS_A_BOOKING = 130
_TIME = re.compile(
    r"(?<![\d:.])(\d\d?)(?:[:.h](\d\d)(?::00)?(?![\d.]\d)|(?= ?[ap]\.?m\b)) ?(?:([ap])\.?m\b)?", re.IGNORECASE
)
_CANCELLED = re.compile(
    r"(?:been|is|was|booking|reservation|flight|status:) cancell?ed|cancellation confirm", re.IGNORECASE
)
_CONDITION = re.compile(r"\b(?:if|when|unless|case|event)\b", re.IGNORECASE)
_BEFORE_A_PERSON = "dear|hi|hello|mr|mrs|ms|miss|dr|passengers?|(?:guest|passenger|travell?er)(?: name)?"


async def read_bookings(model: Model, text: str, near: date) -> list[Reservation]:
    """A date with no year gets the one that brings it closest to `near`."""
    text = re.sub(r"https?://\S+", "", re.sub(r"\s*\n\s*", "\n", text[: 20 * MOST_CHARACTERS]))[:MOST_CHARACTERS]
    names = {name: text_of(80) for name in ("name", "from", "to")}
    moments = {f"{end}_{part}": text_of(10) for end in ("start", "end") for part in ("date", "time")}
    booking = shape("Booking", {"kind": one_of(KINDS), **names, **moments, "reference": text_of(20)})
    answer = await model.ask(
        shape("Bookings", {"bookings": list_of(booking, MOST_BOOKINGS)}),
        INSTRUCTIONS,
        f"Fields:\n{FIELDS}\n\nConfirmation:\n{text}",
        max_tokens=TOKENS_A_BOOKING * MOST_BOOKINGS,
    )
    evidence = _Evidence(text, near)
    return [evidence.reservation(dict(said)) for said in dict(answer)["bookings"] if said.kind]


class _Evidence:
    def __init__(self, text: str, near: date) -> None:
        self._words = f" {fold(text)} "
        self._near = near
        self._days = [day for when in read_dates(Words(text)) for day in _both_ends(when)]
        self._times = set(map(_clock, _TIME.finditer(text)))
        sentences = re.split(r"[.\n]", text)
        self._cancelled = any(_CANCELLED.search(each) and not _CONDITION.search(each) for each in sentences)

    def reservation(self, answer: dict[str, Any]) -> Reservation:
        said = {field: value or "" for field, value in answer.items()}
        kind, name = KINDS[said["kind"]], self._quoted(said["name"])
        is_journey = kind in get_args(Mode)
        end_date = said["end_date"] or (said["start_date"] if kind != "stay" else "")
        return Reservation(
            kind=kind,
            name=name,
            start=self._moment(said["start_date"], said["start_time"]),
            end=self._moment(end_date, said["end_time"]),
            venue=self._terminal(said["from"]) if is_journey else Venue(),
            destination=self._terminal(said["to"]) if is_journey else Venue(),
            reference=self._quoted(said["reference"])
            if re.fullmatch(r"[A-Z\d][A-Z\d.-]{3,}", said["reference"])
            else "",
            cancelled=self._cancelled,
        )

    def _quoted(self, said: str) -> str:
        """Empty unless the text has these words, and not as somebody's name."""
        words = fold(said)
        is_a_person = re.search(rf" (?:{_BEFORE_A_PERSON}) {words} ", self._words)
        return said if words and f" {words} " in self._words and not is_a_person else ""

    def _terminal(self, said: str) -> Venue:
        code = next((code for code in re.findall(r"\b[A-Z]{3}\b", said) if self._quoted(code)), "")
        return Venue(name=self._quoted(said) or self._quoted(said.partition("(")[0].strip()), code=code)

    def _moment(self, said_date: str, said_time: str) -> str:
        day, clock = self._date(said_date), _TIME.search(said_time)
        return f"{day} {_clock(clock)}" if day and clock and _clock(clock) in self._times else day

    def _date(self, said: str) -> str:
        """The model only chooses among the text's dates, and one in figures stays as ambiguous as it was written."""
        with suppress(ValueError):
            chosen = date.fromisoformat(said)
            for day in self._days:
                month, years = (
                    day.month or 0,
                    [day.year] if day.year else range(self._near.year - 1, self._near.year + 2),
                )
                if day.order == "either" and {day.day, month} == {chosen.day, chosen.month}:
                    return f"{day.day:02}/{month:02}/{day.year or self._near.year}"
                if (day.day, month) == (chosen.day, chosen.month):
                    return str(
                        min((chosen.replace(year=year) for year in years), key=lambda each: abs(each - self._near))
                    )
        return ""


def _both_ends(when: When) -> list[Day]:
    """In "12–15 October 2027", each end borrows from the other."""
    first, last = when.first, when.last or when.first
    return [replace(a, month=a.month or b.month, year=a.year or b.year) for a, b in ((first, last), (last, first))]


def _clock(found: re.Match[str]) -> str:
    hour, half = int(found[1]), (found[3] or "").lower()
    return f"{hour % 12 + 12 * (half == 'p') if half else hour:02}:{found[2] or '00'}"

"""The trip's period, from the form, the text and the destinations, with assumptions where they are silent."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from planner.reading.asking import Answers, choose, quoted
from planner.reading.fields import hinted
from planner.reading.lengths import Length
from planner.reading.period import (
    Dates,
    Period,
    Timing,
    agreed,
    assumed_start,
    check_length,
    check_not_too_far,
    check_period,
    days_meant,
    lasting,
    paired,
    read_days,
    read_timing,
    spoken,
)
from planner.reading.seasons import Season
from planner.reading.words import Words
from planner.trip.errors import Refusal
from planner.trip.location import LocationKind
from planner.trip.request import MAX_DAYS, Destination, Form, Request

USUAL_NIGHTS: dict[LocationKind, int] = {"town": 3, "island": 6, "region": 6, "country": 9}
NIGHTS_WITH_NO_DESTINATION = 6
SOUTHERN_SEASONS_LATITUDE = -20


@dataclass
class Bounds:
    """What is known of a period."""

    start: date | None = None
    end: date | None = None
    length: Length | None = None
    season: Season | None = None


def period_of(
    timing: Timing, destinations: Sequence[Destination], form: Form, hints: Form, today: date, answers: Answers
) -> Period:
    typed = _typed(form, today, answers)
    if typed.start and typed.end:
        return _completed(typed, destinations, today)
    said = _said(timing, destinations, today, answers)
    if not (said.start or said.end or said.season):
        hint = hinted("dates", lambda _: _usable_hint(hints, today)) or Bounds()
        said = Bounds(hint.start, None if said.length else hint.end, said.length or hint.length, hint.season)
    if typed.start or typed.season or form.start == "":
        days = Length((0, 0), (said.end - said.start).days + 1) if said.start and said.end else said.length
        said = Bounds(typed.start, None if said.start else said.end, days, typed.season)
    if typed.end or typed.length or form.end == "":
        said = Bounds(said.start, typed.end, typed.length or (None if said.start else said.length), said.season)
    return _completed(said, destinations, today)


def _usable_hint(hints: Form, today: date) -> Bounds:
    hint = _typed(hints, today, {})
    _completed(hint, (), today)
    return hint


def revised_period(
    request: Request, destinations: Sequence[Destination], form: Form, today: date, answers: Answers
) -> Period:
    was_assumed = tuple(name for name in ("start", "end") if name in request.assumed)
    if form.start is None and form.end is None:
        return Period(request.start, request.end, was_assumed)
    typed = _typed(form, today, answers, request.start)
    if form.start is None:
        typed.start = request.start
    if form.end is None and not typed.end:
        typed.length = Length((0, 0), len(request.dates), rough="end" in was_assumed)
    period = _completed(typed, destinations, today, may_have_begun=typed.start == request.start)
    is_start_assumed = form.start is None and "start" in was_assumed
    return Period(period.start, period.end, ("start", *period.assumed) if is_start_assumed else period.assumed)


def _typed(form: Form, today: date, answers: Answers, start: date | None = None) -> Bounds:
    """The first day may also be a range or a month, and the last day a length."""
    bounds = Bounds()
    first, last = (read_timing(Words(typed or ""), today) for typed in (form.start, form.end))
    both = [*first.dates, *last.dates]
    if first.dates:
        bounds.start, bounds.end = days_meant(paired(first.dates)[0], today, answers, both)
    elif first.seasons:
        bounds.season = first.seasons[0]
    elif form.start and form.start.strip():
        read_days(form.start, today, answers)
    if last.dates:
        earliest = bounds.start or start or today
        last_days = days_meant(last.dates[0], earliest, answers, both)
        bounds.end = last_days[1] or last_days[0]
    elif last.lengths:
        bounds.length = last.lengths[0]
    elif form.end and form.end.strip():
        read_days(form.end, today, answers)
    return bounds


def _said(timing: Timing, destinations: Sequence[Destination], today: date, answers: Answers) -> Bounds:
    length = max(timing.lengths, key=lambda length: (not length.rough, length.days), default=None)
    if length is None and destinations and all(place.nights for place in destinations):
        length = Length((0, 0), sum(place.nights or 0 for place in destinations) + 1, in_nights=True)
    if length:
        check_length(length.days)
    bounds = Bounds(length=length, season=None if timing.dates else _season(timing, destinations, answers))
    dates = paired(timing.dates)
    ranges = [when for when in dates if when.last]
    if len({(when.first, when.last) for when in ranges}) > 1 and ranges[0].role != "start":
        options = {when.typed: days_meant(when, today, answers, dates) for when in ranges}
        question = "More than one range of dates is named. Which is the trip's?"
        bounds.start, bounds.end = choose(
            answers, "dates", question, options, lambda reply: read_days(reply, today, {})
        )
    elif dates:
        when = (ranges or [when for when in dates if when.role == "start"] or dates)[0]
        first, last = days_meant(when, today, answers, dates, length)
        bounds.start, bounds.end = (None, first) if when.role == "end" and not last else (first, last)
    elif spans := _dated_stays(destinations):
        bounds.start, bounds.end = spans
    elif opening := _opening_stay(destinations):
        bounds.start = opening[0]
        bounds.length = length or _length_after(opening, destinations[1:])
    elif timing.garbled and not bounds.season:
        question = f"I cannot read {quoted(timing.garbled)} as dates. When are you going?"
        unset: dict[str, tuple[date | None, date | None]] = {"Choose dates for me": (None, None)}
        bounds.start, bounds.end = choose(answers, "dates", question, unset, lambda reply: read_days(reply, today, {}))
    if bounds.start and bounds.end and length:
        period = agreed(check_period(Period(bounds.start, bounds.end), today), length, today, answers)
        bounds.start, bounds.end = period.start, period.end
    return bounds


def _season(timing: Timing, destinations: Sequence[Destination], answers: Answers) -> Season | None:
    season = next(iter(timing.seasons), None)
    if not (season and season.southern and any(place.lat < SOUTHERN_SEASONS_LATITUDE for place in destinations)):
        return season
    options = {f"{each.first:%B %Y} to {each.last:%B %Y}": each for each in (season.southern, season)}
    return choose(answers, "season", f"Seasons are reversed there. Which {season.typed} do you mean?", options)


def _dated_stays(destinations: Sequence[Destination]) -> Dates | None:
    """The whole trip, when every stay has its own dates: "Rome 3-6 May, Florence 6-9 May"."""
    stays = [(place.first_day, place.last_day) for place in destinations if place.first_day and place.last_day]
    if not stays or len(stays) < len(destinations):
        return None
    last_first, last = max(stays)
    return min(stays)[0], last if last > last_first else None


def _opening_stay(destinations: Sequence[Destination]) -> tuple[date, date] | None:
    first, last = (destinations[0].first_day, destinations[0].last_day) if destinations else (None, None)
    return (first, last) if first and last and first < last else None


def _length_after(opening: tuple[date, date], rest: Sequence[Destination]) -> Length:
    days = (opening[1] - opening[0]).days + _usual_days(rest)
    return Length((0, 0), days, rough=not all(place.nights for place in rest))


def _usual_days(destinations: Sequence[Destination]) -> int:
    nights = sum(
        place.nights or (place.towns * USUAL_NIGHTS["town"] if place.towns else USUAL_NIGHTS[place.kind])
        for place in destinations
    )
    return min((nights or NIGHTS_WITH_NO_DESTINATION) + 1, MAX_DAYS)


def _completed(
    bounds: Bounds, destinations: Sequence[Destination], today: date, *, may_have_begun: bool = False
) -> Period:
    start, end, length, season = bounds.start, bounds.end, bounds.length, bounds.season
    fixed = sorted(day for place in destinations for day in (place.first_day, place.last_day) if day)
    for day in filter(None, (start, end, *fixed)):
        check_not_too_far(day, today)
    if length:
        days = length.days
    elif season and season.is_the_trip and not start:
        days = (season.last - season.first).days + 1
    else:
        days = max(_usual_days(destinations), (fixed[-1] - fixed[0]).days + 1 if fixed else 0)
    check_length(days)
    is_rough = length is None or length.rough
    if start and end:
        period = Period(start, end)
    elif start:
        period = lasting(start, days, ("end",) if is_rough else ())
    elif end:
        start = end - timedelta(days=days - 1)
        period = Period(max(start, min(today, end)), end, ("start",)) if is_rough else Period(start, end)
    else:
        start = assumed_start(season, days, length.starts_on if length else None, today)
        if fixed:
            start = max(
                min(today, fixed[0]), fixed[0] - timedelta(days=max(days - (fixed[-1] - fixed[0]).days - 1, 0) // 2)
            )
        period = lasting(start, days, ("start", "end") if is_rough else ("start",))
    return check_period(period, today, may_have_begun=may_have_begun)


def check_stays(destinations: Sequence[Destination], period: Period) -> None:
    nights = sum(place.nights or 0 for place in destinations)
    if nights > period.days - 1:
        raise Refusal(f"The stays add up to {nights} nights, but the trip has only {period.days - 1}.")
    for place in destinations:
        for day in filter(None, (place.first_day, place.last_day)):
            if not period.start <= day <= period.end:
                raise Refusal(
                    f"You want to be in {place.name} on {spoken(day)}, which is outside the trip's dates, "
                    f"{spoken(period.start)} to {spoken(period.end)}."
                )

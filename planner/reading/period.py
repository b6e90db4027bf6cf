"""Decides a trip's first and last day from the dates, seasons and lengths that were found."""

from calendar import day_name, month_name
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from planner.reading import languages
from planner.reading.asking import Answers, choose, quoted
from planner.reading.dates import Day, When, read_dates
from planner.reading.lengths import Length, read_lengths, read_rough_lengths
from planner.reading.seasons import Season, read_days_of_the_month, read_relative_days, read_seasons, read_weekdays
from planner.reading.words import Words
from planner.trip.errors import Refusal
from planner.trip.request import MAX_DAYS
from planner.trip.text import counted, fold

USUAL_NOTICE_DAYS = 30
MAX_YEARS_AHEAD = 10
MONTH_END_GAP_DAYS = 18  # "28-3 May" runs over the end of April, whereas "14-10 May" is a slip

_ENDING = r"until|till|to|back|home|returning|(?:back|home|out|return\w*|leav\w+|depart\w*)(?: \w+){0,3} on"
_A_DAY = r"the (\d\d?)(?:st|nd|rd|th)"
_UNTIL_A_WEEKDAY = r"(?:until|till?|to|back|home|return\w*|leav\w+|depart\w*)(?: on)?(?: the)? (\w+day|\w{3})"

Dates = tuple[date, date | None]


@dataclass(frozen=True)
class Timing:
    """Everything that a text says about time."""

    dates: Sequence[When] = ()
    seasons: Sequence[Season] = ()
    lengths: Sequence[Length] = ()
    garbled: str = ""  # looks like dates, but could not be read


@dataclass(frozen=True)
class Period:
    start: date
    end: date
    assumed: tuple[str, ...] = ()

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1


def read_timing(words: Words, today: date) -> Timing:
    dates = [*read_relative_days(words, today), *read_dates(words)]
    lengths = read_lengths(words)
    seasons = read_seasons(words, today)
    season = next(iter(seasons), None)
    dates = dates or read_days_of_the_month(words, today, season)
    if len(dates) == 1:
        dates = [_with_later_end(dates[0], words, today)]
    dates = dates or read_weekdays(words, max(today, season.first - timedelta(days=2)) if season else today)
    lengths += read_rough_lengths(words, has_a_length=bool(lengths) or any(when.last for when in dates))
    return Timing(sorted(dates, key=lambda when: when.span), seasons, lengths)


def _with_later_end(when: When, words: Words, today: date) -> When:
    """An end that leans on the date before it: "staying on till the 13th", "leaving Monday"."""
    for until in words.find(_A_DAY):
        ending, day = words.before(until.start(), _ENDING), int(until[1])
        if ending and (not when.last or day > when.last.day):
            words.take(words.widened(until.span(), before=r"(?:until|till|to|back|home|returning)(?: on)?"))
            return replace(when, last=replace(when.last, day=day) if when.last else Day(day))
    if when.last or when.role == "end" or when.first.order == "either":
        return when
    for until in words.find(_UNTIL_A_WEEKDAY):
        if until.start() > when.span[0] and (weekday := languages.weekdays().get(until[1])) is not None:
            with suppress(Refusal):  # an impossible date is refused once it is known to count
                first_day = _dated(when.first, today)
                words.take(until.span())
                last_day = first_day + timedelta(days=(weekday - first_day.weekday() - 1) % 7 + 1)
                return replace(when, last=Day.of(last_day))
    return when


def with_garbled_dates(timing: Timing, words: Words) -> Timing:
    """Read after the party, whose ages look like days."""
    looks_like_dates = (
        r"\d\d?(?:st|nd|rd|th)? ?(?:-|to) ?\d\d?(?:st|nd|rd|th)?(?= ?(?:[,.;]|$))|\d+[/.-]\d+[/.-]\d+|\d{6}|\d{8}"
    )
    found = next(words.find(looks_like_dates), None)
    return replace(timing, garbled=words.typed(found.span())) if found else timing


def spoken(day: date) -> str:
    return f"{day.day} {month_name[day.month]} {day.year}"


def _spoken_range(first: date, last: date | None) -> str:
    return f"{spoken(first)} to {spoken(last)}" if last else spoken(first)


def paired(dates: Sequence[When]) -> list[When]:
    """Joins a first and a last day that were given apart: "leaving 3 May, back on 9 May"."""
    singles = [when for when in dates if when.last is None]
    ends = [when for when in singles if when.role == "end"]
    starts = [when for when in singles if when.role == "start"] or [when for when in singles if when.role is None]
    if not ends and len(starts) > 1:
        ends = [starts.pop()]
    if not starts and ends:
        starts = [when for when in singles if when.role == "on"]
    if not starts or not ends:
        return list(dates)
    start, end = starts[0], ends[-1]
    both = replace(start, typed=f"{start.typed} to {end.typed}", last=end.first, role="start")
    return [both, *(when for when in dates if when not in (start, end))]


def days_meant(
    when: When, today: date, answers: Answers, others: Sequence[When] = (), length: Length | None = None
) -> Dates:
    """The real dates. A missing year is the next one in which they fall, counting from `today`."""
    orders = {day.order for other in (when, *others) for day in (other.first, other.last) if day}
    if "either" not in (when.first.order, when.last and when.last.order) or "day first" in orders:
        return _checked_weekday(when, _real(when, today), today, answers)
    swapped = replace(when, first=_month_first(when.first), last=when.last and _month_first(when.last))
    if "month first" in orders:
        return _checked_weekday(when, _real(swapped, today), today, answers)
    readings = [_real(when, today), _real(swapped, today)]
    likely = [dates for dates in readings if _is_plausible(dates, when, today, length)] or readings[:1]
    if len(set(likely)) == 1:
        return likely[0]
    options = {_spoken_range(*dates): dates for dates in likely}
    question = f"{quoted(when.typed)} can be read day first or month first. Which do you mean?"
    return choose(answers, f"date:{fold(when.typed)}", question, options, lambda reply: read_days(reply, today, {}))


def read_days(typed: str, today: date, answers: Answers) -> Dates:
    """A text that should hold one date or one range."""
    dates = paired(read_timing(Words(typed), today).dates)
    if not dates:
        raise Refusal(f"{quoted(typed)} is not a date that I can read. Try one such as {spoken(today)}.")
    return days_meant(dates[0], today, answers)


def _month_first(day: Day) -> Day:
    return replace(day, day=day.month, month=day.day) if day.order == "either" and day.month else day


def _is_plausible(dates: Dates, when: When, today: date, length: Length | None) -> bool:
    first, last = dates
    if first < today or when.first.weekday not in (None, first.weekday()):
        return False
    days = (last - first).days + 1 if last else None
    return days is None or (1 <= days <= MAX_DAYS and (length is None or abs(days - length.days) <= length.leeway + 1))


def _real(when: When, today: date) -> Dates:
    first, last = when.first, when.last
    if last is None:
        return _dated(first, today), None
    step = 1 if first.day - last.day >= MONTH_END_GAP_DAYS else 0
    first_month = first.month or ((last.month or 1) - 1 - step) % 12 + 1
    last_month = last.month or (first_month - 1 + step) % 12 + 1
    over_new_year = first_month - last_month > 6
    year = first.year or (last.year and last.year - over_new_year)
    start = _dated(replace(first, month=first_month, year=year), today)
    return start, _dated(replace(last, month=last_month, year=last.year or start.year + over_new_year), today)


def _dated(day: Day, today: date) -> date:
    month = day.month or today.month
    for year in [day.year] if day.year else [today.year, today.year + 1]:
        try:
            found = date(year, month, day.day)
        except ValueError:
            continue
        if day.year or found >= today:
            return found
    named = f"{day.day} {month_name[month]}" if 1 <= month <= 12 else f"day {day.day} of month {month}"
    raise Refusal(f"There is no such date as {named}{f' {day.year}' if day.year else ''}.")


def _checked_weekday(when: When, dates: Dates, today: date, answers: Answers) -> Dates:
    first, last = dates
    if when.first.weekday in (None, first.weekday()) or when.first.weekday is None or first < today:
        return dates
    shift = timedelta(days=(when.first.weekday - first.weekday() + 3) % 7 - 3)
    options = {
        f"{day_name[start.weekday()]} {_spoken_range(start, end)}": (start, end)
        for start, end in (dates, (first + shift, last and last + shift))
    }
    question = f"{spoken(first)} is a {day_name[first.weekday()]}, not a {day_name[when.first.weekday]}. Which is it?"
    return choose(answers, f"weekday:{fold(when.typed)}", question, options, lambda reply: read_days(reply, today, {}))


def agreed(period: Period, length: Length, today: date, answers: Answers) -> Period:
    """Asks when a stated length contradicts the dates."""
    if abs(period.days - length.days) <= length.leeway or period.days < 1 or length.starts_on is not None:
        return period
    options = {
        f"{_spoken_range(option.start, option.end)} ({counted(option.days, 'day')})": option
        for option in (period, lasting(period.start, length.days))
    }
    stated = counted(length.days - 1, "night") if length.in_nights else counted(length.days, "day")
    question = (
        f"{_spoken_range(period.start, period.end)} is {counted(period.days, 'day')} and "
        f"{counted(period.days - 1, 'night')}, but you also said {stated}. Which is right?"
    )

    def own_words(reply: str) -> Period | None:
        if lengths := read_lengths(Words(reply)):
            return lasting(period.start, lengths[0].days)
        first, last = read_days(reply, today, {})
        return Period(first, last) if last else None

    return choose(answers, "length", question, options, own_words)


def check_length(days: int) -> None:
    if days > MAX_DAYS:
        raise Refusal(f"That trip lasts {days:,} days, and the limit is {MAX_DAYS} days.")
    if days < 1:
        raise Refusal("A trip of 0 days cannot be planned: it needs at least one day.")


def lasting(start: date, days: int, assumed: tuple[str, ...] = ()) -> Period:
    check_length(days)
    return Period(start, start + timedelta(days=days - 1), assumed)


def check_not_too_far(day: date, today: date) -> None:
    if day.year > today.year + MAX_YEARS_AHEAD:
        raise Refusal(f"The date {spoken(day)} is more than {MAX_YEARS_AHEAD} years away, which is past the limit.")
    if day.year < today.year - MAX_YEARS_AHEAD:
        raise Refusal(f"The date {spoken(day)} is in the past.")


def check_period(period: Period, today: date, *, may_have_begun: bool = False) -> Period:
    if period.end < period.start:
        raise Refusal(f"The last day, {spoken(period.end)}, comes before the first day, {spoken(period.start)}.")
    if (past := period.end if may_have_begun else period.start) < today:
        raise Refusal(f"{spoken(past)} is in the past. Choose dates from {spoken(today)} on.")
    check_length(period.days)
    return period


def assumed_start(season: Season | None, days: int, weekday: int | None, today: date) -> date:
    """About a month ahead, or as near to that as the season allows."""
    start = today + timedelta(days=USUAL_NOTICE_DAYS)
    if season:
        if season.last < today:
            raise Refusal(f"{quoted(season.typed)} is in the past. Choose dates from {spoken(today)} on.")
        check_not_too_far(season.first, today)
        spare = (season.last - season.first).days + 1 - days
        if season.is_the_trip:
            return max(today, season.first - timedelta(days=1 if weekday is not None and spare < 0 else 0))
        start = max(season.first + timedelta(days=max(spare, 0) // 3), min(today + timedelta(days=1), season.last))
    return start if weekday is None else start + timedelta(days=(weekday - start.weekday()) % 7)

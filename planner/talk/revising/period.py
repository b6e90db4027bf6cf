"""When the trip is, and how long: "two more nights", "a week later", "until the 14th"."""

import re
from datetime import date, timedelta

from planner.reading import languages
from planner.reading.counts import count_of
from planner.reading.dates import read_dates
from planner.reading.period import paired, read_timing
from planner.reading.words import Words
from planner.talk.calendar import days_called
from planner.talk.clause import NUMBER, Clause
from planner.trip.request import Request

_UNIT = r"(?P<unit>nights?|days?|weeks?|fortnight|month)"
_STRETCH = (
    rf"(?P<count>{NUMBER}|(?<!to )(?<!on )another|the)"
    rf"(?: (?:more|extra|additional|further|fewer|less|whole|full))? {_UNIT}(?! trips?"
    rf"| pass| out)"
)
_DAYS_IN = {"n": 1, "d": 1, "w": 7, "f": 14, "m": 28}  # a month keeps the weekdays
_LONGER = r"more|extra|additional|further|another|longer|extend\w*|add(?:ed|ing)?|lengthen|prolong|tack|plus|(?<=\+)\d+"
_SHORTER = r"fewer|less|shorter|shorten\w*|cut|trim|drop|lose|reduce|knock|shave|chop|lop|off the|take off|remove|short"
_HOME = (
    r"^back|(?:go|going|come|coming|fly|flying|head|heading|get|be|travel) (?:back|home)|return\w*|end|ends|finish\w*"
    r"|home"
)
_THERE = r"arriv\w+|(?:fly|flying|go|going|head) out|get there|come out|set off"
_SHIFT = (
    r"push\w*|mov\w+|shift\w*|postpon\w+|delay\w*|bring|put|reschedul\w+|leave|go|going|travel|start\w*|begin"
    r"|everything|trip"
)
_TRIP = r"trip|holiday|vacation|dates?|everything|(?:whole|entire) thing|it all"
_SO_MANY = r"\d+|euros?|eur|usd|dollars|pounds|sights|museums?|things|stops|LENGTH|km|twice|once"  # "... a day"
_A_DAY_OFF = r"(?<!knock )(?<!shave )(?<!cut )(?<!trim )(?<!chop )(?<!lop )\w+ day off(?! the)"
_SHIFTING_IT_ALL = r"(?:push|shift|mov)\w*(?! (?:back )?(?:the|our|my) (?:return|end|flight home|last))"
_UNTIL = (
    r"(?:stay\w*|extend\w*|prolong|there)(?: \w+){0,3} (?:until|till|til|through|to) (?:the )?DAY"
    r"|^(?:the |our )?DAY (?:should be|is now|will be) (?:the )?DAY"
    rf"|(?:{_HOME}|leave)(?: \w+){{0,2}} (?:on |by )?(?:the )?DAY"
)
_FROM = (
    rf"(?:{_THERE}|start\w*|begin\w*|^go|(?:{_TRIP})(?:'s| is| has)?(?: been)?(?: \w+ed)? to)(?: (?:the trip|it|date|is"
    rf"|on|from|the))* DAY|^from DAY$"
)
MOST_BARE_WORDS = 5


def days_more(clause: Clause) -> int:
    """By how many days the words lengthen a stay; negative when they shorten it."""
    if clause.has(r"(?:drop|cut|lose|remove) the DAY") and clause.first("DAY").lower().startswith(("last", "final")):
        return -1
    days = stretch(clause)
    if clause.has(r"to (?:just )?\w+ (?:full |whole )?(?:days|nights|week)"):
        return 0
    return -days if clause.has(_SHORTER) else days if clause.has(_LONGER) else 0


def stretch(clause: Clause) -> int:
    found = clause.has(_STRETCH)
    if not found or found["count"] == "the" or clause.has(rf"(?:{_SO_MANY}) {_STRETCH}|{_A_DAY_OFF}"):
        return 0
    return (count_of(found["count"]) or 1) * _DAYS_IN[found["unit"][0]]


def period_fields(clause: Clause, request: Request, today: date) -> dict[str, str]:
    if clause.has("PLACE"):
        return {}
    return _moved(clause, request) or _dated(clause, request, today) or _lasting(clause, today)


def _moved(clause: Clause, request: Request) -> dict[str, str]:
    days = timedelta(days=stretch(clause))
    if days and clause.has(
        r"earl(?:y|ier)|sooner|later?|forwards?|back|postpon\w+|delay\w*|(?:shift|push|move)\b.* by"
    ):
        days *= -1 if clause.has(r"earl(?:y|ier)|sooner|forwards?") else 1
        if clause.has(rf"{_HOME}|leav\w+(?! \w+ weeks?)\b|stay", unless=rf"{_SHIFTING_IT_ALL}|(?:{_THERE}).* still"):
            return {"end": str(request.end + days)}
        if clause.has(_THERE):
            return {"start": str(request.start + days), "end": str(request.end)}
        if clause.has(_SHIFT):
            return {"start": str(request.start + days), "end": str(request.end + days)}
    if more := days_more(clause):
        if clause.has(r"at the (?:start|beginning)"):
            return {"start": str(request.start - timedelta(days=more)), "end": str(request.end)}
        return {"end": str(request.end + timedelta(days=more))}
    return {}


def _dated(clause: Clause, request: Request, today: date) -> dict[str, str]:
    if span := next((when for when in paired(read_dates(Words(clause.text))) if when.last), None):
        has_year = span.first.year or (span.last and span.last.year) or request.start.year == today.year
        return {"start": span.typed if has_year else f"{span.typed} {request.start.year}"}
    refused = clause.first("DAY", after=r"(?:instead of|rather than|not)(?: on)?")
    days = [
        found[-1] for typed in clause.all("DAY") if typed != refused and (found := days_called(typed, request, today))
    ]
    if (
        len(days) == 2
        and clause.has(r"DAY (?:to|until|till|-) (?:the )?DAY")
        and not clause.has(r"move DAY|swap|on DAY to")
    ):
        return {"start": str(days[0]), "end": str(days[1])}
    if not days or clause.has(r"TIME|PART|early|late|later|earlier"):
        return {}
    if clause.has(r"leav\w+ (?:\w+ ){0,2}DAY", unless=rf"{_HOME}|TOWN") and _is_nearer_the_start(
        days[0], clause, request
    ):
        return {"start": str(days[0])}
    if clause.has(_UNTIL):
        return {"end": str(_nearest(request.end, days[-1], clause))}
    if clause.has(rf"(?:{_THERE})(?: on)? (?:the )?DAY") and days[0] < request.end:
        return {"start": str(_nearest(request.start, days[0], clause)), "end": str(request.end)}
    return {"start": str(_nearest(request.start, days[0], clause))} if clause.has(_FROM) else {}


def _is_nearer_the_start(day: date, clause: Clause, request: Request) -> bool:
    """To "leave" on such a date is to leave home. A weekday comes round again, so it tells nothing."""
    return not clause.first("DAY").isalpha() and abs(day - request.start) < abs(day - request.end)


def _nearest(to: date, day: date, clause: Clause) -> date:
    """ "Until Wednesday" is the one nearest to the last day, though the trip may have another."""
    weeks = (-1, 0, 1) if any(map(str.isalpha, clause.all("DAY"))) else (0,)
    return min((day + timedelta(weeks=count) for count in weeks), key=lambda each: abs(each - to))


def _lasting(clause: Clause, today: date) -> dict[str, str]:
    """A length or a month for the whole trip."""
    timing, fields = read_timing(Words(clause.text), today), {}
    is_bare = len(clause.shape.split()) <= MOST_BARE_WORDS and not clause.has("is|was|takes")
    has_length = timing.lengths and (stretch(clause) or clause.has("weekend|fortnight"))
    is_the_trips = is_bare or clause.has(
        rf"make it|{_TRIP}|only|(?:stay|go)(?:ing)? for|instead|(?:cut|stretch|extend|shorten) it"
    )
    if has_length and is_the_trips and not clause.has(r"(?:in|at) TOWN|DAY"):
        fields["end"] = Words(clause.text).typed(timing.lengths[0].span)
    is_another_matter = clause.has(r"went|was|were|since|last|been|until|till|know")
    if (
        month_in(clause)
        and timing.seasons
        and not is_another_matter
        and (is_bare or clause.has(rf"{_SHIFT}|instead|make it"))
    ):
        fields["start"] = timing.seasons[0].typed
    return fields


def month_in(clause: Clause) -> str:
    months = (word for word in re.findall("[a-z]+", clause.shape) if word in languages.english_months())
    return next((month for month in months if month != "may" or clause.has("(?:in|to) may")), "")

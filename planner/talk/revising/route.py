"""Where the trip goes and starts: "add Venice", "skip Florence", "one more night in Rome"."""

import re

from planner.atlas import gazetteer
from planner.reading.namesakes import exact_label
from planner.talk.calendar import SMALL_NUMBER
from planner.talk.clause import Clause
from planner.talk.hearing.verbs import REMOVE
from planner.talk.revising.period import days_more, stretch
from planner.trip.request import Request
from planner.trip.text import counted, fold
from planner.trip.trip import Trip

_FROM = (
    r"(?:leav\w+|fly\w*|start\w*|depart\w*|travel\w*|com(?:e|ing)|going|set\w* off|we're|we are|i'm|i am"
    r"|^)(?: \w+)? ?(?:from|out of)|liv(?:e|ing) in|based in|origin(?: to| is)?"
)
_ADD = (
    r"(?:add|include|tack(?: on)?|also(?: \w+){0,2}|stop(?: over| off)? in|(?:fit|squeeze|throw|end|finish) in"
    r"|(?:want|like|let's)(?: to)? (?:visit|see|go to)) TOWN|TOWN (?:too|as well)"
)
_DROP = rf"{REMOVE}|without|no|not|not (?:going to|doing|visiting)|don'?t (?:want|need) to (?:go to|visit|see)"
_ONLY = (
    r"(?:just|only) (?:do |visit |see |go to |stay in )?TOWN|(?:go to|do|make it|visit) TOWN instead"
    r"|(?:destination|trip) to TOWN|TOWN (?:for )?(?:the whole (?:time|trip|week)|all week)|TOWN[ -]only"
)
_SO_LONG_IN = rf"(?<!\w)({SMALL_NUMBER})(?: nights?| days?)?(?: in| at| for)? TOWN"
_IN_SO_LONG = rf"TOWN:?(?: for| to| gets)? ({SMALL_NUMBER})(?!\w)"
_TOWN_LIST = r"(?:(?:TOWN|first|just|only|to|and|then|instead|please)\b\W*+)++"


def route_fields(clause: Clause, trip: Trip) -> dict[str, str]:
    assert trip.request
    said, now = clause.all("TOWN"), [stay.town.name for stay in trip.stays]
    if not said or clause.has(r"PLACE|passports?|citizens?|day[ -]trip"):
        return {}
    origin = clause.first("TOWN", after=_FROM)
    if origin and not _among(origin, now):
        return {"origin": origin}
    if stretch(clause) and clause.has(
        r"(?:in|at|to|from|for|off) TOWN|TOWN (?:by|for|to|a|one|\d)", unless=r"days? (?:earl(?:y|ier)|sooner|later)"
    ):
        return _with_nights(clause, trip, trip.request)
    towns = [_labelled(town, trip.request) for town in _towns(clause, trip.request, now)]
    is_in_order = trip.request.in_order or clause.has("then|first|last|before|start|begin|end|finish")
    return {"destinations": (", then " if is_in_order else "; ").join(towns)} if towns else {}


def _among(town: str, towns: list[str]) -> bool:
    return fold(town) in map(fold, towns)


def _towns(clause: Clause, request: Request, now: list[str]) -> list[str]:
    """The trip's towns as the words would have them, or none when they leave them alone."""
    said = clause.all("TOWN")
    new, old = [town for town in said if not _among(town, now)], [town for town in said if _among(town, now)]

    def without(gone: str) -> list[str]:
        return [town for town in now if not _among(town, [gone])]

    if len(new) == len(old) == 1 and clause.has(r"instead|replace|swap|rather than|change|switch|not"):
        return [new[0] if _among(town, old) else town for town in now]
    if not new and clause.has(rf"(?:{_DROP}) TOWN(?! hotel| day)|(?:take|leave) TOWN out"):
        return without(clause.first("TOWN", after=_DROP) or old[0]) or [" "]  # a blank, which is refused
    if old and clause.has(r"TOWN first|(?:start|begin)\w* (?:in|with) TOWN|TOWN before TOWN"):
        return [old[0], *without(old[0])]
    if not new and clause.has(r"TOWN last$|(?:end|finish)\w* in TOWN"):
        return [*without(old[-1]), old[-1]]
    is_a_list = clause.is_just(_TOWN_LIST) and (len(said) > 1 or clause.has("instead|only"))
    is_named = clause.is_just(_TOWN_LIST) or clause.has(r"(?:visit|see|to|do) TOWN", unless=r"not|\w+n't|also|add")
    if is_a_list or clause.has(_ONLY) or (is_named and _lie_within(said, request)):
        return said
    return [*now, *new] if new and clause.has(_ADD, unless=r"not|\w+n't|never|been|(?:one|some) ?day") else []


def _labelled(town: str, request: Request) -> str:
    """So that a town of the trip is not taken for a namesake."""
    return next((exact_label(place) for place in request.destinations if fold(place.name) == fold(town)), town)


def _lie_within(towns: list[str], request: Request) -> bool:
    """As "Rome and Florence" says more closely what "Italy" meant."""
    countries = {place.country for place in request.destinations if place.kind != "town"}
    return all(any(found.country in countries for found in gazetteer.find(town)[:1]) for town in towns)


def _with_nights(clause: Clause, trip: Trip, request: Request) -> dict[str, str]:
    nights: dict[str, int | None] = {stay.town.name: stay.nights for stay in trip.stays}
    town, *others = (next((name for name in nights if _among(name, [said])), said) for said in clause.all("TOWN"))
    others = [each for each in others if not _among(each, [clause.first("TOWN", after="after")])]
    count, had = stretch(clause), nights.get(town) or 0
    if others and clause.has(r"mov\w+|shift|from|fewer|less"):
        is_giving = clause.has(r"from TOWN to|(?:fewer|less)\b.*TOWN.*more")
        giver, taker = (town, others[0]) if is_giving else (others[0], town)
        nights |= {giver: (nights.get(giver) or 0) - count, taker: (nights.get(taker) or 0) + count}
    elif others:  # each town with its own nights, as a request would give them
        counts = max((re.findall(each, clause.shape) for each in (_SO_LONG_IN, _IN_SO_LONG)), key=len)
        if not len(counts) == len(others) + 1 >= len(nights):
            return {}
        unit = "days" if clause.has("days?", unless="nights?") else "nights"
        stays = (
            f"{each} {unit} in {_labelled(name, request)}" for each, name in zip(counts, (town, *others), strict=True)
        )
        return {"destinations": ", then ".join(stays), "end": ""}
    elif more := days_more(clause):
        nights[town] = had + more
    elif town in nights and len(nights) > 1:  # the other towns share what is left
        nights = dict.fromkeys(nights) | {town: count}
    else:
        nights[town] = count - bool(had and clause.has("days"))
    kept = {_labelled(name, request): each for name, each in nights.items() if each is None or each > 0}
    route = ", then ".join(f"{counted(each, 'night')} in {name}" if each else name for name, each in kept.items())
    total = sum(filter(None, kept.values())) if all(kept.values()) else len(request.dates) - 1
    return {"destinations": route, "end": counted(total, "night")}

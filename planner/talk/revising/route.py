"""Where the trip goes and starts: "add Venice", "skip Florence", "one more night in Rome"."""

from planner.atlas import gazetteer
from planner.reading.form import form_of
from planner.talk.clause import Clause
from planner.talk.revising.period import days_more, stretch
from planner.trip.request import Destination, Request
from planner.trip.text import counted, fold
from planner.trip.trip import Trip

_FROM = (
    r"(?:leav\w+|fly\w*|start\w*|depart\w*|travel\w*|com(?:e|ing)|going|set\w* off|we're|we are|i'm|i am|^)(?: \w+)? ?(?:from|out of)"
    r"|liv(?:e|ing) in|based in|origin(?: to| is)?"
)
_ADD = r"add|include|also|visit|see|stop(?: over| off)? in|go(?:ing)? to|fit in|squeeze in|throw in|(?:nights?|days?) in|end in|finish in"
_DROP = r"drop|skip|remove|cut(?: out)?|forget(?: about)?|without|no|not|ditch|scrap|cancel|leave out|take out|don'?t (?:want|need) to (?:go to|visit|see)"
_ONLY = r"just|only"
TOWN_LIST = r"(?:(?:first |just |only |to )?TOWN(?:\W+(?:and |then |and then )?|$))+(?:instead|please|only)?"


def route_fields(clause: Clause, trip: Trip) -> dict[str, str]:
    assert trip.request
    said, now = clause.all("TOWN"), [stay.town.name for stay in trip.stays]
    if not said or clause.has(r"PLACE|passports?|citizens?|day[ -]trip"):
        return {}
    origin = clause.first("TOWN", after=_FROM)
    if origin and not _among(origin, now):
        return {"origin": origin}
    if stretch(clause) and clause.has(r"(?:in|at|to|from|for|off) TOWN|TOWN (?:by|for|to|a|one|\d)"):
        return _with_nights(clause, trip)
    towns = _towns(clause, trip.request, now)
    return {"destinations": towns} if towns else {}


def _among(town: str, towns: list[str]) -> bool:
    return fold(town) in map(fold, towns)


def _towns(clause: Clause, request: Request, now: list[str]) -> str:
    said = clause.all("TOWN")
    new, old = [town for town in said if not _among(town, now)], [town for town in said if _among(town, now)]
    if clause.is_just(TOWN_LIST) and (len(said) > 1 or clause.has(rf"{_ONLY}|instead") or _lie_within(said, request)):
        return clause.text.strip(" .!").removesuffix(" instead").removesuffix(" please")
    if len(new) == len(old) == 1 and clause.has(r"instead|replace|swap|rather than|change|switch|not"):
        towns = [new[0] if _among(town, old) else town for town in now]
    elif old and not new and clause.has(rf"(?:{_DROP}) TOWN(?! hotel| day)|(?:take|leave) TOWN out"):
        dropped = [clause.first("TOWN", after=_DROP) or old[0]]
        towns = [town for town in now if not _among(town, dropped)] or [" "]
    elif old and clause.has(r"TOWN first|(?:start|begin)\w* (?:in|with) TOWN|TOWN before TOWN"):
        towns = [old[0], *(town for town in now if not _among(town, old[:1]))]
    elif not new and clause.has(r"TOWN last$|(?:end|finish)\w* in TOWN"):
        towns = [*(town for town in now if not _among(town, old[-1:])), old[-1]]
    elif clause.has(
        rf"(?:{_ONLY}) (?:do |visit |see |go to |stay in )?TOWN|(?:go to|do|make it|visit) TOWN instead|(?:destination|trip) to TOWN"
    ):
        towns = said
    elif (
        new and clause.has(rf"(?:{_ADD}) TOWN|TOWN (?:too|as well)") and not clause.has(r"not|n't|never|been|last year")
    ):
        towns = new if _lie_within(new, request) else [*now, *new]
    else:
        return ""
    return (", then " if request.in_order or clause.has("first|last|before|start|begin|end|finish") else "; ").join(
        _labelled(town, request) for town in towns
    )


def _labelled(town: str, request: Request) -> str:
    """So that a town of the trip is not taken for a namesake."""
    same = [
        Destination(**dict(place) | {"nights": None, "first_day": None, "last_day": None})
        for place in request.destinations
        if fold(place.name) == fold(town)
    ]
    return form_of(request.but(destinations=tuple(same[:1]))).destinations or town


def _lie_within(towns: list[str], request: Request) -> bool:
    """ "Rome and Florence" says more closely what "Italy" meant."""
    areas = [place for place in request.destinations if place.kind != "town"]
    return all(
        any(found.country == area.country for found in gazetteer.find(town)[:3] for area in areas) for town in towns
    )


def _with_nights(clause: Clause, trip: Trip) -> dict[str, str]:
    assert trip.request
    request, nights = trip.request, {stay.town.name: stay.nights for stay in trip.stays}
    town, *others = (next((name for name in nights if _among(name, [said])), said) for said in clause.all("TOWN"))
    more = days_more(clause)
    if others and clause.has(r"mov\w+|shift|from|and (?:one|a|\w+) (?:\w+ )?(?:fewer|less)"):
        giver, taker = (
            (town, others[0]) if clause.has(r"from TOWN to|(?:fewer|less)\b.*TOWN.*more") else (others[0], town)
        )
        nights |= {giver: nights.get(giver, 0) - stretch(clause), taker: nights.get(taker, 0) + stretch(clause)}
    elif others:
        return {"destinations": clause.text, "end": ""} if len(others) + 1 >= len(nights) else {}
    elif more or town not in nights or len(nights) == 1:
        nights[town] = (
            nights.get(town, 0) + more if more else stretch(clause) - bool(clause.has("days") and town in nights)
        )
    else:  # the other towns share what is left
        stays = (
            f"{counted(stretch(clause), 'night')} in " * (name == town) + _labelled(name, request) for name in nights
        )
        return {"destinations": ", then ".join(stays)}
    stays = (f"{counted(count, 'night')} in {_labelled(name, request)}" for name, count in nights.items() if count > 0)
    return {"destinations": ", then ".join(stays), "end": counted(sum(max(n, 0) for n in nights.values()), "night")}

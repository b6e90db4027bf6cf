"""How saved places bear on a plan: all of them are ideas, and a few are favoured when the days are next planned."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from planner.schedule.brief import StayBrief
from planner.trip.journey import Stay
from planner.trip.location import Location
from planner.trip.place import Role
from planner.trip.plan import Idea, Pick, Plan, Stop
from planner.trip.request import Request
from planner.trip.saved import SavedPlace, unpack_places

IN_TOWN_KM = 30
SAVED_SCORE = 8.5  # above a highlight, and below an icon
FAVOUR = 1.7  # multiplies the score of a sight that the guide has ranked
OWN_PLACES_A_DAY = 3  # offered to the solver, whatever the length of the list
WHY = "You saved it."
UNLOCATED = "Its position is not known, so it is planned only if you add it to a day."


def favouring(brief: StayBrief, index: int, saved: str, stays: Sequence[Stay], request: Request) -> StayBrief:
    if not saved:
        return brief
    ideas = _ideas(saved, tuple(stay.town for stay in stays))
    ranked = {place.id for place in (*(pick.place for pick in brief.picks), *brief.dining.places)}
    within_reach = [
        idea.place for id, idea in ideas.items() if idea.stay == index and not (idea.why_not or id in ranked)
    ]
    most = OWN_PLACES_A_DAY * len(brief.stay.dates)
    own = {role: [place for place in within_reach if place.role == role][:most] for role in _roles(request)}
    picks = [_favoured(pick, ideas[pick.place.id]) if pick.place.id in ideas else pick for pick in brief.picks]
    picks += [
        Pick(place=place, stay=index, score=SAVED_SCORE, why=WHY)
        for place in own["sight"]
        if not (request.children and place.kind == "bar")
    ]
    tables = (*brief.dining.places, *own.get("eat", ()))
    return replace(
        brief,
        picks=tuple(picks),
        dining=brief.dining.but(places=tables),
        saved_tables=frozenset(place.id for place in tables if place.id in ideas),
    )


def with_saved(plan: Plan, saved: str, stays: Sequence[Stay]) -> Plan:
    """The plan as it is shown: each saved place is a stop or an idea, under the traveller's name and with the note."""
    if not saved:
        return plan
    own = _ideas(saved, tuple(stay.town for stay in stays))
    days = tuple(day.but(stops=tuple(_in_own_words(stop, own) for stop in day.stops)) for day in plan.days)
    planned = {stop.place.id for day in days for stop in day.stops if stop.place and not stop.fixed}
    ideas = {id: idea for id, idea in own.items() if id not in planned}
    for idea in plan.ideas:
        mine = ideas.get(idea.place.id)
        ideas[idea.place.id] = idea.but(place=mine.place, note=idea.note or mine.note) if mine else idea
    return Plan.model_construct(days=days, ideas=tuple(ideas.values()))


def _roles(request: Request) -> tuple[Role, ...]:
    """Nothing says what diets a saved restaurant serves."""
    return ("sight",) if request.diet else ("sight", "eat")


def _favoured(pick: Pick, idea: Idea) -> Pick:
    place = pick.place.but(name=idea.place.name, aliases=idea.place.aliases)
    return pick.but(place=place, score=max(pick.score * FAVOUR, SAVED_SCORE), why=f"{WHY} {pick.why}")


def _in_own_words(stop: Stop, own: dict[str, Idea]) -> Stop:
    idea = own.get(stop.place.id) if stop.place and not (stop.fixed or stop.part_of) else None
    if idea is None or stop.place is None:
        return stop
    name = idea.place.name if stop.name == stop.place.name else stop.name
    return stop.but(name=name, note=stop.note or idea.note)


@lru_cache(maxsize=2)
def _ideas(saved: str, towns: tuple[Location, ...]) -> dict[str, Idea]:
    ideas = (_idea(each, towns) for each in unpack_places(saved))
    return {idea.place.id: idea for idea in ideas}


def _idea(saved: SavedPlace, towns: Sequence[Location]) -> Idea:
    place, stay, why_not = saved.as_place(), 0, UNLOCATED
    if point := place.point:
        km, stay = min((point.km_to(town), index) for index, town in enumerate(towns))
        why_not = f"It is {km:,.0f} km from {towns[stay].name}." if km > IN_TOWN_KM else ""
    return Idea(place=place, stay=stay, why_not=why_not, note=saved.note, saved=True)

"""Sights, ranked by importance and by this traveller's interests."""

import shlex
from collections.abc import Sequence

from planner.agents.cards import brief_card, facts, in_town, place_card
from planner.agents.desk import Desk
from planner.agents.searching import matching
from planner.agents.specialist import Advisor, Found, Option, Specialist, Task, Tool
from planner.assist.weighing import weigh
from planner.guides.naming import named
from planner.guides.ranking import rank, unmatched_wishes
from planner.trip.parts import Activities
from planner.trip.place import Place
from planner.trip.plan import Pick
from planner.trip.request import Request
from planner.trip.section import Card, Section
from planner.trip.text import counted, duration, listed, spelled_hours
from planner.trip.trip import Trip

MOST_PICKS = 150  # a town's; the checkpoint holds them
MOST_CARDS = 30


async def find(task: Task, desk: Desk) -> Found[Activities]:
    request = task.request
    guides = await desk.guides(task.stays)
    sights = [guide.with_role("sight") if guide else () for guide in guides]
    for stay, known in zip(task.stays, sights, strict=True):
        if not (known or desk.waiting):
            desk.fall_back(f"There is no guide to {stay.town.name} here yet, so its days are left for you to fill.")
    everything = [place for known in sights for place in known]
    favoured = await _weigh_wishes(request, everything, desk)
    desk.tell(f"Ranking {counted(len(everything), 'sight')}")
    picks = [pick for stay, known in enumerate(sights) for pick in rank(known, request, stay, favoured)[:MOST_PICKS]]
    eateries = [place for guide in guides if guide for place in guide.with_role("eat")]
    part = Activities(
        picks=tuple(picks),
        day_trips=tuple(guide.day_trips if guide else () for guide in guides),
        unmatched=tuple(unmatched_wishes([*everything, *eateries], request)),
    )
    summary = f"{counted(len(picks), 'sight')}, led by {picks[0].place.name}" if picks else "No sights known"
    return Found(part, summary, tuple(guide.source for guide in guides if guide))


async def _weigh_wishes(request: Request, places: Sequence[Place], desk: Desk) -> dict[str, str]:
    """Code has matched the wishes that name a place. A model judges those in free words."""
    shortlist = [place for place in places if place.source.kind != "model"]
    wishes = [wish for wish in request.wishes if not named(wish, shortlist)]
    model = desk.model
    if not (model and wishes and shortlist) or await desk.is_thorough() or desk.waiting:
        return {}

    async def ask() -> dict[str, str]:
        desk.tell(f"Asking {model.name} what suits {listed(wishes)}")
        return await weigh(model, wishes, shortlist) if await desk.kit.take_call(model) else {}

    matches = await desk.errand("wishes", ask) or {}
    return {place: f"The model's match for “{wish}”" for place, wish in matches.items()}


def tools(activities: Activities, task: Task, desk: Desk) -> list[Tool]:
    async def search(stay: int, words: str) -> list[Option]:
        guide = await desk.guide(task.stays[stay])
        picks = rank(guide.with_role("sight") if guide else (), task.request, stay)
        wanted = [pick.place for pick in picks if not pick.unwanted]
        return [Option(brief_card(place), stay, place) for place in matching(words, wanted)]

    return [Tool("search_guide", "Search a town's guide for sights and things to do.", search)]


def favour(activities: Activities, picks: Sequence[Option], task: Task) -> Activities:
    """A pick only raises a score: the solver decides what fits."""
    ranked: list[Pick] = []
    for stay in range(len(task.stays)):
        places = {pick.place.id: pick.place for pick in activities.picks if pick.stay == stay}
        places |= {pick.item.id: pick.item for pick in picks if pick.stay == stay}
        ranked += rank(list(places.values()), task.request, stay, {pick.item.id: pick.reason for pick in picks})
    return activities.but(picks=tuple(ranked))


def present(activities: Activities, trip: Trip) -> Section:
    planned = {stop.place.id: day.date for day in trip.days for stop in day.stops if stop.place}
    cards: list[Card] = []
    for stay in range(len(trip.stays)):
        picks = [pick for pick in activities.picks if pick.stay == stay]
        chosen = [pick for pick in picks if pick.place.id in planned]
        spare = [pick for pick in picks if pick.place.id not in planned and not pick.unwanted][:MOST_CARDS]
        group = in_town("In your plan", stay, trip)
        cards += [_card(pick, group, f"{planned[pick.place.id]:%a %d %b}", trip) for pick in chosen]
        cards += [_card(pick, in_town("Also worth seeing", stay, trip), "", trip) for pick in spare]
    notes = []
    for index, town in enumerate(stay.town.name for stay in trip.stays):
        if all(pick.place.source.kind == "model" for pick in activities.picks if pick.stay == index):
            notes.append(
                f"There is no guide to {town} here. To fetch one, turn on online look-ups in Preferences and refresh "
                f"the trip, or run “waybook guides fetch {shlex.quote(town)}” first. If there is none to be had, add "
                "places of your own to the days."
            )
    if cards and activities.unmatched:
        notes.append(f"Nothing in the guide matches {listed(f'“{wish}”' for wish in activities.unmatched)}.")
    return Section(name="activities", title="What to see", note=" ".join(notes), cards=tuple(cards))


def _card(pick: Pick, group: str, day: str, trip: Trip) -> Card:
    place = pick.place
    details = facts(
        ("Day", day),
        ("Why", pick.why),
        ("Allow", duration(place.minutes)),
        ("Ticket", trip.priced(place.price) or place.shared_ticket),
        ("Hours", spelled_hours(place.hours)),
        ("Booking", place.book_ahead and "Book ahead"),
    )
    return place_card(place, group, details, chosen=bool(day))


ACTIVITIES = Specialist(
    name="activities",
    title="Activities",
    part=Activities,
    reads=frozenset(
        {"interests", "dislikes", "wishes", "avoid", "purpose", "children", "child_ages"}
        | {"limited_mobility", "first_visit"}
    ),
    dated=False,
    find=find,
    present=present,
    uses_model=True,
    advisor=Advisor("You choose the sights that answer the traveller's wishes.", tools, favour, takes_ideas=True),
)

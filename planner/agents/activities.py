"""Sights, ranked by importance and by this traveller's interests."""

from collections.abc import Sequence

from planner.agents.cards import facts, in_town, place_card
from planner.agents.desk import Desk
from planner.agents.specialist import Found, Specialist, Task
from planner.assist.weighing import weigh
from planner.guides.ranking import named, rank, unmatched_wishes
from planner.services.models.errors import ModelError
from planner.trip.parts import Activities
from planner.trip.place import Place
from planner.trip.plan import Pick
from planner.trip.request import Request
from planner.trip.section import Card, Section
from planner.trip.text import counted, duration, listed
from planner.trip.trip import Trip

MOST_PICKS = 150  # a town's; the checkpoint holds them
MOST_CARDS = 30


async def find(task: Task, desk: Desk) -> Found[Activities]:
    request = task.request
    guides = [await desk.guide(stay) for stay in task.stays]
    sights = [guide.with_role("sight") if guide else () for guide in guides]
    for stay, known in zip(task.stays, sights, strict=True):
        if not known:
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
    if not (desk.model and wishes and shortlist):
        return {}
    desk.tell(f"Asking {desk.model.name} what suits {listed(wishes)}")
    try:
        matches = await weigh(desk.model, wishes, shortlist)
    except ModelError as error:
        desk.fall_back(str(error))
        return {}
    return {place: f"The model's match for “{wish}”" for place, wish in matches.items()}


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
    note = "" if cards else "No sights are known here. Add places of your own to the days."
    if cards and activities.unmatched:
        note = f"Nothing in the guide matches {listed(f'“{wish}”' for wish in activities.unmatched)}."
    return Section(name="activities", title="What to see", note=note, cards=tuple(cards))


def _card(pick: Pick, group: str, day: str, trip: Trip) -> Card:
    place = pick.place
    details = facts(
        ("Day", day),
        ("Why", pick.why),
        ("Allow", duration(place.minutes)),
        ("Ticket", trip.priced(place.price)),
        ("Hours", place.hours),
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
)

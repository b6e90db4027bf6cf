"""Places to eat that fit the diet, and dishes to try."""

from collections.abc import Collection

from planner.agents.cards import facts, in_town, place_card
from planner.agents.desk import Desk
from planner.agents.specialist import Found, Specialist, Task
from planner.guides.typical import typical_costs, typical_meal_times
from planner.trip.guide import Guide
from planner.trip.journey import Stay
from planner.trip.parts import Dining, Restaurants
from planner.trip.place import Diet, Place
from planner.trip.section import Card, Section
from planner.trip.source import ESTIMATE
from planner.trip.text import counted, listed
from planner.trip.trip import Trip

ALSO_SUITS: dict[Diet, tuple[Diet, ...]] = {
    "vegan": ("vegetarian", "pescatarian", "dairy-free"),
    "vegetarian": ("pescatarian",),
}
MOST_PLACES = 80  # a town's; the checkpoint holds them
MOST_SPARE_CARDS = 12


async def find(task: Task, desk: Desk) -> Found[Restaurants]:
    diet = task.request.diet
    stays = tuple([_dining(stay, await desk.guide(stay), diet) for stay in task.stays])
    places, dishes = sum(len(stay.places) for stay in stays), sum(len(stay.dishes) for stay in stays)
    summary = f"{counted(places, 'place')} to eat and {counted(dishes, 'dish', 'dishes')}"
    return Found(Restaurants(stays=stays), summary, tuple(stay.source for stay in stays))


def suits(offered: Collection[Diet], diet: Collection[Diet]) -> bool:
    return set(diet) <= {*offered, *(other for each in offered for other in ALSO_SUITS.get(each, ()))}


def _dining(stay: Stay, guide: Guide | None, diet: tuple[Diet, ...]) -> Dining:
    costs = guide.costs if guide and guide.costs else typical_costs(stay.town)
    daily = {style: cost.food for style, cost in costs.items()}
    usual = Dining(meal_times=typical_meal_times(stay.town), daily=daily, source=ESTIMATE)
    if guide is None:
        return usual
    places = [place for place in guide.with_role("eat") if suits(place.diets, diet)]
    return Dining(
        places=tuple(sorted(places, key=lambda place: -place.importance)[:MOST_PLACES]),
        areas=guide.areas,
        dishes=tuple(dish for dish in guide.dishes if suits(dish.diets, diet)),
        meal_times=guide.meal_times if guide.costs else usual.meal_times,
        daily=daily,
        source=guide.source,
    )


def present(restaurants: Restaurants, trip: Trip) -> Section:
    meals = [
        (day, stop.place)
        for day in trip.days
        for stop in day.stops
        if stop.kind == "meal" and stop.place and stop.place.role == "eat"
    ]
    planned = {place.id for _, place in meals}
    cards = [_card(place, f"On the way, {day.date:%A %d %B}", trip, chosen=True) for day, place in meals]
    for index, dining in enumerate(restaurants.stays):
        spare = [place for place in dining.places if place.id not in planned][:MOST_SPARE_CARDS]
        cards += [_card(place, in_town("More places", index, trip), trip) for place in spare]
        group = in_town("Dishes to try", index, trip)
        cards += [Card(group=group, title=d.name, text=d.description, source=dining.source) for d in dining.dishes]
    note = "" if cards else "No places to eat are known here, so meals only have their times."
    if cards and trip.request and trip.request.diet:
        note = f"Chosen for a {listed(trip.request.diet)} diet. Ask when you order, as kitchens change."
    return Section(name="restaurants", title="Where to eat", note=note, cards=tuple(cards))


def _card(place: Place, group: str, trip: Trip, *, chosen: bool = False) -> Card:
    details = facts(
        ("Order", place.order),
        ("A meal for one", trip.priced(place.price)),
        ("Hours", place.hours),
        ("Suits", ", ".join(place.diets)),
    )
    return place_card(place, group, details, chosen=chosen)


RESTAURANTS = Specialist(
    name="restaurants",
    title="Restaurants",
    part=Restaurants,
    reads=frozenset({"diet"}),
    dated=False,
    find=find,
    present=present,
    uses_model=True,
)

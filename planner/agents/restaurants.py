"""Places to eat that fit the diet, and dishes to try."""

import asyncio
from collections.abc import Collection, Sequence
from typing import get_args

from planner.agents.cards import brief_card, facts, in_town, place_card
from planner.agents.desk import Desk
from planner.agents.reading import advice_card, pages_about
from planner.agents.searching import matching
from planner.agents.specialist import Advisor, Found, Option, Specialist, Task, Tool
from planner.guides.typical import typical_costs, typical_meal_times
from planner.services import serpapi
from planner.services.serpapi import SERPAPI
from planner.trip.guide import Guide
from planner.trip.journey import Stay
from planner.trip.parts import Advice, Dining, Restaurants
from planner.trip.place import Diet, Place
from planner.trip.section import Card, Section
from planner.trip.source import ESTIMATE
from planner.trip.text import counted, fold, listed, spelled_hours
from planner.trip.trip import Trip

ALSO_SUITS: dict[Diet, tuple[Diet, ...]] = {
    "vegan": ("vegetarian", "pescatarian", "dairy-free"),
    "vegetarian": ("pescatarian",),
}
MOST_PLACES = 80  # a town's; the checkpoint holds them
MOST_SPARE_CARDS = 12
FURTHEST_KM = 15  # from the centre, for a live result
USUAL_RATING = 4.3  # out of 5; it gives a live result a middling importance
PICKED_IMPORTANCE = 5


async def find(task: Task, desk: Desk) -> Found[Restaurants]:
    diet = task.request.diet
    guides, searches = await asyncio.gather(
        desk.guides(task.stays), asyncio.gather(*(_search(stay, desk) for stay in task.stays))
    )
    stays = tuple(
        _with_places(_dining(stay, guide, diet), live)
        for stay, guide, (live, _) in zip(task.stays, guides, searches, strict=True)
    )
    places, dishes = [place for stay in stays for place in stay.places], sum(len(stay.dishes) for stay in stays)
    summary = f"{counted(len(places), 'place')} to eat and {counted(dishes, 'dish', 'dishes')}"
    part = Restaurants(stays=stays, reading=tuple(page for _, pages in searches for page in pages))
    sources = [stay.source for stay in stays] + [place.source for place in places]
    return Found(part, summary, (*sources, *(page.source for page in part.reading)))


def tools(restaurants: Restaurants, task: Task, desk: Desk) -> list[Tool]:
    async def known(stay: int, words: str) -> list[Option]:
        return [Option(brief_card(place), stay, place) for place in matching(words, restaurants.stays[stay].places)]

    async def live(stay: int, words: str) -> list[Option]:
        return [Option(brief_card(place), stay, place) for place in await _live_places(task.stays[stay], desk, words)]

    return [
        Tool("list_places", "Search the places to eat already found. All of them fit the diet.", known),
        Tool("search_restaurants", "Search the map for more restaurants.", live, needs=SERPAPI),
    ]


def favour(restaurants: Restaurants, picks: Sequence[Option], task: Task) -> Restaurants:
    """A pick gets a meal only where it is open, affordable and on the way."""
    stays = []
    for index, dining in enumerate(restaurants.stays):
        best = [pick.item.but(importance=PICKED_IMPORTANCE) for pick in picks if pick.stay == index]
        stays.append(_with_places(dining.but(places=tuple(best)), dining.places))
    return restaurants.but(stays=tuple(stays))


async def _search(stay: Stay, desk: Desk) -> tuple[list[Place], list[Advice]]:
    """Restaurants or, failing those, web pages about them."""
    if places := await _live_places(stay, desk):
        return places, []
    query = " ".join(("best", *desk.request.diet, "restaurants in", stay.town.label))
    return [], await pages_about(query, stay.town.name, desk.at_hand() if desk.waiting else desk)


async def _live_places(stay: Stay, desk: Desk, words: str = "") -> list[Place]:
    diet = desk.request.diet
    found = await desk.look_up(SERPAPI, serpapi.restaurants, stay.town, (*diet, words))
    places = [_weighed(place) for place in (found.data if found else ())]
    return [p for p in places if p.point and p.point.km_to(stay.town) <= FURTHEST_KM and suits(p.diets, diet)]


def _weighed(place: Place) -> Place:
    """Turning up in a search for a diet proves nothing, so a place suits only those that it is listed under."""
    listing = f" {fold(place.cuisine)} "
    importance = min(max(3 + 2 * ((place.rating or USUAL_RATING) - USUAL_RATING), 1), PICKED_IMPORTANCE - 1)
    return place.but(diets=tuple(d for d in get_args(Diet) if f" {fold(d)} " in listing), importance=importance)


def _with_places(dining: Dining, more: Sequence[Place]) -> Dining:
    known = {fold(name) for place in dining.places for name in place.names}
    places = (*dining.places, *(place for place in more if fold(place.name) not in known))
    return dining.but(places=tuple(sorted(places, key=lambda place: -place.importance)))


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
    cards += map(advice_card, restaurants.reading)
    return Section(name="restaurants", title="Where to eat", note=note, cards=tuple(cards))


def _card(place: Place, group: str, trip: Trip, *, chosen: bool = False) -> Card:
    details = facts(
        ("Order", place.order),
        ("A meal for one", trip.priced(place.price)),
        ("Hours", spelled_hours(place.hours)),
        ("Suits", ", ".join(place.diets)),
    )
    return place_card(place, group, details, chosen=chosen)


RESTAURANTS = Specialist(
    name="restaurants",
    title="Restaurants",
    part=Restaurants,
    reads=frozenset({"diet", "wishes"}),
    dated=False,
    find=find,
    present=present,
    uses_model=True,
    advisor=Advisor(
        "You choose the places to eat that this traveller would like best.", tools, favour, takes_ideas=True
    ),
)

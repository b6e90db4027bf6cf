"""Where to stay, why, and what a night costs."""

import asyncio
import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, get_args

from planner.agents.cards import brief_card, facts, in_town, place_card
from planner.agents.desk import Desk
from planner.agents.searching import matching
from planner.agents.specialist import Advisor, Found, Option, Specialist, Task, Tool
from planner.guides.typical import town_centre, typical_costs
from planner.schedule.route.way import in_dollars
from planner.services import serpapi
from planner.services.serpapi import SERPAPI
from planner.trip.change import ChooseHotel
from planner.trip.guide import Area, Guide
from planner.trip.journey import Stay
from planner.trip.money import PriceRange
from planner.trip.parts import Bed, Hotels, Lodging
from planner.trip.place import Place, Style
from planner.trip.request import Request
from planner.trip.section import Card, Section
from planner.trip.source import ESTIMATE, Link, link
from planner.trip.text import counted, slug
from planner.trip.trip import Trip

Season = Literal["low", "shoulder", "peak"]
SEASON_FACTOR: dict[Season, Decimal] = {"low": Decimal("0.85"), "shoulder": Decimal(1), "peak": Decimal("1.25")}
HOTEL_PRICE_SPREAD = (Decimal("0.85"), Decimal("1.2"))  # around a hotel's usual rate
ADULTS_A_ROOM = 2
PEOPLE_A_ROOM = 3
HOTELS_A_STYLE = 4
FURTHEST_KM = 25  # from the centre, for a live offer
USUAL_RATING = 3.8  # out of 5, for a hotel that has none
RATING_A_KM = 0.1  # what a hotel loses by its distance from the centre


async def find(task: Task, desk: Desk) -> Found[Hotels]:
    guides, offers = await asyncio.gather(
        desk.guides(task.stays), asyncio.gather(*(_offers(stay, desk) for stay in task.stays))
    )
    lodgings = []
    for stay, guide, live in zip(task.stays, guides, offers, strict=True):
        lodging = _lodging(stay, guide, task.request)
        lodgings.append(lodging.but(beds=(*_live_beds(live, stay, guide, task.request), *lodging.beds)))
    found = {bed.place.id for lodging in lodgings for bed in lodging.beds}  # which of them is the budget's to say
    sources = tuple(bed.price_source for lodging in lodgings for bed in lodging.beds)
    return Found(Hotels(stays=tuple(lodgings)), f"{counted(len(found), 'place')} to stay, in every style", sources)


def tools(hotels: Hotels, task: Task, desk: Desk) -> list[Tool]:
    def options(beds: Sequence[Bed], stay: int) -> list[Option]:
        return [Option(brief_card(bed.place.but(price=bed.nightly and bed.nightly.middle)), stay, bed) for bed in beds]

    async def known(stay: int, words: str) -> list[Option]:
        beds = {bed.place.id: bed for bed in hotels.stays[stay].beds if bed.style == task.request.style}
        return options([beds[place.id] for place in matching(words, [bed.place for bed in beds.values()])], stay)

    async def live(index: int, words: str) -> list[Option]:
        stay = task.stays[index]
        beds = _live_beds(await _offers(stay, desk, words), stay, await desk.guide(stay), task.request)
        return options([bed for bed in beds if bed.style == task.request.style], index)

    return [
        Tool("list_beds", "List the neighbourhoods and hotels already found, with a night's price.", known),
        Tool("search_hotels", "Search for more hotels with rooms on the dates.", live, needs=SERPAPI),
    ]


def put_first(hotels: Hotels, picks: Sequence[Option], task: Task) -> Hotels:
    """Within its style, so the budget can still choose a cheaper one."""
    lodgings = []
    for index, lodging in enumerate(hotels.stays):
        best = [pick.item.but(why=pick.reason) for pick in picks if pick.stay == index]
        others = [bed for bed in lodging.beds if all((b.place.id, b.style) != (bed.place.id, bed.style) for b in best)]
        lodgings.append(lodging.but(beds=(*best, *others)))
    return Hotels(stays=tuple(lodgings))


async def _offers(stay: Stay, desk: Desk, words: str = "") -> list[Place]:
    """The best rated and most central first."""
    if not stay.nights:
        return []
    found = await desk.look_up(SERPAPI, serpapi.hotels, stay, desk.request, rooms_for(desk.request), words)
    km = {hotel: hotel.point.km_to(stay.town) for hotel in (found.data if found else ()) if hotel.point}
    near = [hotel for hotel in km if km[hotel] <= FURTHEST_KM]
    return sorted(near, key=lambda hotel: RATING_A_KM * km[hotel] - (hotel.rating or USUAL_RATING))


def _live_beds(offers: Sequence[Place], stay: Stay, guide: Guide | None, request: Request) -> list[Bed]:
    """An offer has the style whose usual price is nearest to its own, so that a lower style always saves money."""
    costs, rooms = guide.costs if guide and guide.costs else typical_costs(stay.town), rooms_for(request)
    beds: list[Bed] = []
    for hotel in offers:
        assert hotel.price
        dollars, nightly = in_dollars(hotel.price), hotel.price.times(rooms)
        style = min(costs, key=lambda style: abs(math.log(in_dollars(costs[style].room.middle) / dollars)))
        if sum(bed.style == style for bed in beds) < HOTELS_A_STYLE:
            beds.append(
                Bed(
                    place=hotel.but(style=style),
                    style=style,
                    why=hotel.description or "It had a room for your dates.",
                    nightly=PriceRange(low=nightly, high=nightly),
                    price_source=hotel.source,
                    links=(_search(hotel, stay, request, rooms),),
                )
            )
    return beds


def rooms_for(request: Request) -> int:
    return max(math.ceil(request.adults / ADULTS_A_ROOM), math.ceil(request.people / PEOPLE_A_ROOM))


def _lodging(stay: Stay, guide: Guide | None, request: Request) -> Lodging:
    rooms = rooms_for(request)
    seasons = [_season(night.month, guide) for night in stay.dates[:-1] or stay.dates]
    factor = rooms * sum(SEASON_FACTOR[season] for season in seasons) / Decimal(len(seasons))
    costs, source = (guide.costs, guide.source) if guide and guide.costs else (typical_costs(stay.town), ESTIMATE)
    beds = []
    for style in get_args(Style):
        for place, why in _places(stay, guide, style, request):
            room = costs[style].room
            if place.price:
                low, high = (place.price.times(spread) for spread in HOTEL_PRICE_SPREAD)
                room = PriceRange(low=low, high=high)
            beds.append(
                Bed(
                    place=place.but(style=style),
                    style=style,
                    why=why,
                    nightly=room.times(factor).roughly(),
                    price_source=place.source if place.price else source,
                    links=(_search(place, stay, request, rooms),) if stay.nights else (),
                )
            )
    return Lodging(rooms=rooms, season=max(seasons, key=seasons.count), beds=tuple(beds))


def _season(month: int, guide: Guide | None) -> Season:
    if guide and month in guide.peak_months:
        return "peak"
    return "low" if guide and month in guide.low_months else "shoulder"


def _places(stay: Stay, guide: Guide | None, style: Style, request: Request) -> list[tuple[Place, str]]:
    """Neighbourhoods first, since the plan should not hang on one hotel having a room."""
    centre = (town_centre(stay.town), "A central base keeps the days' travel short.")
    if guide is None:
        return [centre]
    areas = sorted((area for area in guide.areas if style in area.styles), key=lambda area: -_appeal(area, request))
    hotels = [place for place in guide.with_role("stay") if (place.style or "mid-range") == style]
    bases = [(area.as_place(f"{guide.id}/area/{slug(area.name)}", "stay", guide.source), area.why) for area in areas]
    return (bases or [centre]) + [(hotel, hotel.description) for hotel in hotels[:HOTELS_A_STYLE]]


def _appeal(area: Area, request: Request) -> int:
    unwanted = {*request.dislikes, *(("nightlife",) if request.children else ())}
    return sum((theme in request.interests) - (theme in unwanted) for theme in area.themes)


def _search(place: Place, stay: Stay, request: Request, rooms: int) -> Link:
    where = stay.town.label if place.source == ESTIMATE else f"{place.name}, {stay.town.name}"
    return link(
        "Search Booking.com",
        "https://www.booking.com/searchresults.html",
        ss=where,
        checkin=stay.first_day,
        checkout=stay.last_day,
        group_adults=request.adults,
        group_children=request.children,
        no_rooms=rooms,
    )


def present(hotels: Hotels, trip: Trip) -> Section:
    cards: list[Card] = []
    for index, lodging in enumerate(hotels.stays):
        chosen = trip.beds[index] if index < len(trip.beds) else None
        style = chosen.style if chosen else trip.request and trip.request.style
        others = sorted((bed for bed in lodging.beds if bed != chosen), key=lambda bed: bed.style != style)
        if trip.stays[index].nights:
            cards += [_card(bed, index, lodging, trip, bed is chosen) for bed in (chosen, *others) if bed]
    note = "Rates are typical for the season, not offers." if cards else "This trip has no night away."
    if any(card.source and card.source.kind in ("live", "saved") for card in cards):
        note = "Live and saved rates were the lowest offer when fetched. The others are typical for the season."
    return Section(name="hotels", title="Where to stay", note=note, cards=tuple(cards))


def _card(bed: Bed, stay: int, lodging: Lodging, trip: Trip, chosen: bool) -> Card:
    nights = trip.stays[stay].nights
    details = facts(
        (f"A night, {counted(lodging.rooms, 'room')}", trip.priced(bed.nightly) or "Not known"),
        (counted(nights, "night"), nights > 1 and bed.nightly and trip.priced(bed.nightly.times(nights))),
        ("Season", lodging.season != "shoulder" and lodging.season.capitalize()),
        ("Price from", bed.price_source != bed.place.source and bed.price_source.label),
        ("Stars", bed.place.stars),
        ("Amenities", ", ".join(bed.place.amenities)),
    )
    card = place_card(bed.place, in_town(bed.style.capitalize(), stay, trip), details, chosen=chosen)
    choose = None if chosen else ChooseHotel(stay=stay, place=bed.place)
    return card.but(text=bed.why, links=bed.links + card.links, choose=choose)


HOTELS = Specialist(
    name="hotels",
    title="Hotels",
    part=Hotels,
    reads=frozenset({"adults", "children", "child_ages", "currency", "style", "interests", "dislikes", "wishes"}),
    find=find,
    present=present,
    uses_model=True,
    advisor=Advisor("You choose where to sleep in each town.", tools, put_first, takes_ideas=True),
)

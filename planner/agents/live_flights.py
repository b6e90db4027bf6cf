"""Puts real flights ahead of the estimated ones, on each hop that is best flown."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import product

from planner.agents.desk import Desk
from planner.atlas.airports import airport, airports_for
from planner.schedule.arrangement import minutes_on_the_ground
from planner.schedule.route.clock import instant, local, minutes_between
from planner.schedule.route.flying import terminal_at
from planner.schedule.route.transfers import DOLLARS_AN_HOUR, best_transfer, transfer_dollars
from planner.schedule.route.way import Way, in_dollars
from planner.services import serpapi
from planner.services.serpapi import SERPAPI, Offer, Route
from planner.trip.guide import Guide
from planner.trip.journey import Hop, Journey
from planner.trip.location import Location
from planner.trip.money import Money, PriceRange
from planner.trip.source import Link
from planner.trip.text import listed, slug
from planner.trip.units import HOUR

MOST_SEATS = 9  # that Google searches for
MOST_AIRPORTS = 4
MOST_OFFERS = 6
OFF_THE_USUAL_TIME = 0.5  # a minute of it is as bad as this many of travelling
LEAST_MINUTES_IN_TOWN = 3 * HOUR  # between two flights, from door to door


async def with_live_flights(hops: tuple[Hop, ...], desk: Desk) -> tuple[Hop, ...]:
    if desk.request.people > MOST_SEATS:
        return hops
    searches = {index: await _Search.of(hop, desk) for index, hop in enumerate(hops) if _is_flown(hop)}
    found = list(hops)

    async def one_way(index: int) -> None:
        search = searches[index]
        found[index] = search.hop_with(await search.offers(search.route()))

    async def there_and_back() -> None:
        found[0], found[-1] = await _return_ticket(searches[0], searches[len(hops) - 1])

    ends = (0, len(hops) - 1) if _is_a_return(hops) else ()
    singles = [one_way(index) for index in searches if index not in ends]
    await asyncio.gather(*singles, *([there_and_back()] if ends else []))
    for index in range(1, len(found)):
        found[index - 1], found[index] = _connecting(found[index - 1], found[index])
    return tuple(found)


def _is_flown(hop: Hop) -> bool:
    return bool(hop.options) and hop.options[0].mode == "flight"


def _is_a_return(hops: Sequence[Hop]) -> bool:
    ends = [hop.options[0] for hop in hops if hop.role != "between" and _is_flown(hop)]
    return len(ends) == 2 and ends[0].destination.code == ends[1].origin.code


async def _return_ticket(out: "_Search", home: "_Search") -> tuple[Hop, Hop]:
    """Each price is for both ways, so it is shared out such that the two flights add up to it."""
    route = out.route(back=home.usual.depart.date())
    outward = await out.offers(route)
    if not outward:
        return out.hop, home.hop
    first, half = outward[0], min(offer.price.amount for offer in outward) / 2
    paid_out = first.price.amount - half
    # While the flights out are saved ones that are being replaced, their tokens are not worth a search.
    homeward = await home.offers(route, after=first, saved_only=out.desk.waiting) if first.token else []
    homeward = [offer for offer in homeward if offer.price.amount > paid_out]
    note = f"It goes with {listed(first.numbers)} out; with another flight out, check the fare."
    home_hop = home.hop_with(homeward, less=paid_out, note=note)
    if not homeward:
        fare = _fare(first.price.but(amount=half))
        usual = home.usual.but(fare=fare, note="The fare is half of the return fare. The times are assumed.")
        home_hop = home_hop.but(options=(usual, *home_hop.options[1:]))
    return out.hop_with(outward, less=half), home_hop


def _connecting(arriving: Hop, leaving: Hop) -> tuple[Hop, Hop]:
    """Without the real flights that would leave no time for the town, whichever of the others is chosen."""
    usual = [way for way in leaving.options if not way.number][:1]
    arrivals = [way for way in arriving.options if not way.number or _leaves_time([way], usual)]
    departures = [way for way in leaving.options if not way.number or _leaves_time(arrivals[:1], [way])]
    real = [way for way in departures if way.number]
    arrivals = [way for way in arrivals if not way.number or _leaves_time([way], real)]
    return arriving.but(options=tuple(arrivals)), leaving.but(options=tuple(departures))


def _leaves_time(arrivals: Sequence[Journey], departures: Sequence[Journey]) -> bool:
    return all(
        minutes_between(a.arrive, b.depart) - (minutes_on_the_ground(a) + minutes_on_the_ground(b)) / 2
        >= LEAST_MINUTES_IN_TOWN
        for a, b in product(arrivals, departures)
    )


def _fare(price: Money) -> PriceRange:
    return PriceRange(low=price.rounded(), high=price.rounded())


@dataclass(frozen=True)
class _Search:
    hop: Hop
    desk: Desk
    guides: tuple[Guide | None, ...]  # of its two ends

    @classmethod
    async def of(cls, hop: Hop, desk: Desk) -> "_Search":
        ends = [await asyncio.to_thread(desk.kit.library.guide_for, town) for town in (hop.origin, hop.destination)]
        return cls(hop, desk, tuple(ends))

    @property
    def usual(self) -> Journey:
        """The estimate, whose slot already suits the traveller's dates and hours."""
        return self.hop.options[0]

    def route(self, back: date | None = None) -> Route:
        return Route(
            origins=_codes(self.usual.origin.code, self.hop.origin),
            destinations=_codes(self.usual.destination.code, self.hop.destination),
            day=self.usual.depart.date(),
            back=back,
            cabin=self.usual.cabin,
        )

    async def offers(self, route: Route, after: Offer | None = None, *, saved_only: bool = False) -> list[Offer]:
        """Those that keep the hop's dates, the best first."""
        desk = self.desk.at_hand() if saved_only else self.desk
        desk.tell(f"Finding flights from {self.hop.origin.name} to {self.hop.destination.name}")
        found = await desk.look_up(SERPAPI, serpapi.flights, route, desk.request, after.token if after else "")
        fitting = [offer for offer in (found.data if found else ()) if self._fits(offer)]
        return sorted(fitting, key=self._dollars_and_bother)[:MOST_OFFERS]

    def hop_with(self, offers: Sequence[Offer], *, less: Decimal = Decimal(0), note: str = "") -> Hop:
        """The estimates stay after the offers, since the traveller may have chosen one."""
        journeys: dict[str, Journey] = {}
        for offer in offers:
            journey = self._journey(offer)
            if less:
                words = f"{journey.note} Its share of a return fare of {offer.price}. {note}".strip()
                journey = journey.but(fare=_fare(offer.price.but(amount=offer.price.amount - less)), note=words)
            journeys.setdefault(journey.id, journey)
        return self.hop.but(options=(*journeys.values(), *self.hop.options))

    def _fits(self, offer: Offer) -> bool:
        route, hop = self.route(), self.hop
        if offer.origin not in route.origins or offer.destination not in route.destinations:
            return False
        journey = self._journey(offer)
        on_its_days = hop.leave_on in (None, offer.depart.date()) and hop.arrive_on in (None, offer.arrive.date())
        return on_its_days and minutes_between(journey.depart, journey.arrive) > 0

    def _dollars_and_bother(self, offer: Offer) -> float:
        journey, request = self._journey(offer), self.desk.request
        off_time = abs(minutes_between(self.usual.depart, journey.depart))
        hours = (journey.door_to_door_minutes + OFF_THE_USUAL_TIME * off_time) / HOUR
        transfers = sum(transfer_dollars(each, request) for each in (journey.transfer_before, journey.transfer_after))
        return in_dollars(offer.price) + transfers + hours * DOLLARS_AN_HOUR[request.style] * request.adults

    def _journey(self, offer: Offer) -> Journey:
        hop, request = self.hop, self.desk.request
        start, end = airport(offer.origin), airport(offer.destination)
        assert start and end
        depart = local(instant(offer.depart.date(), offer.depart.time(), start.zone), start.zone)
        arrive = local(instant(offer.arrive.date(), offer.arrive.time(), end.zone), end.zone)
        origin, before = terminal_at(start), best_transfer(start, hop.origin, self.guides[0], request)
        destination, onward = terminal_at(end), best_transfer(end, hop.destination, self.guides[1], request)
        minutes = minutes_between(depart, arrive)
        way = Way("flight", hop.origin, hop.destination, origin, destination, minutes, 0, before, onward)
        return self.usual.but(
            id=f"{slug(hop.origin.name)}/{slug(hop.destination.name)}/{slug(' '.join(offer.numbers))}",
            origin=origin,
            destination=destination,
            depart=depart,
            arrive=arrive,
            door_to_door_minutes=way.door_to_door,
            fare=_fare(offer.price),
            transfer_before=before,
            transfer_after=onward,
            stops=len(offer.via),
            carrier=listed(offer.carriers),
            number=", ".join(offer.numbers),
            note=f"Change at {listed(offer.via)}." if offer.via else "",
            links=(Link(title="Google Flights", url=offer.url),) if offer.url else self.usual.links,
            source=offer.source,
        )


def _codes(usual: str, town: Location) -> tuple[str, ...]:
    return tuple(dict.fromkeys((usual, *(each.code for each in airports_for(town)))))[:MOST_AIRPORTS]

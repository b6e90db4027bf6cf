"""Every sensible way between two towns, best first for one traveller."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from planner.atlas.airports import Airport, airport, airports_for
from planner.atlas.gazetteer import nearest_town
from planner.guides.library import Library
from planner.schedule.route import flying
from planner.schedule.route.connections import Connections
from planner.schedule.route.fares import party_dollars
from planner.schedule.route.overland import overland_ways, takes_car_for_granted
from planner.schedule.route.transfers import DOLLARS_AN_HOUR, best_transfer, transfer_dollars
from planner.schedule.route.way import LONG_HAUL_KM, Way
from planner.trip.guide import Guide, Mode, Transfer
from planner.trip.location import Location
from planner.trip.request import Request
from planner.trip.source import BUILT_IN
from planner.trip.units import HOUR

AIRPORTS_TRIED = 3  # at each end
FLIGHTS_OFFERED = 3
SHORTEST_FLIGHT_KM = 250  # where there is a road
FURTHEST_OVERLAND_KM = 1300
FURTHEST_OVERLAND_BY_CHOICE_KM = 4500
LONGEST_TRANSFER_MINUTES = 8 * HOUR
SAME_TOWN_KM = 15
# An hour of each against an hour on a train, for how tiring it is.
WEARINESS: dict[Mode, float] = {"train": 1, "ferry": 1, "flight": 1.25, "bus": 1.5, "car": 1.7}
FLYING_FUSS_HOURS = 0.75
LESSER_AIRPORT_HOURS = 0.4  # for each step down: fewer flights to choose from
WORTH_OFFERING = 2.2  # times the burden of the best way
# Beyond these, liking trains does not mean refusing to fly. On a tour the liking is mostly meant between its towns.
LONGEST_PREFERRED_MINUTES = 32 * HOUR
LONGEST_PREFERRED_TO_A_TOUR_MINUTES = 9 * HOUR


@dataclass(frozen=True)
class _Town:
    location: Location  # with a population, which tells whether fast trains call
    guide: Guide | None
    airports: dict[Airport, Transfer]  # the main one first

    def lesser_by(self, code: str) -> int:
        """How far an airport is down the town's list, and below its best in size."""
        ranks = {found.code: flying.rank(found) for found in self.airports}
        return list(ranks).index(code) + max(ranks.values()) - ranks[code]

    def airports_used(self, long_haul: bool) -> list[tuple[Airport, Transfer]]:
        """Long flights leave from the main airport, and from another only if it has as many of them."""
        served = list(self.airports.items())
        least = max(flying.rank(served[0][0]), flying.GATEWAY) if long_haul else flying.SMALL
        return served[:1] + [each for each in served[1:] if flying.rank(each[0]) >= least]


class Ways:
    """Remembers what it finds, since ordering a tour asks about every pair of towns."""

    def __init__(self, request: Request, library: Library) -> None:
        self._request, self._library = request, library
        self._towns: dict[Location, _Town] = {}
        self._connections: dict[frozenset[str], Connections] = {}
        self._ranked: dict[tuple[Location, Location], list[Way]] = {}

    def between(self, a: Location, b: Location) -> list[Way]:
        """A way that the traveller ruled out is given only when there is no other."""
        if (a, b) not in self._ranked:
            here, there = self._town(a), self._town(b)
            surface = self._surface(here, there)
            too_near = a.km_to(b) < SHORTEST_FLIGHT_KM and any(way.mode == "car" for way in surface)
            self._ranked[a, b] = self._rank(surface + ([] if too_near else self._best_flights(here, there)))
        return self._ranked[a, b]

    def burden(self, way: Way) -> float:
        """Time, weariness and money together, in hours."""
        request = self._request
        natural = way.mode == "car" and takes_car_for_granted(way.start, way.end)
        hours = way.door_to_door / HOUR * (WEARINESS["flight"] if natural else WEARINESS[way.mode])
        hours += FLYING_FUSS_HOURS * (way.mode == "flight")
        for town, terminal in ((way.start, way.origin), (way.end, way.destination)):
            if terminal.code:
                hours += self._town(town).lesser_by(terminal.code) * LESSER_AIRPORT_HOURS
        dollars = party_dollars(way, request, own_car=natural and self._touches_home(way))
        dollars += transfer_dollars(way.before, request) + transfer_dollars(way.after, request)
        return hours + dollars / request.people / DOLLARS_AN_HOUR[request.style]

    def _rank(self, ways: list[Way]) -> list[Way]:
        request = self._request
        allowed = [way for way in ways if way.mode not in request.not_by] or ways
        burdens = sorted(((self.burden(way), way) for way in allowed), key=lambda pair: pair[0])
        preferred = [way for _, way in burdens if way.mode in request.travel_by and self._bearable(way)]
        others = [way for burden, way in burdens if burden <= burdens[0][0] * WORTH_OFFERING and way not in preferred]
        return preferred + others

    def _bearable(self, way: Way) -> bool:
        places = self._request.destinations
        to_a_tour = self._touches_home(way) and (len(places) > 1 or places[0].kind != "town")
        longest = LONGEST_PREFERRED_TO_A_TOUR_MINUTES if to_a_tour else LONGEST_PREFERRED_MINUTES
        return way.mode == "flight" or way.minutes <= longest

    def _touches_home(self, way: Way) -> bool:
        home = self._request.origin
        return home is not None and (same_town(home, way.start) or same_town(home, way.end))

    def _surface(self, a: _Town, b: _Town) -> list[Way]:
        request = self._request
        by_choice = "flight" in request.not_by or bool(set(request.travel_by) - {"flight"})
        if a.location.km_to(b.location) > (FURTHEST_OVERLAND_BY_CHOICE_KM if by_choice else FURTHEST_OVERLAND_KM):
            return []
        ways = {way.mode: way for way in overland_ways(a.location, b.location)}
        if a.guide and b.guide:
            known = self._connections_in(frozenset((a.guide.country, b.guide.country)))
            if known.stated_modes(a.guide.id, b.guide.id) & {"bus", "car"}:
                ways.pop("train", None)  # a guide that sends people by road would have named the train
            ways |= {way.mode: way for way in known.ways(a.location, b.location, a.guide.id, b.guide.id)}
        return list(ways.values())

    def _connections_in(self, countries: frozenset[str]) -> Connections:
        if countries not in self._connections:
            summaries = [summary for code in sorted(countries) for summary in self._library.summaries(code)]
            guides = (self._library.guide(summary.id) for summary in summaries if summary.source == BUILT_IN)
            self._connections[countries] = Connections(guides)
        return self._connections[countries]

    def _best_flights(self, a: _Town, b: _Town) -> list[Way]:
        flights = sorted(self._flights(a, b), key=self.burden)
        return [way for way in flights if (way.stops or 0) <= (flights[0].stops or 0)][:FLIGHTS_OFFERED]

    def _flights(self, a: _Town, b: _Town) -> Iterator[Way]:
        far = a.location.km_to(b.location) >= LONG_HAUL_KM
        for (start, before), (end, after) in product(a.airports_used(far), b.airports_used(far)):
            if start.km_to(end) <= max(start.km_to(a.location), end.km_to(b.location)):
                continue
            if max(before.minutes, after.minutes) > LONGEST_TRANSFER_MINUTES:
                continue
            stops = flying.likely_stops(start, end)
            yield Way(
                "flight",
                a.location,
                b.location,
                flying.terminal_at(start),
                flying.terminal_at(end),
                flying.flight_minutes(start, end, stops),
                flying.economy_dollars(start, end),
                before,
                after,
                stops,
            )

    def _town(self, town: Location) -> _Town:
        if town not in self._towns:
            guide = self._library.guide_for(town)
            stated = [found for code in (guide.airports if guide else ()) if (found := airport(code))]
            airports = (stated or list(airports_for(town)))[:AIRPORTS_TRIED]
            transfers = {found: best_transfer(found, town, guide, self._request) for found in airports}
            located = _with_population(town)
            self._towns[town] = self._towns[located] = _Town(located, guide, transfers)
        return self._towns[town]


def same_town(a: Location, b: Location) -> bool:
    return a.country == b.country and a.km_to(b) <= (SAME_TOWN_KM if a.name == b.name else 2)


def _with_population(town: Location) -> Location:
    nearest = None if town.population else nearest_town(town)
    return town.but(population=nearest.population) if nearest and nearest.km_to(town) <= SAME_TOWN_KM else town

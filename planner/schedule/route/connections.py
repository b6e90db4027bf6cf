"""The trains, coaches and ferries that the guides state, alone or one after another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from planner.schedule.route.clock import rounded_up
from planner.schedule.route.way import Way, in_dollars, terminal_in
from planner.trip.guide import Connection, Guide
from planner.trip.location import Location
from planner.trip.text import listed

MOST_LEGS = 3
CHANGE_MINUTES = 20
CHANGE_TO_FERRY_MINUTES = 75
LONGEST_DETOUR = 1.45  # the legs' straight lines against the one from end to end
THROUGH_FARE = 0.85  # of the separate fares

Chain = tuple[Connection, ...]


class Connections:
    def __init__(self, guides: Iterable[Guide]) -> None:
        self._guides = {guide.id: guide for guide in guides}
        self._onward: defaultdict[str, list[Connection]] = defaultdict(list)
        for guide in self._guides.values():
            for connection in guide.connections:
                if connection.to in self._guides and connection.mode != "flight":
                    self._onward[guide.id].append(connection)
                    self._onward[connection.to].append(connection.but(to=guide.id))

    def ways(self, a: Location, b: Location, from_guide: str, to_guide: str) -> list[Way]:
        """One for each mode: the stated connection where there is one, else the quickest chain."""
        if not {from_guide, to_guide} <= self._guides.keys():
            return []
        reach_km = self._km(from_guide, to_guide) * LONGEST_DETOUR
        ways = [(len(chain) > 1, self._way(a, b, chain)) for chain in self._chains(from_guide, to_guide, reach_km, ())]
        worst_first = sorted(ways, key=lambda found: (found[0], found[1].minutes), reverse=True)
        return list({way.mode: way for _, way in worst_first}.values())

    def stated_modes(self, from_guide: str, to_guide: str) -> set[str]:
        return {leg.mode for leg in self._onward[from_guide] if leg.to == to_guide}

    def _km(self, here: str, there: str) -> float:
        return self._guides[here].km_to(self._guides[there])

    def _chains(self, here: str, goal: str, reach_km: float, so_far: Chain) -> Iterator[Chain]:
        for leg in self._onward[here]:
            chain, left_km = (*so_far, leg), reach_km - self._km(here, leg.to)
            if len({part.mode for part in chain} - {"ferry"}) > 1 or self._km(leg.to, goal) > left_km:
                continue
            if leg.to == goal:
                yield chain
            elif len(chain) < MOST_LEGS:
                yield from self._chains(leg.to, goal, left_km, chain)

    def _way(self, a: Location, b: Location, chain: Chain) -> Way:
        modes = list(dict.fromkeys(leg.mode for leg in chain))
        mode = "ferry" if "ferry" in modes else modes[0]
        changes = [self._guides[leg.to].name for leg in chain[:-1]]
        waiting = len(changes) * (CHANGE_TO_FERRY_MINUTES if mode == "ferry" else CHANGE_MINUTES)
        return Way(
            mode,
            a,
            b,
            terminal_in(a, chain[0].mode),
            terminal_in(b, chain[-1].mode),
            minutes=rounded_up(sum(leg.minutes for leg in chain) + waiting),
            dollars=sum(in_dollars(leg.fare) for leg in chain) * (THROUGH_FARE if changes else 1),
            note=f"By {listed(modes)} through {listed(changes)}." if changes else "",
        )

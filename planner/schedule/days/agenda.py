"""One day's visits in order, and how good a day any other order would make."""

import math
import zlib
from dataclasses import dataclass
from itertools import pairwise

from planner.schedule.days.outing import Outing
from planner.schedule.days.timetable import FAULT, timetable
from planner.schedule.days.visit import Order, Spot, Visit, is_outdoors, load_of, without

# What the search counts against a day, in the currency of `Visit.worth`.
SAME_AGAIN = 2.5  # a visit straight after another of its family
TOO_MANY_ALIKE = 5.0  # each beyond a day's fill of one family
MUSEUM_LEGS = 0.11  # a minute in museums beyond `MUSEUM_MINUTES`
SIDE_BY_SIDE = 6.0  # in favour: icons in one part of town are seen on one day
UNEVEN = 40.0  # times the square of the share of a day by which it misses its target
THIN_DAY = 9.0  # for each sight short of `FEWEST_SIGHTS` on a whole day in town that has room for more
RAINED_ON = 0.45  # of an outdoor sight's worth
PUT_OFF = 0.006  # of a sight's worth for each day that it waits, so that the best come first
WHIM = 7.0  # the most that another version favours one day for a sight

ALIKE_IN_A_DAY = {"view": 1, "animals": 1, "boat": 1, "spa": 1, "hike": 1, "beach": 1}  # otherwise two
MUSEUM_MINUTES = 240
FEWEST_SIGHTS = 3
FULL_ENOUGH = 0.8  # of a day's allowance; one or two long visits can make a whole day
WORTH_CAP = 40  # so that a must-see's worth does not swamp these shares
NOWHERE = -math.inf


@dataclass(frozen=True)
class Option:
    order: Order
    value: float


class Agenda:
    def __init__(self, outing: Outing, order: Order = (), meals: Order = ()) -> None:
        self.outing = outing
        self.order = order
        self.meals = meals  # places already chosen for lunch and dinner, which are fitted around the order
        self.target = outing.allowance  # the load that would make the stay's days even; set by `aim_at`
        self.tolerated = 0  # minutes of fault that come with the traveller's own bookings and rulings
        self._values: dict[Order, tuple[float, float]] = {}
        self._routes: dict[Order, tuple[list[tuple[Spot, Spot, float]], float]] = {}
        self._appeals: dict[Visit, float] = {}

    def insist(self, order: Order) -> None:
        """Takes these visits whatever rules they break."""
        self.order = order
        if self.tolerated or self.value_of(order) == NOWHERE:
            table = timetable(self.outing, order)
            self.tolerated = table.fault if table else 0
            self._values.clear()

    def change_outing(self, outing: Outing) -> None:
        self.outing = outing
        self._values.clear()
        self._routes.clear()

    def aim_at(self, share: float) -> None:
        self.target = round(self.outing.allowance * share)
        self._values.clear()

    @property
    def value(self) -> float:
        return self.value_of(self.order)

    @property
    def orders_tried(self) -> int:
        return len(self._values)

    @property
    def day_trip(self) -> str:
        return next((visit.day_trip for visit in self.order if visit.day_trip), "")

    def value_of(self, order: Order, above: float = NOWHERE) -> float:
        """`NOWHERE` if it breaks a hard rule, and perhaps also if it is worth no more than `above`."""
        known, searched_above = self._values.get(order, (NOWHERE, math.inf))
        if known == NOWHERE and above < searched_above:
            promise = self._promise(order)
            table = timetable(self.outing, order, below=self.tolerated * FAULT + min(promise - above, FAULT))
            known = promise - table.cost % FAULT if table else NOWHERE
            self._values[order] = known, above
        return known

    def has_room(self, order: Order) -> bool:
        """At the traveller's pace. A sight longer than the allowance may still have a day to itself."""
        outing, sights = self.outing, [visit for visit in order if visit.load]
        if len(sights) == 1 and (sights[0].must_see or (outing.whole and not outing.frame.tired)):
            return True
        return len(sights) <= outing.rhythm.most_sights and load_of(order) <= outing.allowance

    def admits(self, visit: Visit) -> bool:
        """Whether planning may put it on this day unasked. After a day trip there is only the evening in town."""
        belongs = visit.day_trip == self.day_trip or (not visit.day_trip and visit.best_time == "evening")
        return belongs and bool(self.outing.timing(visit).starts)

    def inserting(self, visit: Visit, order: Order, above: float = NOWHERE) -> Option | None:
        """The best place for a visit in an order, if the day is then worth more than `above`."""
        best = None
        for ceiling, index in sorted(self._ceilings(visit, order), reverse=True):
            if ceiling <= above:
                break
            tried = (*order[:index], visit, *order[index:])
            if (value := self.value_of(tried, above)) > above:
                best, above = Option(tried, value), value
        return best

    def at_most(self, visit: Visit, order: Order) -> float:
        """What the day could be worth with the visit added to an order."""
        return max(self._ceilings(visit, order))[0]

    def making_room(self, visit: Visit, above: float = NOWHERE, keep_pace: bool = True) -> Option | None:
        """The best day with the visit in it, after dropping as few lesser sights as need be."""
        spare = sorted((other for other in self.order if _gives_way(other, visit)), key=lambda other: other.worth)
        by_density = sorted(spare, key=lambda other: other.worth / other.load)
        drops = [[], *([other] for other in spare), *(by_density[:count] for count in range(2, len(spare) + 1))]
        best = None
        for dropped in drops:
            rest = without(self.order, *dropped)
            if best and len(dropped) > 1:
                break
            if (not keep_pace or self.has_room((*rest, visit))) and (option := self.inserting(visit, rest, above)):
                best, above = option, option.value
        return best

    def tidy(self) -> None:
        """Moves each visit to its best place in the day, and undoes crossings."""
        before = None
        while before != self.order:
            before = self.order
            for visit in before:
                if option := self.inserting(visit, without(self.order, visit), self.value + 1e-6):
                    self.order = option.order
            order, last = self.order, len(self.order)
            turned = [(*order[:index], *reversed(order[index:])) for index in range(last - 2)]
            turned += [(*reversed(order[:index]), *order[index:]) for index in range(3, last)]
            self.order = max((order, *turned), key=lambda tried: self.value_of(tried, self.value))

    def appeal(self, visit: Visit) -> float:
        """Its worth on this day rather than another."""
        known = self._appeals.get(visit)
        if known is None:
            outing, version = self.outing, self.outing.town.brief.version
            waited = min((outing.date - outing.town.stay.stay.first_day).days, 10)
            rained_on = outing.wet and visit.place is not None and is_outdoors(visit.place)
            loss = min(visit.worth, WORTH_CAP) * (PUT_OFF * waited + RAINED_ON * rained_on)
            if version and visit.place:
                loss += WHIM * (whim(version, visit.place.area or visit.id, outing.date) - 0.5)
            known = self._appeals[visit] = visit.worth - loss
        return known

    def _ceilings(self, visit: Visit, order: Order) -> list[tuple[float, int]]:
        """For each place in the order. No timetable costs less than its travel, so most need never be made."""
        hop, spot = self.outing.town.hop, visit.spot
        hops, travel = self._route(order)
        ceiling = self._gross((*order, visit)) - travel
        return [
            (ceiling - (hop(a, spot)[1] + hop(spot, b)[1] - direct if spot else 0), index)
            for index, (a, b, direct) in enumerate(hops)
        ]

    def _route(self, order: Order) -> tuple[list[tuple[Spot, Spot, float]], float]:
        known = self._routes.get(order)
        if known is None:
            spots = [self.outing.start_spot]
            for visit in order:
                spots.append(visit.spot or spots[-1])
            hops = [(a, b, self.outing.town.hop(a, b)[1]) for a, b in pairwise((*spots, self.outing.end_spot))]
            known = self._routes[order] = hops, sum(cost for _, _, cost in hops)
        return known

    def _gross(self, order: Order) -> float:
        """What the visits are worth together, whatever their order."""
        worth, in_museums = 0.0, 0
        families: list[str] = []
        for visit in order:
            worth += self.appeal(visit)
            if visit.family:
                worth -= TOO_MANY_ALIKE * (families.count(visit.family) >= ALIKE_IN_A_DAY.get(visit.family, 2))
                families.append(visit.family)
                in_museums += visit.minutes * (visit.family == "museum")
        icons = [visit.area for visit in order if visit.icon and visit.area]
        worth += SIDE_BY_SIDE * (len(icons) - len(set(icons)))
        load, outing = load_of(order), self.outing
        if self.target and outing.whole and load < FULL_ENOUGH * outing.allowance:
            worth -= THIN_DAY * max(FEWEST_SIGHTS - len(order), 0) * (not any(visit.day_trip for visit in order))
        miss = (load - self.target) / outing.rhythm.allowance
        return worth - UNEVEN * miss * miss - MUSEUM_LEGS * max(in_museums - MUSEUM_MINUTES, 0)

    def _promise(self, order: Order) -> float:
        repeats = sum(bool(a.family) and a.family == b.family for a, b in pairwise(order))
        return self._gross(order) - SAME_AGAIN * repeats


def whim(*keys: object) -> float:
    """From 0 to 1, and always the same for the same keys."""
    return zlib.crc32(repr(keys).encode()) * 2654435761 % 2**32 / 2**32


def _gives_way(visit: Visit, newcomer: Visit) -> bool:
    return visit.kind == "sight" and not visit.held and (newcomer.held or visit.worth < 1.3 * newcomer.worth)

"""One stay as the day planner sees it: its sights as visits, the way between them, and what things cost."""

from collections import Counter
from decimal import Decimal
from functools import cached_property

from planner.guides.naming import described, named, named_in_full
from planner.schedule.brief import Brief
from planner.schedule.days.visit import STOP_LOAD, Order, Spot, Visit, booked_kind
from planner.schedule.legs import getting_around, leg_between, small_children
from planner.schedule.route.clock import minute_of, minutes_between, rounded_up
from planner.trip.guide import Transit
from planner.trip.location import Point
from planner.trip.money import Money
from planner.trip.place import Meal, Place
from planner.trip.plan import Booking, Leg, Pick
from planner.trip.units import HOUR

UNLOCATED_MINUTES = 35  # allowed for getting to or from a place with no position
TO_THE_STATION_MINUTES = 15  # a day trip's own minutes are counted from the centre

# Worth is the one currency of the search. A good sight of an hour has about 9, and an icon 40.
SCORE_POWER = 1.6  # so that an icon outweighs several lesser sights that would fill its time
LENGTH_POWER = 0.8
BEST_SCORE_AT_LEAST = 8  # a guide that rates nothing highly is scaled up, so its best sights still earn the journey
MUST_SEE_WORTH = 400
OWN_PLACE_WORTH = 30
FAMILY_FADE = 0.93  # each further temple, or museum, of a stay against the one before
LEAST_FADE = 0.6
ICON_SCORE = 9
MINUTE_COST = 0.18  # of travel between two stops
KM_COST = 0.8  # on top, so that a day keeps to one part of town
METRO_KM_COST = 1.6  # instead, where crossing the city is quick enough to tempt the search
MOVING_ON = 2.5  # and once more for leaving the neighbourhood
NEIGHBOURING_KM = 1.3
HOME_SHARE = 0.2  # of that cost, for the way out from the bed and back

MEAL_SHARES: dict[Meal, Decimal] = {"lunch": Decimal("0.33"), "dinner": Decimal("0.5")}  # of a day's food
CHILD_MEAL_SHARE = Decimal("0.6")
CHILDRENS_DINNER, SMALL_CHILDRENS_DINNER = 19 * HOUR + 30, 18 * HOUR + 30  # at the latest


class Town:
    def __init__(self, brief: Brief, index: int) -> None:
        self.brief, self.index, self.request = brief, index, brief.request
        self.stay = brief.stays[index]
        self.location = self.stay.stay.town
        self.bed = Spot(self.stay.bed.name, self.stay.bed.point)
        self.day_trips = {trip.name: trip for trip in self.stay.day_trips}
        self.picks = {pick.place.id: pick for pick in self.stay.picks}
        self.ticket_cap = None if self.stay.ticket_cap is None else self.dollars(self.stay.ticket_cap)
        # A day trip's own sights are linked by local buses, whatever the town has.
        self._local_buses = Transit(
            main="bus", fare=None if self.stay.transit.main == "taxi" else self.stay.transit.fare
        )
        self._ways = [getting_around(transit, self.request) for transit in (self.stay.transit, self._local_buses)]
        self._spots: dict[str, Spot] = {}
        self._hops: dict[tuple[Spot, Spot], tuple[int, float]] = {}

    @cached_property
    def sights(self) -> dict[str, Visit]:
        """Every pick by its id, the best first."""
        picks = sorted(self.picks.values(), key=lambda pick: -pick.score)
        best = max((pick.score for pick in picks if not pick.unwanted), default=0)
        scale = max(BEST_SCORE_AT_LEAST / best, 1) if best else 1
        seen: Counter[str] = Counter()
        visits = {}
        for pick in picks:
            visit = self._sight(pick.place, pick.why, _worth(pick, scale), pick.must_see)
            if pick.score >= ICON_SCORE:
                visit = visit.but(icon=True)
            elif visit.family:
                visit = visit.but(worth=visit.worth * max(FAMILY_FADE ** seen[visit.family], LEAST_FADE))
            seen[visit.family] += not pick.unwanted
            visits[visit.id] = visit
        return visits

    @cached_property
    def wished_tables(self) -> set[str]:
        places = self.stay.dining.places
        wished = {place.id for wish in self.request.wishes for place in named(wish, places) or described(wish, places)}
        return wished | self.stay.saved_tables

    def sight(self, place: Place) -> Visit:
        known = self.sights.get(place.id)
        return known if known and known.place == place else self._sight(place, "You added it.", OWN_PLACE_WORTH, False)

    def booked(self, booking: Booking, at: int) -> Visit:
        known = self.stay.dining.places if booking.kind == "meal" else [pick.place for pick in self.stay.picks]
        place = booking.place or next(iter(named_in_full(booking.name, known)), None)
        paid = booking.price or (self.ticket(place) if place else None)
        return Visit(
            id=f"booking/{booking.id}",
            kind=booked_kind(booking),
            name=booking.name,
            minutes=minutes_between(booking.start, booking.end),
            spot=self.spot(place) if place else Spot(booking.name, None),
            place=place,
            why="You have booked it.",
            worth=MUST_SEE_WORTH,
            ticket=0 if booking.kind == "meal" else self.dollars(paid),
            at=at,
            booking=booking,
        )

    def spot(self, place: Place) -> Spot:
        if place.id not in self._spots:
            day_trip = place.day_trip if place.day_trip in self.day_trips else ""
            landmark = place.area if place.role == "eat" and place.area else place.name
            self._spots[place.id] = Spot(landmark, place.point, day_trip)
        return self._spots[place.id]

    def spot_at(self, point: Point) -> Spot:
        at_bed = self.bed.point is not None and point.km_to(self.bed.point) < 0.05
        return self.bed if at_bed else Spot(self.location.name, point)

    def hop(self, a: Spot, b: Spot) -> tuple[int, float]:
        """The minutes from one spot to another, and what the search counts against the journey."""
        known = self._hops.get((a, b))
        if known is None:
            known = self._hops[a, b] = self._hops[b, a] = self._hop(a, b)
        return known

    def travel(self, a: Spot, b: Spot) -> int:
        return self.hop(a, b)[0]

    def leg(self, a: Spot, b: Spot) -> Leg | None:
        if a.point is None or b.point is None or a.point == b.point or a.day_trip != b.day_trip:
            return None
        return leg_between(a.point, b.point, self._local_buses if a.day_trip else self.stay.transit, self.request)

    def ticket(self, place: Place) -> Money | None:
        if place.price is None:
            return None
        child = self.brief.rates.convert(place.child_price or place.price, place.price.currency)
        return place.price.but(amount=place.price.amount * self.request.adults + child.amount * self.request.children)

    def fare(self, day_trip: str) -> Money:
        """One way, for the party."""
        return self.day_trips[day_trip].fare.times(self.request.people)

    def spending(self, order: Order) -> float:
        """US dollars of tickets and day-trip fares."""
        trips = {visit.day_trip for visit in order} - {""}
        return sum(visit.ticket for visit in order) + sum(2 * self.dollars(self.fare(trip)) for trip in trips)

    def usual_price(self, meal: Meal) -> Money | None:
        """Of one adult's meal in the trip's style."""
        daily = self.stay.dining.daily.get(self.brief.food_style)
        return daily.times(MEAL_SHARES[meal]).roughly() if daily else None

    def bill(self, meal: Meal | None, place: Place | None) -> Money | None:
        each = (place.price if place else None) or self.usual_price(meal or "lunch")
        return each.times(self.request.adults + self.request.children * CHILD_MEAL_SHARE).rounded() if each else None

    def meal_time(self, meal: Meal) -> int:
        times = self.stay.dining.meal_times
        if meal == "lunch":
            return minute_of(times.lunch)
        latest = SMALL_CHILDRENS_DINNER if small_children(self.request) else CHILDRENS_DINNER
        return min(minute_of(times.dinner), latest) if self.request.children else minute_of(times.dinner)

    def dollars(self, money: Money | None) -> float:
        return float(money.amount / self.brief.rates.per_dollar.get(money.currency, 1)) if money else 0

    def _sight(self, place: Place, why: str, worth: float, must_see: bool) -> Visit:
        return Visit(
            id=place.id,
            kind="sight",
            name=place.name,
            minutes=rounded_up(place.minutes),
            spot=self.spot(place),
            place=place,
            why=why,
            worth=worth,
            ticket=self.dollars(self.ticket(place)),
            must_see=must_see,
        )

    def _hop(self, a: Spot, b: Spot) -> tuple[int, float]:
        if a is b:
            return 0, 0
        km = 0.0
        if a.day_trip != b.day_trip:
            trips = [self.day_trips[spot.day_trip] for spot in (a, b) if spot.day_trip]
            minutes = sum(trip.minutes for trip in trips) + TO_THE_STATION_MINUTES
        elif a.point is None or b.point is None:
            minutes = UNLOCATED_MINUTES
        else:
            km = a.point.km_to(b.point)
            minutes = max(self._ways[bool(a.day_trip)].way(km)[1], 1 if km else 0)
        km_cost = METRO_KM_COST if self.stay.transit.main == "metro" and not a.day_trip else KM_COST
        cost = minutes * MINUTE_COST + km * km_cost + MOVING_ON * (km > NEIGHBOURING_KM)
        routine = self.bed in (a, b) or a.day_trip != b.day_trip or a.point is None or b.point is None
        return rounded_up(minutes), cost * (HOME_SHARE if routine else 1)


def _worth(pick: Pick, scale: float) -> float:
    length = (pick.place.minutes + STOP_LOAD) / (HOUR + STOP_LOAD)
    return float((pick.score * scale) ** SCORE_POWER * length**LENGTH_POWER) + MUST_SEE_WORTH * pick.must_see

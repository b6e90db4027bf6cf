"""Joins the specialists' parts and the traveller's choices into what the days are planned from."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import partial

from planner.guides.typical import town_centre, typical_meal_times
from planner.schedule.brief import Brief, StayBrief
from planner.schedule.route.clock import minutes_between
from planner.schedule.route.frames import frame_days
from planner.schedule.route.hops import with_choices
from planner.schedule.saved import favouring
from planner.trip.guide import Transit
from planner.trip.journey import Hop, Journey, Stay
from planner.trip.money import Money, PriceRange, Rates
from planner.trip.parts import Bed, Dining, Parts
from planner.trip.place import Place, Style
from planner.trip.plan import Booking, Day, Stop
from planner.trip.request import Request, dates_between
from planner.trip.source import ESTIMATE, TRAVELLER
from planner.trip.value import Value

WET_DAY = 0.6  # chance of rain from which a day is planned for indoors
# The longest that the budget may make a journey unasked: this many times the best, plus these minutes.
SLOWER_FACTOR = 1.5
SLOWER_MINUTES = 60


class Choices(Value):
    """What the traveller has decided. The budget never overrides it."""

    hotels: dict[str, Place] = {}  # by the town's label
    journeys: tuple[str, ...] = ()
    bookings: tuple[Booking, ...] = ()
    saved: str = ""  # places from the traveller's lists, packed by `planner.trip.saved`
    version: int = 0


class Thrift(Value):
    """How far the plan holds back to fit the budget."""

    beds: Style
    food: Style
    cheap_journeys: bool = False
    strict_food: bool = False
    ticket_caps: tuple[Money, ...] = ()  # one for each stay, or none


@dataclass(frozen=True)
class Arrangement:
    request: Request
    stays: tuple[Stay, ...]
    parts: Parts
    choices: Choices
    rates: Rates
    days: tuple[Day, ...] = ()  # as they stand

    def worth(self, money: Money | None) -> Decimal:
        """In the traveller's currency."""
        return self.rates.convert(money, self.request.currency).amount if money else Decimal(0)

    def fare(self, journey: Journey) -> Decimal:
        return self.worth(journey.fare.middle if journey.fare else None)

    def hops(self, *, cheap: bool) -> tuple[Hop, ...]:
        hops = self.parts.flights.hops if self.parts.flights else ()
        if cheap:
            hops = tuple(map(self._cheapest_first, hops))
        hops = tuple(hop.but(options=tuple(sorted(hop.options, key=partial(self._displaces, hop)))) for hop in hops)
        return with_choices(hops, self.choices.journeys, self.choices.bookings)

    def beds(self, style: Style) -> tuple[Bed, ...]:
        return tuple(self._bed(index, style) for index in range(len(self.stays)))

    def dining(self, stay: int) -> Dining:
        if self.parts.restaurants:
            return self.parts.restaurants.stays[stay]
        return Dining(meal_times=typical_meal_times(self.stays[stay].town), source=ESTIMATE)

    def transit(self, stay: int) -> Transit:
        return self.parts.transport.stays[stay].transit if self.parts.transport else Transit()

    def frames(self, hops: tuple[Hop, ...], beds: tuple[Bed, ...]) -> tuple[Day, ...]:
        transits = [self.transit(index) for index in range(len(self.stays))]
        return frame_days(self.request, self.stays, hops, self._located(beds), transits)

    def brief(self, beds: tuple[Bed, ...], thrift: Thrift) -> Brief:
        activities, info, events = self.parts.activities, self.parts.info, self.parts.events
        stays = tuple(
            StayBrief(
                stay=stay,
                bed=bed,
                picks=tuple(pick for pick in activities.picks if pick.stay == index) if activities else (),
                dining=self.dining(index),
                transit=self.transit(index),
                day_trips=activities.day_trips[index] if activities else (),
                ticket_cap=thrift.ticket_caps[index] if thrift.ticket_caps else None,
            )
            for index, (stay, bed) in enumerate(zip(self.stays, self._located(beds), strict=True))
        )
        return Brief(
            request=self.request,
            stays=tuple(favouring(s, i, self.choices.saved, self.stays, self.request) for i, s in enumerate(stays)),
            rates=self.rates,
            food_style=thrift.food,
            strict_food=thrift.strict_food,
            bookings=self.choices.bookings,
            wet_days=frozenset(day.date for day in (info.weather if info else ()) if day.rain_chance >= WET_DAY),
            holidays={e.first_day: e.name for e in (events.events if events else ()) if e.kind == "holiday"},
            version=self.choices.version,
        )

    def _located(self, beds: tuple[Bed, ...]) -> list[Place]:
        """Days are planned from the town's centre when the bed has no position."""
        return [
            bed.place if bed.place.point else bed.place.but(lat=stay.town.lat, lon=stay.town.lon)
            for bed, stay in zip(beds, self.stays, strict=True)
        ]

    def _displaces(self, hop: Hop, journey: Journey) -> bool:
        """Whether taking up this real flight would cost the traveller a stop that they placed themselves."""
        stops = [stop for day in self.days if day.date in (hop.leave_on, hop.arrive_on) for stop in day.stops]
        if not journey.number or any(stop.kind == "journey" and stop.start == journey.depart for stop in stops):
            return False
        each_end = timedelta(minutes=minutes_on_the_ground(journey) / 2)
        own = [stop for stop in stops if stop.placed or stop.pinned or (stop.booking and not stop.fixed)]
        return any(
            stop.end > journey.depart - each_end if _is_before(stop, hop) else stop.start < journey.arrive + each_end
            for stop in own
        )

    def _cheapest_first(self, hop: Hop) -> Hop:
        if not hop.options:
            return hop
        best = hop.options[0]
        longest = best.door_to_door_minutes * SLOWER_FACTOR + SLOWER_MINUTES
        bearable = [
            option
            for option in hop.options
            if option.fare
            and (option.number or not best.number or option.mode != best.mode)  # a guess never undercuts a real fare
            and option.door_to_door_minutes <= longest
            and (option.mode == best.mode or not self.request.travel_by)
            and option.mode not in self.request.not_by
        ]
        cheapest = min(bearable, key=self.fare, default=best)
        return hop.but(options=(cheapest, *(option for option in hop.options if option is not cheapest)))

    def _bed(self, index: int, style: Style) -> Bed:
        stay = self.stays[index]
        offered = self.parts.hotels.stays[index].beds if self.parts.hotels else ()
        centre = Bed(place=town_centre(stay.town), style=style, why="", nightly=None, price_source=ESTIMATE)
        usual = next((bed for bed in offered if bed.style == style), centre)
        if booking := next((b for b in self.choices.bookings if booked_nights(b) & set(stay.dates[:-1])), None):
            place = booking.place or centre.place.but(id=booking.id, kind="hotel", name=booking.name, source=TRAVELLER)
            nightly = booking.price.times(Decimal(1) / len(booked_nights(booking))) if booking.price else None
            return _own(usual, place, "Your booking.", nightly)
        if chosen := self.choices.hotels.get(stay.town.label):
            rooms = self.parts.hotels.stays[index].rooms if self.parts.hotels else 1
            own = _own(usual, chosen, "Your choice.", chosen.price.times(rooms) if chosen.price else None)
            return next((bed for bed in offered if (bed.place.id, bed.style) == (chosen.id, chosen.style)), own)
        return usual


def booked_nights(booking: Booking) -> set[date]:
    return set(dates_between(booking.start.date(), booking.end.date())[:-1]) if booking.kind == "stay" else set()


def minutes_on_the_ground(journey: Journey) -> int:
    return journey.door_to_door_minutes - minutes_between(journey.depart, journey.arrive)


def _is_before(stop: Stop, hop: Hop) -> bool:
    if hop.role == "between" and stop.point:
        return stop.point.km_to(hop.origin) < stop.point.km_to(hop.destination)
    return hop.role == "home"


def _own(usual: Bed, place: Place, why: str, nightly: Money | None) -> Bed:
    bed = usual.but(place=place, why=why, links=())
    if nightly is None:
        return bed.but(price_source=ESTIMATE)
    return bed.but(nightly=PriceRange(low=nightly.rounded(), high=nightly.rounded()), price_source=place.source)

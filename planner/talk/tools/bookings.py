"""Keeps what the traveller says they have booked, as a fixed point. Waybook itself buys nothing."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from planner.reading.money import read_amount
from planner.talk.calendar import day_name, time_called
from planner.talk.tools.beds import offered
from planner.talk.tools.finding import (
    date_called,
    known_places,
    place_called,
    places_called,
    planned,
    stay_called,
    stay_near,
    stays_called,
)
from planner.talk.tools.journeys import hop_called, hop_name, modes_in
from planner.talk.tools.money import money_of
from planner.talk.tools.tool import Ask, Tool, bulleted
from planner.talk.turn import Answer, Turn
from planner.trip.change import AddBooking, RemoveBooking
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.plan import Booking
from planner.trip.source import TRAVELLER
from planner.trip.text import fold, joined, slug

CHECK_IN, CHECK_OUT = time(15), time(11)
KIND_WORDS = {"stay": "hotel room", "meal": "dinner lunch table restaurant", "sight": "tickets"}


def _described(booking: Booking) -> str:
    when = day_name(booking.start.date())
    when += f" to {day_name(booking.end.date())}" if booking.kind == "stay" else f", {booking.start:%H:%M}"
    return joined(booking.name, when, booking.reference and f"reference {booking.reference}", str(booking.price or ""))


class Booked(Tool):
    reference: str = ""
    price: str = ""

    async def keep(self, turn: Turn, id: str, nights: int = 1, **details: Any) -> str:
        """Told of the same booking again, it keeps the reference and the price that are not repeated."""
        old = next((booking for booking in turn.trip.bookings if booking.id == id), None)
        price = old.price if old else None
        if self.price:
            amount = read_amount(self.price)
            is_nightly = "night" in self.price.lower()
            price = money_of(amount, turn).times(
                (turn.request.people if amount.per_person else 1) * (nights if is_nightly else 1)
            )
        booking = Booking(id=id, reference=self.reference or (old.reference if old else ""), price=price, **details)
        return f"{await turn.change(AddBooking(booking=booking))}\n{_described(booking)}"


class BookedHotel(Booked):
    """The traveller says that they have booked a place to stay. With no name, it is the one in the plan."""

    agent, action = "hotel", "keep {hotel} as booked"
    hotel: str = ""
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        beds = [bed.place for stay in stays_called(turn, self.town) for bed in offered(turn, stay)]
        known = [place for place in beds if place.kind != "neighbourhood"]
        place = next(iter(places_called(self.hotel, known)), None)
        index = stay_near(turn.trip, place) if place else stay_called(turn, self.town)
        stay, bed = turn.trip.stays[index], turn.trip.beds[index].place
        if not stay.nights:
            raise Refusal(f"The trip has no night in {stay.town.name}.")
        place = place or (None if self.hotel else bed)
        name = (
            self.hotel if place is None else f"Hotel in {place.name}" if place.kind == "neighbourhood" else place.name
        )
        start = datetime.combine(stay.first_day, CHECK_IN, stay.town.tz)
        end = datetime.combine(stay.last_day, CHECK_OUT, stay.town.tz)
        id = f"stay-{slug(stay.town.name)}-{index}"
        return Answer(await self.keep(turn, id, stay.nights, kind="stay", name=name, start=start, end=end, place=place))


class BookedJourney(Booked):
    """The traveller says that they have booked a flight, train or other journey. Times are local."""

    agent, action = "flight", "keep the journey as booked"
    journey: str = ""
    number: str = ""
    day: str = ""
    leaves: str = ""
    arrives: str = ""

    async def run(self, turn: Turn) -> Answer:
        day = date_called(turn, self.day) if self.day else None
        that_day = [hop for hop in turn.trip.hops if hop.options and hop.options[0].depart.date() == day]
        hop = that_day[0] if len(that_day) == 1 else hop_called(turn, self.journey)
        modes = modes_in(self.journey)
        way = next((way for way in hop.options if way.mode in modes), hop.options[0])
        mode = modes[0] if modes else way.mode
        day, takes = day or way.depart.date(), way.arrive.astimezone(UTC) - way.depart.astimezone(UTC)
        leaves, arrives = time_called(self.leaves), time_called(self.arrives)
        start = datetime.combine(day, leaves or way.depart.time(), ZoneInfo(way.origin.zone))
        end = (start.astimezone(UTC) + takes).astimezone(ZoneInfo(way.destination.zone))
        if arrives:
            end = datetime.combine(end.date() if not leaves else day, arrives, end.tzinfo)
            end += timedelta(days=bool(leaves and end <= start))
            start = start if leaves else (end.astimezone(UTC) - takes).astimezone(start.tzinfo)
        report = await self.keep(
            turn,
            f"journey-{slug(hop_name(hop))}",
            kind=mode,
            name=f"{mode.capitalize()} {self.number or way.number or hop_name(hop)}",
            start=start,
            end=end,
            origin=way.origin.code or hop.origin.name,
            destination=way.destination.code or hop.destination.name,
        )
        if way.source.kind == "estimate" and not (leaves and arrives):
            report += "\nThe times that you did not give are still estimates. Tell me the booking again with both."
        return Answer(report)


class BookedVisit(Booked):
    """The traveller says that they have tickets or a table. With no day and time, it is as planned."""

    agent, action = "itinerary", "keep {place} as booked"
    place: str = ""
    day: str = ""
    when: str = ""

    async def run(self, turn: Turn) -> Answer:
        place = Place(id=f"own/{slug(self.place)}", role="sight", kind="other", name=self.place, source=TRAVELLER)
        if not self.place:
            raise Ask("place", "What have you booked")
        if places_called(self.place, known_places(turn)):
            place = place_called(turn, self.place)
        stop = planned(turn.trip).get(place.id)
        day = stop.start.date() if stop and not self.day else date_called(turn, self.day)
        at = time_called(self.when) or (stop.start.time() if stop and stop.start.date() == day else None)
        if at is None:
            raise Ask("when", f"For what time is {place.name} booked")
        start = datetime.combine(day, at, _zone(turn, day))
        end = start + timedelta(minutes=stop.minutes if stop else place.minutes)
        kind = "meal" if place.role == "eat" else "sight"
        id = f"visit-{slug(place.name)}"
        return Answer(await self.keep(turn, id, kind=kind, name=place.name, start=start, end=end, place=place))


def _zone(turn: Turn, day: date) -> ZoneInfo:
    stays = turn.trip.stays
    return next((stay for stay in reversed(stays) if stay.first_day <= day), stays[0]).town.tz


class DropBooking(Tool):
    """Take a booking out of the trip. It cancels nothing with the seller."""

    agent, action = "itinerary", "take that booking out of the trip"
    booking: str = ""

    async def run(self, turn: Turn) -> Answer:
        bookings, said = turn.trip.bookings, set(fold(self.booking).split()) - {"to", "in", "the"}
        if not bookings:
            raise Refusal("This trip has no bookings.")

        def likeness(each: Booking) -> int:
            return len(
                said & set(fold(f"{each.id} {each.name} {each.reference} {KIND_WORDS.get(each.kind, '')}").split())
            )

        most = max(map(likeness, bookings))
        first, *others = found = [each for each in bookings if likeness(each) == most]
        if others or (said and not most):
            raise Ask("booking", "Which booking", [each.name for each in found])
        return Answer(f"{await turn.change(RemoveBooking(booking=first.id))} Cancel it with the seller yourself.")


class WhatToBook(Tool):
    """What is booked, with references, and what is still to do before leaving."""

    agent = "itinerary"

    async def run(self, turn: Turn) -> Answer:
        booked = (
            bulleted("Booked:", map(_described, turn.trip.bookings)) if turn.trip.bookings else "Nothing is booked."
        )
        return Answer(f"{booked}\n{bulleted('Still to do:', turn.trip.to_do)}" if turn.trip.to_do else booked)

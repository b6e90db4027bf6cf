"""Keeps what the traveller says they have booked, as a fixed point. Waybook itself buys nothing."""

import re
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from planner.reading.money import read_amount
from planner.talk.calendar import day_name, time_called
from planner.talk.tools.beds import bed_labelled, offered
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
from planner.talk.tools.journeys import hop_name, hops_called, modes_in, way_called
from planner.talk.tools.money import money_of
from planner.talk.tools.tool import Ask, Tool, bulleted
from planner.talk.turn import Answer, Turn
from planner.trip.change import AddBooking, RemoveBooking
from planner.trip.errors import Refusal
from planner.trip.journey import Hop, Journey
from planner.trip.place import Place
from planner.trip.plan import Booking
from planner.trip.source import TRAVELLER
from planner.trip.text import fold, joined, slug
from planner.trip.units import CHECK_IN, CHECK_OUT

BOTH_WAYS = "There and back"
_BOTH_WAYS = r"\b(?:both|round ?trip|and (?:back|home)|return (?:tickets?|flights)|flights(?! (?:home|back|out|to)))\b"
KIND_WORDS = {"stay": "hotel room", "meal": "dinner lunch table restaurant", "sight": "tickets"}


def _described(booking: Booking) -> str:
    when = day_name(booking.start.date())
    when += f" to {day_name(booking.end.date())}" if booking.kind == "stay" else f", {booking.start:%H:%M}"
    return joined(booking.name, when, booking.reference and f"reference {booking.reference}", str(booking.price or ""))


class Booked(Tool):
    reference: str = ""
    price: str = ""

    def booking(self, turn: Turn, id: str, nights: int = 1, shares: int = 1, **details: Any) -> Booking:
        """Told of the same booking again, it keeps the reference and the price that are not repeated."""
        old = next((booking for booking in turn.trip.bookings if booking.id == id), None)
        price = old.price if old else None
        if self.price:
            amount = read_amount(self.price)
            times = (turn.request.people if amount.per_person else 1) * (nights if "night" in self.price.lower() else 1)
            price = money_of(amount, turn).times(Decimal(times) / shares)
        return Booking(id=id, reference=self.reference or (old.reference if old else ""), price=price, **details)


async def _keep(turn: Turn, *bookings: Booking) -> str:
    report = await turn.change(*(AddBooking(booking=booking) for booking in bookings))
    return "\n".join((report, *map(_described, bookings)))


class BookedHotel(Booked):
    """The traveller says that they have booked a place to stay. With no name, it is the one in the plan."""

    agent, action = "hotel", "keep {hotel} as booked"
    hotel: str = ""
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        beds = [bed.place for stay in stays_called(turn, self.town) for bed in offered(turn, stay)]
        known = [place for place in beds if place.kind != "neighbourhood"]
        listed = bed_labelled(turn, self.hotel)
        place = listed.place if listed else next(iter(places_called(self.hotel, known)), None)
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
        booking = self.booking(turn, id, stay.nights, kind="stay", name=name, start=start, end=end, place=place)
        return Answer(await _keep(turn, booking))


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
        hops = self._hops(turn, day)
        ways = [way_called(hop, self.journey) for hop in hops]
        bookings = [self._booking(turn, hop, way, day, len(hops)) for hop, way in zip(hops, ways, strict=True)]
        lines = [await _keep(turn, *bookings)]
        if any(way.source.kind == "estimate" for way in ways) and not (self.leaves and self.arrives):
            lines.append("The times that you did not give are still estimates. Tell me the booking again with both.")
        if not all(booking.price for booking in bookings):
            lines.append("The total leaves it out until you tell me what it cost.")
        return Answer("\n".join(lines))

    def _hops(self, turn: Turn, day: date | None) -> list[Hop]:
        """One journey, or both of a round trip, which share the price."""
        that_day = [hop for hop in turn.trip.hops if hop.options and hop.options[0].depart.date() == day]
        if len(that_day) == 1:
            return that_day
        found = hops_called(turn, self.journey)
        ends = [hop for hop in turn.trip.hops if hop.options and hop.role != "between"]
        can_be_both = len(ends) > 1 and not (self.leaves or self.arrives)
        if can_be_both and re.search(_BOTH_WAYS, fold(self.journey)):
            return ends
        if len(found) > 1:
            raise Ask("journey", "Which journey", [*map(hop_name, found), *([BOTH_WAYS] if can_be_both else [])])
        return found

    def _booking(self, turn: Turn, hop: Hop, way: Journey, day: date | None, shares: int) -> Booking:
        mode = next(iter(modes_in(self.journey)), way.mode)
        day, takes = day or way.depart.date(), way.arrive.astimezone(UTC) - way.depart.astimezone(UTC)
        leaves, arrives = time_called(self.leaves), time_called(self.arrives)
        start = datetime.combine(day, leaves or way.depart.time(), ZoneInfo(way.origin.zone))
        end = (start.astimezone(UTC) + takes).astimezone(ZoneInfo(way.destination.zone))
        if arrives:
            end = datetime.combine(end.date() if not leaves else day, arrives, end.tzinfo)
            end += timedelta(days=bool(leaves and end <= start))
            start = start if leaves else (end.astimezone(UTC) - takes).astimezone(start.tzinfo)
        old = next((each for each in turn.trip.bookings if each.id == way.booking and each.kind == mode), None)
        number = self.number if shares == 1 or hop.role == "out" else ""
        name = f"{mode.capitalize()} {number or way.number or hop_name(hop)}"
        return self.booking(
            turn,
            f"journey-{slug(hop_name(hop))}",
            shares=shares,
            kind=mode,
            name=old.name if old and not number else name,
            start=start,
            end=end,
            origin=way.origin.code or hop.origin.name,
            destination=way.destination.code or hop.destination.name,
        )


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
        booking = self.booking(turn, id, kind=kind, name=place.name, start=start, end=end, place=place)
        return Answer(await _keep(turn, booking))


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

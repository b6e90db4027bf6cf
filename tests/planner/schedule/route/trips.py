"""Requests, small guides and whole frames for the route's tests. None depends on the built-in guides."""

from datetime import UTC, date, timedelta
from decimal import Decimal

from planner.atlas.gazetteer import find
from planner.guides.library import Library
from planner.guides.typical import town_centre, typical_transit
from planner.schedule.route.frames import frame_days
from planner.schedule.route.hops import plan_hops
from planner.schedule.route.stays import plan_stays
from planner.trip.guide import Guide
from planner.trip.money import Money
from planner.trip.request import Destination, Request
from planner.trip.source import BUILT_IN
from planner.trip.text import fold, slug

START = date(2027, 10, 11)


class Shelf(Library):
    """A library of just these guides."""

    def __init__(self, *guides):
        self._held = {guide.id: guide for guide in guides}

    def summaries(self, country=None):
        return [guide for guide in self._held.values() if country in (None, guide.country)]

    def guide(self, id):
        return self._held[id]

    def guide_for(self, town):
        return next((guide for guide in self._held.values() if fold(guide.name) == fold(town.name)), None)


NO_GUIDES = Shelf()


def place(name):
    """Such as "Rome", or "Huntsville/US" to name the country."""
    name, _, country = name.partition("/")
    return find(name, country or None)[0]


def wish(name, **fields):
    return Destination(**dict(place(name)), **fields)


def guide(name, **fields):
    at = place(name)
    known = {"name": at.name, "country": at.country, "zone": at.zone, "lat": at.lat, "lon": at.lon}
    return Guide(id=slug(at.name), currency="EUR", source=BUILT_IN, **(known | fields))


def euros(amount):
    return Money(amount=Decimal(amount), currency="EUR")


def request(*destinations, origin=None, days=5, start=START, **fields):
    return Request(
        destinations=tuple(wish(each) if isinstance(each, str) else each for each in destinations),
        origin=place(origin) if isinstance(origin, str) else origin,
        start=start,
        end=start + timedelta(days - 1),
        **fields,
    )


def hops_of(asked, library=NO_GUIDES):
    return plan_hops(asked, plan_stays(asked, library), library)


def days_of(asked, hops=None):
    stays = plan_stays(asked, NO_GUIDES)
    hops = plan_hops(asked, stays, NO_GUIDES) if hops is None else hops
    towns = [stay.town for stay in stays]
    return frame_days(asked, stays, hops, [*map(town_centre, towns)], [*map(typical_transit, towns)])


def hours(start, end):
    return (end.astimezone(UTC) - start.astimezone(UTC)) / timedelta(hours=1)

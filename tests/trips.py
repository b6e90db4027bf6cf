"""Requests and helpers for tests that plan whole trips."""

from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date, timedelta

from planner.agents.roster import SPECIALISTS
from planner.app.waybook import Waybook

TODAY = date(2027, 1, 4)
TOKYO = "Tokyo, 11-14 October 2027, from London, 2 people, 3000 USD"
FLORENCE = "Florence, 12-15 October 2027, 2 people"


@asynccontextmanager
async def opened_app(folder=None, **options):
    app = await Waybook.open(folder, **options)
    app.today = lambda: TODAY
    try:
        yield app
    finally:
        await app.close()


def in_future(days):
    """For the command line, which reads the real clock."""
    return date.today() + timedelta(days=days)


def stops(trip, *kinds):
    return [stop for day in trip.days for stop in day.stops if not kinds or stop.kind in kinds]


def sight_names(trip):
    return [stop.name for stop in stops(trip, "sight")]


def stop_named(trip, words):
    return next(stop for stop in stops(trip) if words in stop.name)


def wrap_specialists(monkeypatch, wrapper, names=None):
    """Make `wrapper(specialist, task, desk)` stand in for `find`, in each Waybook opened from now on."""

    def wrapped(specialist):
        if names is not None and specialist.name not in names:
            return specialist
        return replace(specialist, find=lambda task, desk: wrapper(specialist, task, desk))

    monkeypatch.setattr("planner.graph.graph.SPECIALISTS", tuple(map(wrapped, SPECIALISTS)))

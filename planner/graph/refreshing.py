"""Running steps again with fresh answers, and saying what that changed."""

from collections.abc import Iterator
from datetime import UTC, datetime

from planner.graph.changing import consequences, with_steps_forgotten
from planner.graph.state import TripState
from planner.trip.journey import Journey
from planner.trip.parts import Bed, Events, Parts
from planner.trip.text import counted

REFRESHED = "Refreshed."


def to_be_refreshed(state: TripState, step: str | None) -> TripState:
    """One step, or all of them, as a new version of the trip."""
    news = {"revision": state.revision + 1, "last_change": REFRESHED, "refreshing": datetime.now(UTC)}
    again = with_steps_forgotten(state, [step] if step else list(state.steps))
    return again.updated(news | {"rates_due": step in (None, "merge")})


def what_changed(before: TripState, after: TripState) -> str:
    news = [*_offers(before, after), *_findings(before.parts(), after.parts())]
    if before.rates and after.rates and before.rates.per_dollar != after.rates.per_dollar:
        news.append("The exchange rates have changed.")
    news += consequences(before, after)
    return " ".join((REFRESHED, *(news or ["Nothing in the plan has changed."])))


def _offers(before: TripState, after: TripState) -> Iterator[str]:
    for was, now in zip(before.hops, after.hops, strict=False):
        if was.options and now.options and (old := _way(was.options[0])) != (new := _way(now.options[0])):
            yield f"{now.origin.name} to {now.destination.name} was {old}, and is now {new}."
    for stay, old_bed, new_bed in zip(after.stays, before.beds, after.beds, strict=False):
        if stay.nights and (old := _bed(old_bed)) != (new := _bed(new_bed)):
            yield f"The bed in {stay.town.name} was {old}, and is now {new}."


def _findings(before: Parts, after: Parts) -> Iterator[str]:
    if before.info and after.info:
        known = {(day.date, day.high, day.low, day.rain_chance) for day in before.info.weather}
        if days := sum((day.date, day.high, day.low, day.rain_chance) not in known for day in after.info.weather):
            yield f"The weather expected has changed on {counted(days, 'day')}."
    if before.events and after.events:
        was, now = _listings(before.events), _listings(after.events)
        if now - was:
            yield f"{counted(len(now - was), 'event')} newly listed."
        if was - now:
            yield f"{counted(len(was - now), 'event')} no longer listed."


def _listings(events: Events) -> set[object]:
    return {(event.name, event.first_day, event.starts) for event in events.events}


def _way(journey: Journey) -> str:
    return f"{journey.number or f'by {journey.mode}'} at {journey.depart:%H:%M} for {journey.fare or 'an unknown fare'}"


def _bed(bed: Bed) -> str:
    return f"{bed.place.name} at {bed.nightly} a night" if bed.nightly else bed.place.name

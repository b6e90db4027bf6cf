"""How stops and days are told apart, the same on screen and on paper."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the window imports this before the planner is loaded
    from planner.trip.plan import Day

VISITS = ("sight", "meal", "event")  # the kinds of stop that one goes to, and that are numbered


def stop_numbers(day: "Day") -> dict[str, int]:
    """By stop id, from 1 in visiting order. Rests, journeys and the like have no number."""
    numbered = [stop for stop in day.stops if stop.kind in VISITS]
    return {stop.id: number for number, stop in enumerate(numbered, start=1)}

"""Checking a plan, and repairing what the check finds."""

from planner.schedule.brief import Brief
from planner.schedule.days.fill import refit
from planner.schedule.days.recall import frame_of
from planner.schedule.days.rules import check
from planner.trip.marks import VISITS
from planner.trip.plan import Day, Plan

__all__ = ["check", "repair"]


def repair(plan: Plan, brief: Brief) -> Plan:
    """Moves or drops the stops that have conflicts, except what is pinned, booked or overruled."""
    plan = check(plan, brief)
    if not any(map(_is_mendable, plan.days)):
        return plan
    stale = tuple(day.but(basis=day.basis.but(terms="")) if _is_mendable(day) else day for day in plan.days)
    return refit(plan.but(days=stale), [frame_of(day) for day in plan.days], brief)


def _is_mendable(day: Day) -> bool:
    return any(
        stop.conflicts and stop.kind in VISITS and not (stop.fixed or stop.pinned or stop.overruled)
        for stop in day.stops
    )

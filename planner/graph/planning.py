"""The steps that turn the specialists' parts into checked, costed days."""

import asyncio
import logging
from dataclasses import replace

from planner.graph.context import Context, Turn
from planner.graph.exchange import live_rates
from planner.graph.state import TripState, Update, fingerprint
from planner.graph.writing import prose_that_holds
from planner.schedule.brief import Brief
from planner.schedule.budget.fitting import choose_thrift
from planner.schedule.budget.savings import savings
from planner.schedule.budget.tally import tally
from planner.schedule.days import check as checker
from planner.schedule.days.fill import plan_days, refit
from planner.trip.cost import Cost
from planner.trip.plan import Plan
from planner.trip.text import counted

log = logging.getLogger(__name__)

MOST_REPAIRS = 2
MOST_SQUEEZES = 3
ONLY_AN_OUTLINE = (
    "The days are only an outline, as something went wrong in Waybook while it was arranging the visits. "
    "Try another version of the plan. The log has the details."
)


async def merge(state: TripState, turn: Turn) -> Update:
    rates = await live_rates(state, turn)
    trip = state.updated(rates).arrangement()
    standing = state.thrift if state.thrift_stands else None
    thrift = standing or choose_thrift(trip, turn.context.preferences.budget_split, state.margin)
    hops, beds = trip.hops(cheap=thrift.cheap_journeys), trip.beds(thrift.beds)
    turn.summary = f"{thrift.beds.capitalize()} beds, {thrift.food} meals"
    return rates | {"thrift": thrift, "hops": hops, "beds": beds, "planned": False}


async def schedule(state: TripState, turn: Turn) -> Update:
    frames, brief = state.arrangement().frames(state.hops, state.beds), brief_of(state)
    plan_basis = fingerprint(frames, replace(brief, wet_days=frozenset()), sorted(brief.wet_days))
    ranking = [(pick.place.id, pick.score, pick.unwanted) for stay in brief.stays for pick in stay.picks]
    picks_basis = fingerprint(ranking, brief.version)
    # Until the traveller changes something, a better plan matters more than a steady one.
    afresh = state.revision == 0 or state.picks_basis not in (picks_basis, "")
    plan = state.plan
    turn.tell("Choosing and ordering the visits")
    try:
        if plan is None or (afresh and plan_basis != state.plan_basis):
            plan = await asyncio.to_thread(plan_days, frames, brief, keeping=plan)
        elif plan_basis != state.plan_basis:
            plan = await asyncio.to_thread(refit, plan, frames, brief)
    except Exception:  # the graph always finishes
        if state.revision:
            raise  # an outline is no exchange for days that the traveller has worked on
        log.exception("Scheduling failed")
        turn.failed = True
        turn.problems.append(ONLY_AN_OUTLINE)
        plan, plan_basis = Plan(days=frames), ""
    turn.summary = counted(sum(stop.kind == "sight" for day in plan.days for stop in day.stops), "visit")
    return {"plan": plan, "plan_basis": plan_basis, "picks_basis": picks_basis, "prose": prose_that_holds(state, plan)}


async def check(state: TripState, turn: Turn) -> Update:
    assert state.plan
    plan = await asyncio.to_thread(_checked_and_repaired, state.plan, brief_of(state))
    conflicts = sum(len(stop.conflicts) for day in plan.days for stop in day.stops)
    turn.summary = counted(conflicts, "conflict") if conflicts else "No conflicts"
    return {"plan": plan}


async def budget(state: TripState, turn: Turn) -> Update:
    cost = cost_of(state, turn.context)
    turn.summary = f"About {cost.total}"
    is_settled = state.thrift_stands and state.cost is not None and cost.total.amount <= state.cost.total.amount
    if cost.over_budget and state.squeezes < MOST_SQUEEZES and not is_settled:
        margin = state.margin + cost.over_budget.amount
        if choose_thrift(state.arrangement(), turn.context.preferences.budget_split, margin) != state.thrift:
            turn.summary = f"{cost.over_budget} over; trying cheaper choices"
            return {"margin": margin, "squeezes": state.squeezes + 1, "thrift_stands": False}
    return {"cost": cost, "planned": True}


def brief_of(state: TripState) -> Brief:
    assert state.thrift
    return state.arrangement().brief(state.beds, state.thrift)


def cost_of(state: TripState, context: Context) -> Cost:
    assert state.plan and state.thrift
    trip, days = state.arrangement(), state.plan.days
    cost = tally(trip, days, state.beds, state.thrift.food, context.preferences.budget_split)
    return cost.but(savings=savings(trip, cost, days, state.hops, state.beds))


def _checked_and_repaired(plan: Plan, brief: Brief) -> Plan:
    plan = checker.check(plan, brief)
    for _ in range(MOST_REPAIRS):
        if any(stop.conflicts and not stop.pinned for day in plan.days for stop in day.stops):
            plan = checker.check(checker.repair(plan, brief), brief)
    return plan

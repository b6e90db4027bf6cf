"""Keeps a lower budget from making a trip dearer."""

from planner.graph.context import Context
from planner.graph.planning import cost_of
from planner.graph.state import TripState

PLANNING_STEPS = ("merge", "schedule", "check", "budget")


def no_dearer(before: TripState, after: TripState, context: Context) -> TripState:
    """Economies are chosen on an estimate, so they can turn out to cost more. The earlier plan then stands."""
    if not (before.cost and after.cost and after.cost.total.amount > before.cost.total.amount):
        return after
    if not _is_only_poorer(before, after):
        return after
    earlier = {name: getattr(before, name) for name in ("thrift", "hops", "beds", "plan", "plan_basis")}
    steps = {name: before.steps.get(name) for name in PLANNING_STEPS}
    kept = after.updated(earlier | {"thrift_stands": True, "steps": steps})
    return kept.updated({"cost": cost_of(kept, context)})


def _is_only_poorer(before: TripState, after: TripState) -> bool:
    old, new = before.request, after.request
    if not (old and new and new.budget) or (old.budget and old.budget.amount <= new.budget.amount):
        return False
    return new.but(budget=old.budget, assumed=old.assumed) == old

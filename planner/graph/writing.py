"""The last step: a model's prose, written from the plan's own facts."""

from datetime import date

from planner.assist.prose import write_prose
from planner.graph.context import Turn
from planner.graph.state import TripState, Update
from planner.services.models.errors import ModelError
from planner.trip.marks import VISITS
from planner.trip.plan import Plan
from planner.trip.trip import Prose


async def write(state: TripState, turn: Turn) -> Update:
    assert state.request and state.plan
    context, model = turn.context, turn.context.kit.model
    update: Update = {"finished": state.patient or not context.kit.can_add_to(uses_model=True)}
    if update["finished"]:
        update |= {"rates_due": False, "refreshing": None}
    turn.summary = "Written from the plan"
    if context.model_problem:
        turn.problems.append(context.model_problem)
    if model and state.patient and not state.prose.overview:
        turn.tell(f"{model.name} is writing")
        info = state.parts().info
        tips = [advice.text for advice in (info.advice if info else ()) if advice.topic == "Tips"]
        try:
            update["prose"] = await write_prose(model, state.request, state.stays, state.plan.days, tips)
            turn.source = model.name
        except ModelError as error:
            turn.problems.append(str(error))
    return update


def prose_that_holds(state: TripState, plan: Plan) -> Prose:
    """What is still true of the prose once the days have become `plan`."""
    before, after = _outline(state.plan or Plan()), _outline(plan)
    notes = {day: note for day, note in state.prose.day_notes.items() if before.get(day) == after.get(day)}
    names_before, names_after = ({name for stops in days.values() for name, _ in stops} for days in (before, after))
    same_trip = before.keys() == after.keys() and names_before <= names_after
    return state.prose.but(day_notes=notes) if same_trip else state.prose.but(overview="", tips=(), day_notes=notes)


def _outline(plan: Plan) -> dict[date, list[tuple[str, str]]]:
    return {day.date: [(stop.name, stop.part_of_day) for stop in day.stops if stop.kind in VISITS] for day in plan.days}

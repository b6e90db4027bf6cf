"""Sends the specialists out, and takes in what they find."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from langgraph.runtime import Runtime
from langgraph.types import Send

from planner.agents.advising import advised
from planner.agents.desk import Desk
from planner.agents.errands import MOST_ROUNDS
from planner.agents.roster import SPECIALISTS
from planner.agents.specialist import Specialist, Task
from planner.graph.context import Context, taking_turn
from planner.graph.state import Finding, TripState, Update
from planner.trip.section import Card
from planner.trip.value import Value

log = logging.getLogger(__name__)


class Assignment(Value):
    task: Task
    basis: str
    patient: bool
    has_fallback: bool  # its earlier finding still stands, should it fail now


def assignments(state: TripState, context: Context) -> list[Send]:
    """One for each specialist whose input has changed, or whose slow sources have not had their turn."""
    assert state.request
    sends = []
    if state.patient:
        context.kit.errands.begin_round()
    for specialist in SPECIALISTS:
        finding = state.finding(specialist)
        can_add = state.patient and context.kit.can_add_to(uses_model=specialist.uses_model or bool(specialist.advisor))
        if finding is None or (can_add and not finding.patient):
            assignment = Assignment(
                task=specialist.task(state.request, state.stays),
                basis=state.basis(specialist),
                patient=state.patient,
                has_fallback=bool(finding and finding.part is not None),
            )
            sends.append(Send(specialist.name, assignment))
    return sends


def needs_another_round(state: TripState, context: Context) -> bool:
    """Whether a specialist went without something that was still under way."""
    waiting = any(finding.waiting for finding in state.findings.values())
    return state.patient and waiting and context.kit.errands.rounds < MOST_ROUNDS


def consult(specialist: Specialist[Any]) -> Callable[..., Awaitable[Update]]:
    async def node(sent: object, *, runtime: Runtime[Context]) -> Update:
        assignment = Assignment.model_validate(sent)  # plain data after a resume
        part, recommended = None, tuple[Card, ...]()
        with taking_turn(specialist.name, runtime.context) as turn:
            desk = Desk(runtime.context.kit, assignment.task.request, assignment.patient, turn.tell, turn.problems)
            try:
                found = await specialist.find(assignment.task, desk)
                if specialist.advisor:
                    found = await advised(found, specialist.advisor, assignment.task, desk)
                part = specialist.part.model_validate(found.part).model_dump(mode="json", exclude_defaults=True)
                turn.summary, turn.waiting, recommended = found.summary, desk.waiting, found.recommended
                turn.source = "; ".join(dict.fromkeys(source.name for source in found.sources))
            except Exception:  # one failure costs one section, never the plan
                log.exception("The %s specialist failed", specialist.name)
                turn.failed = not assignment.has_fallback
                outcome = "this part is missing" if turn.failed else "this part was not improved"
                turn.problems.append(f"{specialist.title}: {outcome}, as its specialist failed. The log says why.")
        if part is None and assignment.has_fallback:
            return turn.outcome
        finding = Finding(
            part=part,
            basis=assignment.basis,
            patient=assignment.patient and not turn.waiting,
            waiting=turn.waiting,
            recommended=recommended,
        )
        return turn.outcome | {"findings": {specialist.name: finding}}

    return node

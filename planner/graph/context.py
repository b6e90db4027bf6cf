"""What a run of the graph works with, and how its steps report."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from langgraph.runtime import Runtime

from planner.agents.kit import Kit
from planner.graph.state import TripState, Update
from planner.services.trace import recording, telling
from planner.trip.preferences import Preferences
from planner.trip.progress import Progress, Span, StepState
from planner.trip.trace import Call


@dataclass
class Context:
    kit: Kit
    preferences: Preferences
    today: date
    report: Callable[[Progress], None]
    model_problem: str = ""  # why the chosen model cannot be used at all
    began: float = field(default_factory=time.perf_counter)
    turns: list[tuple[Span, list[Call]]] = field(default_factory=list)

    @property
    def spans(self) -> list[Span]:
        """A call may end after the turn that began it."""
        return [span.but(calls=tuple(calls)) for span, calls in self.turns]


@dataclass
class Turn:
    """One step's turn in a run."""

    step: str
    context: Context
    summary: str = ""
    source: str = ""
    failed: bool = False
    waiting: bool = False  # it will have another turn in this run
    problems: list[str] = field(default_factory=list)
    outcome: Update = field(default_factory=dict)  # for the state, once the turn is over

    def tell(self, detail: str) -> None:
        self.context.report(Progress(step=self.step, state="working", detail=detail))


@contextmanager
def taking_turn(step: str, context: Context) -> Iterator[Turn]:
    turn, started = Turn(step, context), time.perf_counter()
    turn.tell("")
    with recording() as calls, telling(turn.tell):
        yield turn
    problems = tuple(dict.fromkeys(turn.problems))
    state: StepState = "failed" if turn.failed else "fell back" if problems else "done"
    progress = Progress(
        step=step,
        state=state,
        detail=" ".join(problems) or turn.summary,
        seconds=round(time.perf_counter() - started, 3),
        source=turn.source,
    )
    context.turns.append((Span(progress=progress, started=started - context.began), calls))
    if turn.waiting:
        turn.tell("Waiting for a slow source")
        return
    context.report(progress)
    turn.outcome = {"steps": {step: progress}, "problems": {step: problems or None}}


class Node(Protocol):
    def __call__(self, state: TripState, *, runtime: Runtime[Context]) -> Awaitable[Update]: ...


def reported(name: str, step: Callable[[TripState, Turn], Awaitable[Update]]) -> Node:
    async def node(state: TripState, *, runtime: Runtime[Context]) -> Update:
        with taking_turn(name, runtime.context) as turn:
            update = await step(state, turn)
        return update | turn.outcome

    return node

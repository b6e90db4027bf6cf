"""What the graph reports while it runs."""

from datetime import datetime
from typing import Literal

from planner.trip.trace import Call
from planner.trip.value import Value

StepState = Literal["waiting", "working", "done", "fell back", "failed"]


class Progress(Value):
    step: str  # a node of the graph
    state: StepState
    detail: str = ""  # what it is doing, what it found or what went wrong
    seconds: float | None = None  # once it has ended
    source: str = ""


class Step(Value):
    """A node of the graph."""

    name: str
    title: str
    specialist: bool
    leads_to: tuple[str, ...]


class Span(Value):
    """One step's part in a run."""

    progress: Progress
    started: float  # seconds after the run began
    calls: tuple[Call, ...] = ()


class Run(Value):
    began: datetime
    spans: tuple[Span, ...]

"""What a specialist is, and what it is given."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from planner.agents.desk import Desk
from planner.trip.journey import Stay
from planner.trip.location import Location
from planner.trip.request import Request
from planner.trip.section import Section
from planner.trip.source import Source
from planner.trip.trip import Trip
from planner.trip.value import Value

Part = TypeVar("Part", bound=Value)


class Task(Value):
    request: Request  # with only the fields that the specialist reads
    stays: tuple[Stay, ...]

    @property
    def towns(self) -> tuple[Location, ...]:
        return tuple(stay.town for stay in self.stays)


@dataclass(frozen=True)
class Found(Generic[Part]):
    part: Part
    summary: str
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class Specialist(Generic[Part]):
    """`find` runs once on what is at hand, for a first plan, and again when a model or the network can add to it."""

    name: str
    title: str
    part: type[Part]
    reads: frozenset[str]  # fields of the request; it runs again only when these, the towns or the dates change
    find: Callable[[Task, Desk], Awaitable[Found[Part]]]
    present: Callable[[Part, Trip], Section]
    dated: bool = True  # False when the dates make no difference to it
    uses_model: bool = False
    follow: Callable[[Part, Trip], Part] | None = None  # adds what can be known only once the days are planned

    def task(self, request: Request, stays: tuple[Stay, ...]) -> Task:
        needed = {name: getattr(request, name) for name in (*self.reads, "destinations", "start", "end")}
        return Task(request=Request(**needed), stays=stays)

    def depends_on(self, task: Task) -> object:
        fields = {name: getattr(task.request, name) for name in sorted(self.reads)}
        return fields, task.stays if self.dated else task.towns

"""What a specialist is, and what it is given."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from planner.agents.desk import Desk
from planner.services.http import Service
from planner.trip.journey import Stay
from planner.trip.location import Location
from planner.trip.request import Request
from planner.trip.section import Card, Section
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
    recommended: tuple[Card, ...] = ()  # by its agent, in Thorough mode


@dataclass(frozen=True)
class Option:
    """Something that a tool found. The model reads its card, and picks it by the card's title."""

    card: Card
    stay: int
    item: Any = None  # what the specialist needs in order to use it
    reason: str = ""  # the model's, once it is picked


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    search: Callable[[int, str], Awaitable[Sequence[Option]]]  # given the index of a stay, and the model's words
    needs: Service | None = None  # it is offered only online, and with a key for this


@dataclass(frozen=True)
class Advisor(Generic[Part]):
    """How a specialist works as an agent in Thorough mode. The loop and its checks are shared."""

    goal: str
    tools: Callable[[Part, Task, Desk], Sequence[Tool]]
    apply: Callable[[Part, Sequence[Option], Task], Part] | None = None  # without it, picks are only shown
    takes_ideas: bool = False  # a name that no tool found is shown as unverified; otherwise it is dropped


@dataclass(frozen=True)
class Specialist(Generic[Part]):
    """`find` runs once on what is at hand, for a first plan, and again as a model or the network adds to it."""

    name: str
    title: str
    part: type[Part]
    reads: frozenset[str]  # fields of the request; it runs again only when these, the towns or the dates change
    find: Callable[[Task, Desk], Awaitable[Found[Part]]]
    present: Callable[[Part, Trip], Section]
    dated: bool = True  # False when the dates make no difference to it
    uses_model: bool = False
    advisor: Advisor[Part] | None = None
    follow: Callable[[Part, Trip], Part] | None = None  # adds what can be known only once the days are planned

    def task(self, request: Request, stays: tuple[Stay, ...]) -> Task:
        needed = {name: getattr(request, name) for name in (*self.reads, "destinations", "start", "end")}
        return Task(request=Request(**needed), stays=stays)

    def depends_on(self, task: Task) -> object:
        fields = {name: getattr(task.request, name) for name in sorted(self.reads)}
        return fields, task.stays if self.dated else task.towns

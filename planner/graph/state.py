"""The state of a trip's checkpoint thread."""

import hashlib
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel
from pydantic_core import to_json

from planner.agents.roster import SPECIALISTS
from planner.agents.specialist import Specialist
from planner.schedule.arrangement import Arrangement, Choices, Thrift
from planner.trip.cost import Cost
from planner.trip.errors import Question
from planner.trip.journey import Hop, Stay
from planner.trip.location import Location
from planner.trip.money import Rates
from planner.trip.notebook import Notebook
from planner.trip.parts import Bed, Parts
from planner.trip.plan import Plan
from planner.trip.progress import Progress
from planner.trip.request import Form, Request
from planner.trip.section import Card
from planner.trip.trip import Prose
from planner.trip.value import Value

Item = TypeVar("Item")
Update = dict[str, Any]


def by_step(old: dict[str, Item], new: dict[str, Item | None]) -> dict[str, Item]:
    """Each step owns one entry, and None removes it."""
    return {step: item for step, item in {**old, **new}.items() if item is not None}


def fingerprint(*values: object) -> str:
    return hashlib.blake2b(to_json(values), digest_size=12).hexdigest()


class Finding(Value):
    part: dict[str, Any] | None  # plain data, validated by its specialist's type on use; None when it failed
    basis: str  # a fingerprint of the input
    patient: bool = False  # slow sources have had their turn
    waiting: bool = False  # for some that were still under way
    recommended: tuple[Card, ...] = ()  # by the specialist's agent

    def part_of(self, specialist: Specialist[Any]) -> Value:
        """Validated once, as nearly every step reads it."""
        if specialist.part not in self._validated:
            self._validated[specialist.part] = specialist.part.model_validate(self.part)
        return self._validated[specialist.part]

    @cached_property
    def _validated(self) -> dict[type[Value], Value]:
        return {}


class TripState(BaseModel):
    text: str = ""
    form: Form = Form()
    answers: dict[str, str] = {}
    hints: Form | None = None  # the model's reading, once it has been asked
    question: Question | None = None
    request: Request | None = None
    stays: tuple[Stay, ...] = ()
    rates: Rates | None = None
    rates_due: bool = True  # only a new trip or a refresh takes the day's rates, so that totals never drift
    refreshing: datetime | None = None  # since when; services are asked again for answers saved before it
    looked_up: tuple[Location, ...] = ()  # towns that the gazetteer lacks

    findings: Annotated[dict[str, Finding], by_step] = {}
    problems: Annotated[dict[str, tuple[str, ...]], by_step] = {}
    steps: Annotated[dict[str, Progress], by_step] = {}

    choices: Choices = Choices()
    thrift: Thrift | None = None
    thrift_stands: bool = False  # choosing it again for a lower budget made the trip dearer
    margin: Decimal = Decimal(0)  # what the plan cost beyond the estimate that chose the thrift
    squeezes: int = 0
    hops: tuple[Hop, ...] = ()
    beds: tuple[Bed, ...] = ()
    plan: Plan | None = None
    plan_basis: str = ""  # fingerprints: of all that the days were planned from,
    picks_basis: str = ""  # and of what would call for choosing the sights afresh
    cost: Cost | None = None
    prose: Prose = Prose()
    notebook: Notebook = Notebook()

    planned: bool = False  # the days and the cost answer the request as it now stands
    patient: bool = False  # the first plan is out, and slow sources are having their turn
    finished: bool = False
    revision: int = 0
    last_change: str = ""

    def basis(self, specialist: Specialist[Any]) -> str:
        assert self.request
        return fingerprint(specialist.depends_on(specialist.task(self.request, self.stays)))

    def finding(self, specialist: Specialist[Any]) -> Finding | None:
        """None too when it answers an earlier request."""
        finding = self.findings.get(specialist.name)
        return finding if finding and self.request and finding.basis == self.basis(specialist) else None

    def parts(self) -> Parts:
        found = ((specialist, self.finding(specialist)) for specialist in SPECIALISTS)
        return Parts(**{s.name: f.part_of(s) for s, f in found if f and f.part is not None})

    def arrangement(self) -> Arrangement:
        assert self.request and self.rates
        days = self.plan.days if self.plan else ()
        return Arrangement(self.request, self.stays, self.parts(), self.choices, self.rates, days)

    def updated(self, update: Update) -> "TripState":
        """As the graph would leave it after a node returned `update`."""
        reduced = {name: by_step(getattr(self, name), update[name]) for name in REDUCED if name in update}
        return self.model_copy(update=update | reduced)

    def replacing(self, current: "TripState") -> Update:
        """The update that turns `current` into this state."""
        return dict(self) | {name: dict.fromkeys(getattr(current, name)) | getattr(self, name) for name in REDUCED}


REDUCED = ("findings", "problems", "steps")

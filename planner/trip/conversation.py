"""The conversation beside a trip."""

from typing import Literal, Self

from pydantic import Field, FiniteFloat, model_validator

from planner.trip.source import Link, Source
from planner.trip.trip import Trip
from planner.trip.value import Value

Agent = Literal["flight", "hotel", "itinerary", "guide", "researcher", "chart"]
ChartKind = Literal["bar", "line"]

AGENT_TITLES: dict[Agent, str] = {
    "flight": "Flight assistant",
    "hotel": "Hotel assistant",
    "itinerary": "Itinerary assistant",
    "guide": "Guide",
    "researcher": "Researcher",
    "chart": "Chart maker",
}
MAX_MESSAGE = 2000  # characters
SUGGESTED = ("Cheaper hotels", "More adventure", "Cut costs by 20%", "Upgrade", "Chart what we spend each day")


class Series(Value):
    name: str
    values: tuple[FiniteFloat, ...]
    source: Source


class Figures(Value):
    """Numbers gathered by code. Nothing else is ever plotted."""

    title: str
    unit: str
    labels: tuple[str, ...] = Field(min_length=1)
    series: tuple[Series, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_a_value_for_each_label(self) -> Self:
        if any(len(series.values) != len(self.labels) for series in self.series):
            raise ValueError("each series needs one value for each label")
        return self


class Chart(Value):
    kind: ChartKind
    figures: Figures


class Message(Value):
    speaker: Agent | Literal["traveller"]
    text: str
    handed_by: Agent | None = None
    sources: tuple[Source, ...] = ()
    links: tuple[Link, ...] = ()
    chart: Chart | None = None
    file: str = ""  # an export that was written
    choices: tuple[str, ...] = ()  # messages that would answer it
    versions: tuple[str, ...] = ()  # of the trip, when it reports a change
    quotes: bool = False  # after its first line, it holds prose from a guide or the web

    @property
    def footnotes(self) -> list[str]:
        sources = [f"Source: {'; '.join(source.label for source in self.sources)}"] if self.sources else []
        return [*(f"{link.title}: {link.url}" for link in self.links), *sources]


class Conversation(Value):
    messages: tuple[Message, ...] = ()


class Speaking(Value):
    """An assistant has taken the message up."""

    agent: Agent
    handed_by: Agent | None = None


class Saying(Value):
    """More of the reply, to be added to what came before it."""

    text: str


class Reply(Value):
    agent: Agent  # who spoke last
    messages: tuple[Message, ...]  # one for each assistant that spoke
    trip: Trip

    @property
    def reply(self) -> str:
        return "\n".join(line for message in self.messages for line in (message.text, *message.footnotes))

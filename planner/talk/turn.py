"""What the assistants work with while they answer one message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Protocol

from planner.guides.library import Library
from planner.services.http import Web
from planner.services.models.chat import Model
from planner.talk.measures import METRIC, Measures
from planner.talk.memory import Memory, Pending
from planner.trip.change import Change
from planner.trip.conversation import Agent, Chart, Figures, Message, Saying, Speaking
from planner.trip.place import Place
from planner.trip.request import Form, Request
from planner.trip.source import Link, Source, web_links
from planner.trip.trip import Trip


class Keeper(Protocol):
    """Keeps one trip. It is the assistants' only way to change anything."""

    version: str  # of the trip, once this message has changed it

    @property
    def remembered(self) -> Form: ...

    def remember(self, form: Form) -> None: ...

    async def change(self, *changes: Change) -> Trip: ...

    async def answer(self, reply: str) -> Trip: ...

    async def undo(self) -> Trip: ...

    async def redo(self) -> Trip: ...

    async def places(self, trip: Trip) -> list[list[Place]]:
        """All that the guides know, for each stay."""

    async def export(self, suffix: str) -> Path: ...


@dataclass(frozen=True)
class Answer:
    text: str
    sources: Sequence[Source | None] = ()
    links: Sequence[Link] = ()
    chart: Chart | None = None
    file: str = ""
    pending: Pending | None = None
    quotes: bool = False


@dataclass
class Turn:
    message: str
    trip: Trip
    keeper: Keeper
    library: Library
    today: date
    listen: Callable[[Speaking | Saying], None]
    model: Model | None
    web: Web
    is_first: bool = False  # the message has just begun the trip
    memory: Memory = field(default_factory=Memory)
    places: list[list[Place]] = field(default_factory=list)
    figures: Figures | None = None  # from the researcher, for the chart maker
    pending: Pending | None = None
    measures: Measures = METRIC
    replies: list[Message] = field(default_factory=list)

    @property
    def request(self) -> Request:
        assert self.trip.request
        return self.trip.request

    async def see(self, trip: Trip) -> None:
        if trip.stays != self.trip.stays or not self.places:
            self.places = await self.keeper.places(trip)
        self.trip = trip

    async def change(self, *changes: Change) -> str:
        """What really changed, in the words of the code that changed it."""
        before = self.keeper.version
        trip = await self.keeper.change(*changes)
        if self.keeper.version != before:
            self.replies[-1] = self.replies[-1].but(versions=(self.keeper.version,))
        await self.see(trip)
        return trip.last_change

    async def take_back(self) -> None:
        """All that this message has changed."""
        if self.keeper.version:
            await self.see(await self.keeper.undo())
            self.replies = [reply.but(versions=()) for reply in self.replies]

    def take_up(self, agent: Agent) -> None:
        previous = self.memory.active
        if agent != previous or not self.replies:
            handed_by = previous if previous != agent else None
            self.memory = self.memory.but(active=agent)
            self.replies.append(Message(speaker=agent, text="", handed_by=handed_by))
            self.listen(Speaking(agent=agent, handed_by=handed_by))

    def say(self, answer: Answer, *, after: str = "\n") -> None:
        reply = self.replies[-1]
        more = (after if reply.text else "") + answer.text
        self.pending = answer.pending or self.pending
        self.replies[-1] = reply.but(
            text=reply.text + more,
            sources=tuple(dict.fromkeys((*reply.sources, *filter(None, answer.sources)))),
            links=tuple(dict.fromkeys((*reply.links, *web_links(answer.links)))),
            chart=answer.chart or reply.chart,
            file=answer.file or reply.file,
            choices=(answer.pending.choices or _yes_or_no(answer.pending)) if answer.pending else reply.choices,
            quotes=answer.quotes or reply.quotes,
        )
        self.listen(Saying(text=more))

    @property
    def spoken(self) -> tuple[Message, ...]:
        """An assistant that only handed the message on has said nothing."""
        return tuple(reply for reply in self.replies if reply.text)

    @property
    def exchange(self) -> tuple[Message, ...]:
        return (Message(speaker="traveller", text=self.message), *self.spoken)

    def remembered(self) -> Memory:
        return self.memory.with_messages(self.exchange).but(pending=self.pending)


def _yes_or_no(pending: Pending) -> tuple[str, ...]:
    return () if pending.blank else ("Yes", "No")

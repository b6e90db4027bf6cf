"""Talking to a trip."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from planner.app.sharing import export_trip
from planner.app.waybook import Waybook
from planner.export.formats import file_name
from planner.store.access import Access
from planner.store.errors import explained
from planner.talk.measures import IMPERIAL, METRIC
from planner.talk.thread import Talks
from planner.talk.turn import Turn
from planner.trip.change import Change
from planner.trip.conversation import MAX_MESSAGE, Conversation, Reply, Saying, Speaking
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.progress import Progress
from planner.trip.request import Form
from planner.trip.source import web_links
from planner.trip.trip import Trip

Listener = Callable[[Speaking | Saying | Progress | Trip], None]

EXPORTS = "exports"

_talks = lru_cache(maxsize=1)(Talks)


async def talk(
    app: Waybook, id: str | None, message: str, listen: Listener | None = None, *, wait: bool = True, units: str = ""
) -> Reply:
    """With no id, the message begins a trip. Cancelling stops the reply; what it had changed stays in the history.

    After a change, slow sources have their turn once the reply is out. Without `wait`, that is left for `resume`.
    `units` stands in for the preference, for a caller that knows what the system uses.
    """
    listen, message = listen or (lambda _: None), message.strip()
    if not message:
        raise Refusal("The message is empty.")
    if len(message) > MAX_MESSAGE:
        raise Refusal(f"The message has {len(message):,} characters; the limit is {MAX_MESSAGE:,}.")
    is_first = id is None
    id = (await app.plan(message, listen=listen)).id if id is None else id
    with explained(app.folder):
        await app.store.thread(id)
        # Its own lock: the trip's is taken by each change that the turn makes.
        async with Access(app.folder / "locks" / f"{id}-talk").urgently(), app.context() as context:
            trip = await app.trip(id)
            trip = trip if trip.days else await app.resume(id, listen)
            kit, keeper = context.kit, _Keeper(app, id, listen)
            turn = Turn(message, trip, keeper, app.library, context.today, listen, kit.model, kit.web, is_first)
            turn.measures = IMPERIAL if (units or app.preferences.units) == "imperial" else METRIC
            await _talks(app.store.saver).run(turn)
    has_changed = any(each.versions for each in turn.spoken)
    trip = await app.resume(id, listen) if wait and has_changed else turn.trip
    return Reply(agent=turn.memory.active or "guide", messages=turn.spoken, trip=trip)


async def conversation(app: Waybook, id: str) -> Conversation:
    with explained(app.folder):
        await app.store.thread(id)
        return await _talks(app.store.saver).conversation(id)


async def saved_conversation(app: Waybook, id: str) -> dict[str, Any] | None:
    said = _portable(await conversation(app, id))
    return said.model_dump(mode="json", exclude_defaults=True) if said.messages else None


async def restore_conversation(app: Waybook, id: str, data: dict[str, Any]) -> None:
    """Into a trip that has no conversation yet."""
    try:
        said = _portable(Conversation.model_validate(data))
    except ValueError:
        raise Refusal("The conversation in this file is damaged.") from None
    with explained(app.folder):
        await _talks(app.store.saver).restore(id, said)


def _portable(said: Conversation) -> Conversation:
    """Without what holds only on the computer where it was said."""
    messages = (each.but(file="", versions=(), choices=(), links=web_links(each.links)) for each in said.messages)
    return Conversation(messages=tuple(each for each in messages if each.text.strip()))


@dataclass
class _Keeper:
    """For one message, whose changes are all one step of undo."""

    app: Waybook
    id: str
    listen: Listener
    version: str = ""

    @property
    def remembered(self) -> Form:
        return self.app.preferences.remembered

    def remember(self, form: Form) -> None:
        self.app.save_preferences(self.app.preferences.but(remembered=form))

    async def change(self, *changes: Change) -> Trip:
        before = await self._newest_version()
        trip = await self.app.change(self.id, *changes, listen=self.listen, wait=False, joining=self.version)
        if (after := await self._newest_version()) != before:
            self.version = after
        return self._shown(trip)

    async def answer(self, reply: str) -> Trip:
        return self._shown(await self.app.answer(self.id, reply, self.listen))

    async def undo(self) -> Trip:
        self.version = ""
        return self._shown(await self.app.undo(self.id))

    async def redo(self) -> Trip:
        return self._shown(await self.app.redo(self.id))

    async def _newest_version(self) -> str:
        """A version's number is used again after an undo, so its time tells it apart."""
        with explained(self.app.folder):
            return "".join(each.made for each in (await self.app.store.index.versions(self.id))[-1:])

    async def places(self, trip: Trip) -> list[list[Place]]:
        return [await asyncio.to_thread(self.app.library.search, stay.town, "") for stay in trip.stays]

    async def export(self, suffix: str) -> Path:
        """Into the data folder, and never over an earlier export."""
        folder, name = self.app.folder / EXPORTS, Path(file_name((await self.app.trip(self.id)).title, suffix))
        folder.mkdir(mode=0o700, exist_ok=True)
        names = (name.with_stem(f"{name.stem} {number}") if number > 1 else name for number in count(1))
        file = next(folder / each for each in names if not (folder / each).exists())
        await export_trip(self.app, self.id, file)
        return file

    def _shown(self, trip: Trip) -> Trip:
        self.listen(trip)
        return trip

"""The open trip's conversation, and the message that is being answered. The pane only watches it."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from desktop.desk import Desk
from desktop.engine import on_this_loop
from desktop.tasks import Latest, explain
from desktop.wording import is_imperial
from planner.trip.conversation import Conversation, Message, Reply, Saying, Speaking
from planner.trip.request import Form
from planner.trip.trip import Trip

if TYPE_CHECKING:
    from planner.app.talking import Listener
    from planner.app.waybook import Waybook


async def _history(app: Waybook, id: str) -> Conversation:
    from planner.app.talking import conversation  # here, so that it loads on the planner's thread

    return await conversation(app, id)


async def _talk(app: Waybook, id: str, text: str, listen: Listener, units: str) -> Reply:
    from planner.app.talking import talk

    return await talk(app, id, text, listen, wait=False, units=units)


async def _outcome(app: Waybook, id: str) -> tuple[Trip, Form]:
    return await app.trip(id), app.preferences.remembered


class Talker(QObject):
    changed = Signal()  # the messages, or whether one is being answered
    heard = Signal(object)  # `Speaking` or `Saying`
    refused = Signal(str, str)  # what was typed, and why it got no answer

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._trip_id: str | None = None
        self._loading = Latest(desk.tasks)
        self._answering: asyncio.Task[object] | None = None
        self.messages: tuple[Message, ...] = ()
        desk.trip_changed.connect(self._follow_trip)
        self._follow_trip()

    @property
    def is_busy(self) -> bool:
        return self._answering is not None

    def send(self, text: str) -> None:
        if self._trip_id and text.strip() and not self.is_busy:
            self._loading.cancel()
            self.messages += (Message(speaker="traveller", text=text.strip()),)
            self._answering = self._desk.tasks.start(self._answer(self._trip_id, text))
            self._answering.add_done_callback(self._ended)
            self.changed.emit()

    def stop(self) -> None:
        if self._answering:
            self._answering.cancel()

    async def _answer(self, id: str, text: str) -> None:
        def hear(news: object) -> None:
            if isinstance(news, Speaking | Saying) and id == self._trip_id:
                self.heard.emit(news)

        desk, listen = self._desk, on_this_loop(hear)
        units = "imperial" if is_imperial(desk.preferences.units) else "metric"
        try:
            reply = await desk.engine.run(lambda app: _talk(app, id, text, listen, units))
        except Exception as error:
            self.refused.emit(text, explain(error))
            return
        finally:  # also when it was stopped, as a change may have been made by then
            trip, remembered = await desk.engine.run(lambda app: _outcome(app, id))
            desk.preferences = desk.preferences.but(remembered=remembered)
            desk.take(trip)
            await self._load()
        if trip.status == "unfinished" and id == desk.trip_id and any(message.versions for message in reply.messages):
            desk.resume()

    def _ended(self, _: object) -> None:
        self._answering = None
        self.changed.emit()

    def _follow_trip(self) -> None:
        if self._trip_id != self._desk.trip_id:
            self._trip_id, self.messages = self._desk.trip_id, ()
            self.changed.emit()
            self._loading.start(self._load())

    async def _load(self) -> None:
        if id := self._trip_id:
            messages = (await self._desk.engine.run(lambda app: _history(app, id))).messages
            if id == self._trip_id:
                self.messages = messages
                self.changed.emit()

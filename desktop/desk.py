"""What is on the traveller's desk: the saved trips, the open one, and their edits. Views only watch it."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from desktop.engine import Engine
from desktop.later import asyncio
from desktop.runs import Planning, Runs
from desktop.tasks import Latest, Tasks
from desktop.widgets.toast import SHOWN_MS, Message

if TYPE_CHECKING:  # the planner loads after the window has painted
    from desktop.runs import LongJob
    from planner.app.waybook import Waybook
    from planner.trip.change import Change
    from planner.trip.preferences import Preferences
    from planner.trip.progress import Step
    from planner.trip.trip import Trip, TripSummary

WARM_SECONDS = 300  # well within the time for which Ollama keeps a model loaded


class Desk(QObject):
    trips_changed = Signal()
    trip_changed = Signal()
    planning_changed = Signal()
    preferences_changed = Signal()
    request_accepted = Signal()
    request_refused = Signal(str, str)  # what was typed, and why it cannot be planned
    said = Signal(Message)
    damage_found = Signal()

    preferences: Preferences  # these two are set by `open`
    steps: tuple[Step, ...]

    def __init__(self) -> None:
        super().__init__()
        self.engine = Engine(self.damage_found.emit)
        self.tasks = Tasks(self.complain)
        self.ready = False
        self.trips: list[TripSummary] = []
        self.trip: Trip | None = None
        self.keys_in_memory: set[str] = set()  # of the services whose key no keyring took
        self._runs = Runs(self)
        self._doomed: set[str] = set()  # deleted, unless the traveller undoes it
        self._opening, self._listing = Latest(self.tasks), Latest(self.tasks)
        self._warm_until = 0.0

    async def open(self) -> None:
        async def facts(app: Waybook) -> tuple[Preferences, tuple[Step, ...], list[str]]:
            return app.preferences, app.steps, app.notices

        self.preferences, self.steps, notices = await self.engine.run(facts)
        self.ready = True
        self.preferences_changed.emit()
        await self.list_trips()
        if notices:
            self.complain(" ".join(notices))

    async def reopen(self, meanwhile: Callable[[], object]) -> None:
        """Put everything down while the stored trips are replaced. `open` takes them up again."""
        self.close_trip()
        await self.tasks.stop_others()
        self._doomed.clear()
        await self.engine.reopen(meanwhile)

    async def close(self) -> None:
        await self.tasks.stop_others()
        for id in list(self._doomed):
            with suppress(Exception):  # the trip stays, which is the safe way to fail
                await self._destroy(id)
        await self.engine.close()

    @property
    def trip_id(self) -> str | None:
        return self.trip.id if self.trip else None

    @property
    def planning(self) -> Planning | None:
        """The open trip's run or, on the first screen, that of a request still being read."""
        return self._runs.current

    def complain(self, problem: str) -> None:
        self.said.emit(Message(problem, problem=True))

    def save_preferences(self, preferences: Preferences) -> None:
        async def save(app: Waybook) -> None:
            app.save_preferences(preferences)

        self.preferences, self._warm_until = preferences, 0
        self.preferences_changed.emit()
        self.tasks.start(self.engine.run(save))

    def warm_up_model(self) -> None:
        if self.ready and time.monotonic() > self._warm_until:
            from planner.services.models.catalogue import warm_up

            self._warm_until = time.monotonic() + WARM_SECONDS
            self.tasks.start(self.engine.run(lambda app: warm_up(app.preferences.model)))

    def open_trip(self, id: str) -> None:
        async def load() -> None:
            self.show(await self.engine.run(lambda app: app.trip(id)))

        self._opening.start(load())

    def close_trip(self) -> None:
        self._opening.cancel()
        self.show(None)

    def plan(self, text: str) -> None:
        self._runs.begin(Planning(text, None), lambda app, listen: app.plan(text, listen=listen))

    def answer(self, reply: str) -> None:
        id = self._open().id
        self.replan(lambda app, listen: app.answer(id, reply, listen))

    def resume(self) -> None:
        id = self._open().id
        self.replan(lambda app, listen: app.resume(id, listen))

    def retry(self, step: str) -> None:
        id = self._open().id
        self.replan(lambda app, listen: app.retry(id, step, listen))

    def refresh(self) -> None:
        id = self._open().id
        self.replan(lambda app, listen: app.retry(id, listen=listen), report=True)

    def replan_with(self, *changes: Change, failed: Callable[[Exception], object] | None = None) -> None:
        """For changes that send the specialists out again, such as new dates or another hotel."""
        id = self._open().id
        self.replan(lambda app, listen: app.change(id, *changes, overrule=True, listen=listen), failed, report=True)

    def replan(self, job: LongJob, failed: Callable[[Exception], object] | None = None, report: bool = False) -> None:
        """Run the graph on the open trip, in place of any run that it has."""
        trip = self._open()
        self.stop()
        self._runs.begin(Planning(trip.text, trip, {step.step: step for step in trip.steps}), job, failed, report)

    def stop(self) -> None:
        if (planning := self.planning) and planning.task:
            planning.task.cancel()

    def change(self, *changes: Change, report: bool = True) -> None:
        """The traveller has the last word, so a conflict shows on its stop instead of undoing the change."""
        self._edit(lambda app, id: app.change(id, *changes, overrule=True), report, undoable=True)

    def undo(self) -> None:
        self._edit(lambda app, id: app.undo(id))

    def redo(self) -> None:
        self._edit(lambda app, id: app.redo(id))

    def restore(self, version: str) -> None:
        self._edit(lambda app, id: app.restore(id, version), undoable=True)

    def rename(self, title: str) -> None:
        self._edit(lambda app, id: app.rename(id, title), report=False)

    def duplicate(self) -> None:
        async def copy(id: str) -> None:
            self.show(await self.engine.run(lambda app: app.duplicate(id)))
            await self.list_trips()

        self.tasks.start(copy(self._open().id))

    def delete(self) -> None:
        trip = self._open()

        async def when_too_late_to_undo() -> None:
            await asyncio.sleep(SHOWN_MS / 1000 + 1)
            await self._destroy(trip.id)

        def undo() -> None:
            countdown.cancel()
            self._doomed.discard(trip.id)
            self.list_trips_soon()
            self.open_trip(trip.id)

        self.stop()
        self._doomed.add(trip.id)
        countdown = self.tasks.start(when_too_late_to_undo())
        self.close_trip()
        self.list_trips_soon()
        self.said.emit(Message(f"Deleted “{trip.title}”.", offer="Undo", accept=undo))

    def show(self, trip: Trip | None) -> None:
        self.trip = trip
        self._runs.drop_snapshot()
        self.trip_changed.emit()
        self.planning_changed.emit()

    def take(self, trip: Trip, report: bool = False, undoable: bool = False) -> None:
        """A trip that was changed: it is shown if it is the open one, and the list follows."""

        def undo() -> None:
            if self.trip_id == trip.id:
                self.undo()

        if trip.id == self.trip_id:
            self.show(trip)
            if report and trip.last_change:
                offer = "Undo" if undoable and trip.can_undo else ""
                self.said.emit(Message(trip.last_change, offer=offer, accept=undo))
        self.list_trips_soon()

    async def list_trips(self) -> None:
        trips = await self.engine.run(lambda app: app.trips())
        self.trips = [trip for trip in trips if trip.id not in self._doomed]
        self.trips_changed.emit()

    def list_trips_soon(self) -> None:
        self._listing.start(self.list_trips())

    def _open(self) -> Trip:
        assert self.trip, "needs an open trip"
        return self.trip

    def _edit(
        self, job: Callable[[Waybook, str], Awaitable[Trip]], report: bool = True, undoable: bool = False
    ) -> None:
        async def edit(id: str) -> None:
            self.take(await self.engine.run(lambda app: job(app, id)), report, undoable)

        self.tasks.start(edit(self._open().id))

    async def _destroy(self, id: str) -> None:
        await self.engine.run(lambda app: app.delete(id))
        self._doomed.discard(id)

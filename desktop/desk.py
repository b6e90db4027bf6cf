"""What is on the traveller's desk: the saved trips, the open one, and the work under way. Views only watch it."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.engine import Engine, on_this_loop, when_idle
from desktop.tasks import Latest, Tasks, explain
from desktop.widgets.toast import SHOWN_MS, Message

if TYPE_CHECKING:  # the planner loads after the window has painted
    from planner.app.waybook import Listener, Waybook
    from planner.trip.change import Change
    from planner.trip.preferences import Preferences
    from planner.trip.progress import Progress, Step
    from planner.trip.trip import Trip, TripSummary

    LongJob = Callable[[Waybook, Listener], Awaitable[Trip]]

SNAPSHOT_MS = 40  # a run sends a snapshot after each step, often faster than they are worth painting
PROGRESS_MS = 16  # a long tour reports hundreds of times a second
LONGEST_DRAWING_SECONDS = 0.3
WARM_SECONDS = 300  # well within the time for which Ollama keeps a model loaded


@dataclass(eq=False)
class Planning:
    """A run of the graph. A trip has at most one."""

    text: str
    trip: Trip | None  # None until a new request has been read
    progress: dict[str, Progress] = field(default_factory=dict)
    task: asyncio.Task[object] | None = None

    @property
    def doing(self) -> str:
        working = (step.detail for step in self.progress.values() if step.state == "working" and step.detail)
        return next(working, "")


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
        self._plannings: list[Planning] = []
        self._doomed: set[str] = set()  # deleted, unless the traveller undoes it
        self._opening, self._listing = Latest(self.tasks), Latest(self.tasks)
        self._warm_until = 0.0
        self._snapshots = QTimer(self, singleShot=True, interval=SNAPSHOT_MS)
        self._snapshots.timeout.connect(self.trip_changed)
        self._progress = QTimer(self, singleShot=True, interval=PROGRESS_MS)
        self._progress.timeout.connect(self.planning_changed)

    async def open(self) -> None:
        async def facts(app: Waybook) -> tuple[Preferences, tuple[Step, ...], list[str]]:
            return app.preferences, app.steps, app.notices

        self.preferences, self.steps, notices = await self.engine.run(facts)
        self.ready = True
        self.preferences_changed.emit()
        await self._list_trips()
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
        return next((run for run in self._plannings if (run.trip.id if run.trip else None) == self.trip_id), None)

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
            self._show(await self.engine.run(lambda app: app.trip(id)))

        self._opening.start(load())

    def close_trip(self) -> None:
        self._opening.cancel()
        self._show(None)

    def plan(self, text: str) -> None:
        self._begin(Planning(text, None), lambda app, listen: app.plan(text, listen=listen))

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
        self._begin(Planning(trip.text, trip, {step.step: step for step in trip.steps}), job, failed, report)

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
            self._show(await self.engine.run(lambda app: app.duplicate(id)))
            await self._list_trips()

        self.tasks.start(copy(self._open().id))

    def delete(self) -> None:
        trip = self._open()

        async def when_too_late_to_undo() -> None:
            await asyncio.sleep(SHOWN_MS / 1000 + 1)
            await self._destroy(trip.id)

        def undo() -> None:
            countdown.cancel()
            self._doomed.discard(trip.id)
            self._listing.start(self._list_trips())
            self.open_trip(trip.id)

        self.stop()
        self._doomed.add(trip.id)
        countdown = self.tasks.start(when_too_late_to_undo())
        self.close_trip()
        self._listing.start(self._list_trips())
        self.said.emit(Message(f"Deleted “{trip.title}”.", offer="Undo", accept=undo))

    def take(self, trip: Trip) -> None:
        """For a trip that was changed by something that reports the change itself."""
        self._take(trip, report=False, undoable=False)

    def _open(self) -> Trip:
        assert self.trip, "needs an open trip"
        return self.trip

    def _show(self, trip: Trip | None) -> None:
        self.trip = trip
        self._snapshots.stop()
        self.trip_changed.emit()
        self.planning_changed.emit()

    def _edit(
        self, job: Callable[[Waybook, str], Awaitable[Trip]], report: bool = True, undoable: bool = False
    ) -> None:
        async def edit(id: str) -> None:
            self._take(await self.engine.run(lambda app: job(app, id)), report, undoable)

        self.tasks.start(edit(self._open().id))

    def _take(self, trip: Trip, report: bool, undoable: bool) -> None:
        def undo() -> None:
            if self.trip_id == trip.id:
                self.undo()

        if trip.id == self.trip_id:
            self._show(trip)
            if report and trip.last_change:
                offer = "Undo" if undoable and trip.can_undo else ""
                self.said.emit(Message(trip.last_change, offer=offer, accept=undo))
        self._listing.start(self._list_trips())

    def _begin(
        self,
        planning: Planning,
        job: LongJob,
        failed: Callable[[Exception], object] | None = None,
        report: bool = False,
    ) -> None:
        async def run() -> None:
            listen, earlier = self._listener(planning), list(planning.progress.values())
            try:
                trip = await self.engine.run(lambda app: job(app, listen))
                self._hear(planning, trip)
                self._take(trip, report, undoable=True)
                self._own_up(planning, earlier, trip.last_change if report else "")
            except Exception as error:
                await self._recover(planning, error, failed)
            except asyncio.CancelledError:
                await self._list_trips()
                raise

        def ended(_: object) -> None:
            self._plannings.remove(planning)
            self.planning_changed.emit()

        self._plannings.insert(0, planning)
        planning.task = self.tasks.start(run())
        planning.task.add_done_callback(ended)
        self.planning_changed.emit()

    def _listener(self, planning: Planning) -> Listener:
        """The planner waits while a new screen is drawn: sharing the interpreter would only make that a stall."""
        hear = on_this_loop(lambda news: self._hear(planning, news))
        draw, shown = on_this_loop(self._draw_now), {bool(planning.trip.days)} if planning.trip else set()

        def listen(news: Progress | Trip) -> None:
            hear(news)
            if (days := getattr(news, "days", None)) is not None and bool(days) not in shown:
                shown.add(bool(days))
                draw(drawn := threading.Event())
                drawn.wait(LONGEST_DRAWING_SECONDS)

        return listen

    def _draw_now(self, drawn: threading.Event) -> None:
        if self._snapshots.isActive():
            self._snapshots.stop()
            self.trip_changed.emit()
        when_idle(drawn.set)

    def _own_up(self, planning: Planning, earlier: list[Progress], report: str) -> None:
        """A plan that looks whole may still have gone without its model, or a service."""
        ran = (step for step in planning.progress.values() if step not in earlier)
        troubles = [step.detail for step in ran if step.state in ("fell back", "failed")]
        if troubles and planning is self.planning:
            self.said.emit(Message(f"{report} {troubles[0]}".strip(), problem=True))

    def _hear(self, planning: Planning, news: Progress | Trip) -> None:
        from planner.trip.progress import Progress

        if isinstance(news, Progress):
            planning.progress[news.step] = news
            if not self._progress.isActive():
                self._progress.start()
            return
        first, planning.trip = planning.trip is None, news
        # The list knows a trip only by what was typed until its first plan is stored.
        if first or (news.days and any(trip.id == news.id and not trip.start for trip in self.trips)):
            self._listing.start(self._list_trips())
        if first:
            self.request_accepted.emit()
            if self.trip is None:
                self._show(news)
        elif self.trip and self.trip.id == news.id:
            # A snapshot does not know the trip's history.
            self.trip = news.but(can_undo=self.trip.can_undo, can_redo=self.trip.can_redo)
            if not self._snapshots.isActive():
                self._snapshots.start()

    async def _recover(
        self, planning: Planning, error: Exception, failed: Callable[[Exception], object] | None
    ) -> None:
        if self.ready:
            await self._list_trips()
        id = planning.trip.id if planning.trip else None
        if not any(trip.id == id for trip in self.trips):  # nothing is kept of a request that cannot be planned
            self.close_trip()
            self.request_refused.emit(planning.text, explain(error))
            return
        if id and id == self.trip_id:
            self.open_trip(id)  # its snapshots may have shown a change that was then taken back
        if failed:
            failed(error)
        else:
            self.complain(explain(error))

    async def _list_trips(self) -> None:
        trips = await self.engine.run(lambda app: app.trips())
        self.trips = [trip for trip in trips if trip.id not in self._doomed]
        self.trips_changed.emit()

    async def _destroy(self, id: str) -> None:
        await self.engine.run(lambda app: app.delete(id))
        self._doomed.discard(id)

"""Follows runs of the planning graph, and passes their progress and snapshots to the desk at a pace worth painting."""

from __future__ import annotations

import threading
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from desktop.engine import on_this_loop, when_idle
from desktop.later import asyncio
from desktop.tasks import explain
from desktop.widgets.toast import Message

if TYPE_CHECKING:  # the planner loads after the window has painted
    from desktop.desk import Desk
    from planner.app.waybook import Listener, Waybook
    from planner.trip.progress import Progress
    from planner.trip.trip import Trip

    LongJob = Callable[[Waybook, Listener], Awaitable[Trip]]

SNAPSHOT_MS = 40  # a run sends a snapshot after each step, often faster than they are worth painting
PROGRESS_MS = 16  # a long tour reports hundreds of times a second
LONGEST_DRAWING_SECONDS = 0.3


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


class Runs:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._plannings: list[Planning] = []
        self._snapshots = QTimer(desk, singleShot=True, interval=SNAPSHOT_MS)
        self._snapshots.timeout.connect(desk.trip_changed)
        self._progress = QTimer(desk, singleShot=True, interval=PROGRESS_MS)
        self._progress.timeout.connect(desk.planning_changed)

    @property
    def current(self) -> Planning | None:
        open_id = self._desk.trip_id
        return next((run for run in self._plannings if (run.trip.id if run.trip else None) == open_id), None)

    def drop_snapshot(self) -> None:
        """One that waits to be painted is out of date once the desk shows a trip."""
        self._snapshots.stop()

    def begin(
        self,
        planning: Planning,
        job: LongJob,
        failed: Callable[[Exception], object] | None = None,
        report: bool = False,
    ) -> None:
        async def run() -> None:
            listen, earlier = self._listener(planning), list(planning.progress.values())
            try:
                trip = await self._desk.engine.run(lambda app: job(app, listen))
                self._hear(planning, trip)
                self._desk.take(trip, report, undoable=True)
                self._own_up(planning, earlier, trip.last_change if report else "")
            except Exception as error:
                await self._recover(planning, error, failed)
            except asyncio.CancelledError:
                await self._desk.list_trips()
                raise

        def ended(_: object) -> None:
            self._plannings.remove(planning)
            self._desk.planning_changed.emit()

        self._plannings.insert(0, planning)
        planning.task = self._desk.tasks.start(run())
        planning.task.add_done_callback(ended)
        self._desk.planning_changed.emit()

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
            self._desk.trip_changed.emit()
        when_idle(drawn.set)

    def _own_up(self, planning: Planning, earlier: list[Progress], report: str) -> None:
        """A plan that looks whole may still have gone without its model, or a service."""
        ran = (step for step in planning.progress.values() if step not in earlier)
        troubles = [step.detail for step in ran if step.state in ("fell back", "failed")]
        if troubles and planning is self.current:
            self._desk.said.emit(Message(f"{report} {troubles[0]}".strip(), problem=True))

    def _hear(self, planning: Planning, news: Progress | Trip) -> None:
        from planner.trip.progress import Progress

        if isinstance(news, Progress):
            planning.progress[news.step] = news
            if not self._progress.isActive():
                self._progress.start()
            return
        first, planning.trip = planning.trip is None, news
        # The list knows a trip only by what was typed until its first plan is stored.
        if first or (news.days and any(trip.id == news.id and not trip.start for trip in self._desk.trips)):
            self._desk.list_trips_soon()
        if first:
            self._desk.request_accepted.emit()
            if self._desk.trip is None:
                self._desk.show(news)
        elif self._desk.trip and self._desk.trip.id == news.id:
            # A snapshot does not know the trip's history.
            self._desk.trip = news.but(can_undo=self._desk.trip.can_undo, can_redo=self._desk.trip.can_redo)
            if not self._snapshots.isActive():
                self._snapshots.start()

    async def _recover(
        self, planning: Planning, error: Exception, failed: Callable[[Exception], object] | None
    ) -> None:
        if self._desk.ready:
            await self._desk.list_trips()
        id = planning.trip.id if planning.trip else None
        if not any(trip.id == id for trip in self._desk.trips):  # nothing is kept of a request that cannot be planned
            self._desk.close_trip()
            self._desk.request_refused.emit(planning.text, explain(error))
            return
        if id and id == self._desk.trip_id:
            self._desk.open_trip(id)  # its snapshots may have shown a change that was then taken back
        if failed:
            failed(error)
        else:
            self._desk.complain(explain(error))

"""The one piece of work on the library that is under way, with its progress, and how it ended."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from desktop.desk import Desk
from desktop.engine import on_this_loop
from desktop.widgets.controls import Button, Text
from desktop.widgets.layout import MEDIUM, TIGHT, column, row
from desktop.widgets.panels import Panel
from planner.app.guides import OnProgress
from planner.guides.stored import Headway

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

    Job = Callable[[Waybook, OnProgress], Awaitable[str]]  # gives the sentence that says what it did

STEPS = 1000  # of the progress bar


class Work(Panel):
    changed = Signal()  # it began or ended

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._task: asyncio.Task[object] | None = None
        self._to_resume: Job | None = None
        self._status = Text()
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress with the guides")
        self._cancel, self._resume = Button("Cancel", self._stop), Button("Resume", self._go_on, glyph="play")
        words = column(self._status, self._bar, gap=TIGHT)
        super().__init__(row(words, self._cancel, self._resume, gap=MEDIUM, margin=MEDIUM, grow=words), "card")
        self.hide()

    @property
    def busy(self) -> bool:
        return self._task is not None

    def start(self, job: Job, resumable: bool = False) -> None:
        if self.busy:
            return
        self._to_resume = job if resumable else None
        self._task = self._desk.tasks.start(self._run(job), self._status.complain)
        self._task.add_done_callback(self._ended)
        self._show_headway(Headway(text="Starting…"))
        self._show_state()

    async def _run(self, job: Job) -> None:
        tell = on_this_loop(self._show_headway)
        self._status.say(await self._desk.engine.run(lambda app: job(app, tell)), "accent")
        self._to_resume = None

    def _stop(self) -> None:
        if self._task and not self._task.cancelling():
            self._task.cancel()

    def _go_on(self) -> None:
        if self._to_resume:
            self.start(self._to_resume, resumable=True)

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._task = None
        if task.cancelled():
            self._status.say("Cancelled. What was downloaded is kept." if self._to_resume else "Cancelled.", "muted")
        self._show_state()

    def _show_headway(self, headway: Headway) -> None:
        if self.busy:
            self._status.say(headway.text, "ink")
            self._bar.setMaximum(0 if headway.fraction is None else STEPS)
            self._bar.setValue(round(STEPS * (headway.fraction or 0)))

    def _show_state(self) -> None:
        self._bar.setVisible(self.busy)
        self._cancel.setVisible(self.busy)
        self._resume.setVisible(not self.busy and self._to_resume is not None)
        self.show()
        self.changed.emit()

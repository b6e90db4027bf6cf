"""Downloading a model through Ollama, with progress, cancel and resume."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.desk import Desk
from desktop.engine import on_this_loop
from desktop.tasks import Latest
from desktop.widgets.controls import Button, Field, Text
from desktop.widgets.layout import TIGHT, column, row
from desktop.wording import size_words
from planner.services.models.catalogue import RECOMMENDED, PullProgress, pull_model
from planner.trip.preferences import ModelChoice
from planner.trip.text import sentence_case

STEPS = 1000  # a progress bar cannot count as far as a model's bytes


class Download(QWidget):
    finished = Signal(str)

    def __init__(self, desk: Desk, server: Callable[[], ModelChoice]) -> None:
        super().__init__()
        self._desk, self._server = desk, server
        self._pulling = Latest(desk.tasks)
        self._name = Field("Model to download", "The name of a model", RECOMMENDED.name)
        self._start = Button("Download", self._begin, glyph="download")
        self._cancel = Button("Cancel", self._stop)
        self._bar = QProgressBar(maximum=STEPS, textVisible=False)
        self._bar.setAccessibleName("Download progress")
        self.status = Text(
            f"{RECOMMENDED.name} is recommended ({size_words(RECOMMENDED.size or 0)}).", "small", "muted"
        )
        self.setLayout(column(row(self._name, self._start, self._cancel), self._bar, self.status, gap=TIGHT))
        self._cancel.hide()
        self._bar.hide()
        self.destroyed.connect(self._pulling.cancel)

    def _begin(self) -> None:
        if name := self._name.text().strip():
            self._show_busy(True)
            self.status.say("Starting…", "muted")
            self._pulling.start(self._pull(self._server(), name), failed=self._failed)

    async def _pull(self, server: ModelChoice, name: str) -> None:
        tell = on_this_loop(self._show_progress)

        async def pull(_: object) -> None:
            async for progress in pull_model(server, name):
                tell(progress)

        await self._desk.engine.run(pull)
        self._show_busy(False)
        self._start.relabel("Download")
        self.status.say(f"{name} is ready.", "accent")
        self.finished.emit(name)

    def _show_progress(self, progress: PullProgress) -> None:
        if self._pulling.running:
            self._bar.setValue(STEPS * progress.completed // (progress.total or 1))
            sizes = f"{size_words(progress.completed)} of {size_words(progress.total)}"
            self.status.say(sizes if progress.completed < progress.total else sentence_case(progress.status))

    def _stop(self) -> None:
        self._pulling.cancel()
        self._interrupted("Cancelled. Resuming goes on from where it stopped.", "muted")

    def _failed(self, reason: str) -> None:
        self._interrupted(reason, "danger")

    def _interrupted(self, words: str, tone: str) -> None:
        self._show_busy(False)
        self._start.relabel("Resume")
        self.status.say(words, tone)

    def _show_busy(self, busy: bool) -> None:
        self._start.setVisible(not busy)
        self._name.setEnabled(not busy)
        self._cancel.setVisible(busy)
        self._bar.setVisible(busy)

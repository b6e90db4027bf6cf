"""The offer to put a backup in the place of the trips database."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.widgets.controls import Button, Choice, Text
from desktop.widgets.dialog import Dialog
from desktop.widgets.layout import LARGE, STRETCH, WIDE, column, row
from desktop.widgets.panels import Notice, Panel, labelled
from desktop.widgets.toast import Message
from desktop.wording import clock, date_range
from planner.app.backups import DATABASE, backups, restore
from planner.app.folder import data_folder

TERMS = (
    "Every trip goes back to how it was when the backup was made, and trips planned since then leave the list. "
    "The file that held them is kept in Waybook's data folder."
)
WHEN_MADE = "Waybook makes one as it starts, at most twice a day."
WAY_OUT = "To start afresh without any of your trips, quit and move {} somewhere else."


def _made(moment: datetime) -> str:
    """With its year, as a planner that is opened once a holiday has backups from several."""
    here = moment.astimezone()
    return f"{date_range(here.date(), here.date())}, {clock(here.time())}"


class RestoreDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, restored: Callable[[], object], damaged: bool) -> None:
        title = "Your saved trips are damaged" if damaged else "Restore a backup"
        super().__init__(parent, title)
        self._desk, self._restored, self._folder = desk, restored, data_folder()
        self._backups = {backup.path.name: backup for backup in backups(self._folder)}
        self._choice = Choice("Backup", {name: _made(backup.made) for name, backup in self._backups.items()})
        self._problem = Notice(tone="danger")
        self._go, self._leave = (
            Button("Restore", self._begin, "primary"),
            Button("Not now" if damaged else "Cancel" if self._backups else "Close", self.reject),
        )
        no_backup = f"There is no backup yet. {WAY_OUT.format(self._folder / DATABASE) if damaged else WHEN_MADE}"
        words = Text(TERMS if self._backups else no_backup)
        choosing = Panel(labelled("Backup made on", self._choice))
        parts = (Text(title, "heading"), words, choosing, self._problem, row(STRETCH, self._leave, self._go))
        self.setLayout(column(*parts, gap=LARGE, margin=WIDE))
        for control in (choosing, self._go):
            control.setVisible(bool(self._backups))

    def reject(self) -> None:
        if self._leave.isEnabled():  # a restore that has begun is seen through
            super().reject()

    def _begin(self) -> None:
        self._show_busy(True)
        self._desk.tasks.start(self._restore(), self._failed)

    async def _restore(self) -> None:
        await self._desk.reopen(partial(restore, self._folder, self._backups[self._choice.value]))
        self._desk.said.emit(Message(f"Restored the backup of {self._choice.currentText()}."))
        self.accept()
        self._restored()

    def _failed(self, reason: str) -> None:
        self._problem.say(reason)
        self._show_busy(False)

    def _show_busy(self, busy: bool) -> None:
        for control in (self._choice, self._go, self._leave):
            control.setEnabled(not busy)

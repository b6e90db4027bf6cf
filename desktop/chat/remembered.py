"""The page of Preferences that shows what the conversation was asked to remember."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.preferences.basics import save
from desktop.widgets.controls import Text, icon_button
from desktop.widgets.layout import STRETCH, column, refill, row
from desktop.widgets.panels import Panel, card
from planner.trip.request import Form

ABOUT = "New trips start with these, unless their request says otherwise."
NOTHING = "Nothing yet. In a trip's conversation, say something like “Remember that I'm vegetarian”."


class RememberedPage(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._rows = desk, column()
        about = Text(ABOUT, "small", "muted")
        super().__init__(column(card("For new trips", "message-circle", about, self._rows), STRETCH))
        desk.preferences_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        rows = [self._row(name, text) for name, text in self._desk.preferences.remembered if text]
        refill(self._rows, *rows or [Text(NOTHING)])

    def _row(self, name: str, text: str) -> QWidget:
        title = Form.model_fields[name].title or name
        words = Text(f"{title}: {text}")
        return Panel(
            row(words, icon_button("trash", f"Forget {title.lower()}", partial(self._forget, name)), grow=words)
        )

    def _forget(self, name: str) -> None:
        save(self._desk, remembered=self._desk.preferences.remembered.but(**{name: None}))

"""A field that completes the names of towns and countries."""

import re

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QCompleter, QListView, QStyledItemDelegate

from desktop.desk import Desk
from desktop.tasks import Latest
from desktop.widgets.controls import Field

LAST_NAME = re.compile(r"(.*(?:;|\bthen |\band )\s*)?(.*)", re.DOTALL)  # what goes before it, and the name
SHORTEST_PREFIX = 2


class PlaceField(Field):
    def __init__(self, desk: Desk, name: str, hint: str = "", text: str = "") -> None:
        super().__init__(name, hint, text)
        self._desk = desk
        self._looking = Latest(desk.tasks)
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        popup = QListView()
        popup.setProperty("look", "list")
        self._completer.setPopup(popup)
        popup.setItemDelegate(QStyledItemDelegate(popup))
        self.setCompleter(self._completer)
        self.textEdited.connect(lambda typed: self._looking.start(self._complete(typed)))
        self.destroyed.connect(self._looking.cancel)

    async def _complete(self, typed: str) -> None:
        parts = LAST_NAME.fullmatch(typed)
        assert parts
        before, prefix = parts[1] or "", parts[2]
        found = await self._desk.engine.run(lambda app: app.complete(prefix)) if len(prefix) >= SHORTEST_PREFIX else []
        self._names.setStringList([before + place.label for place in found])
        if found and self.hasFocus():
            self._completer.complete()

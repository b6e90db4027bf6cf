"""A field that completes the names of towns and countries."""

import re

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QListView, QStyledItemDelegate

from desktop.desk import Desk
from desktop.tasks import Latest
from desktop.widgets.controls import Field

LAST_NAME = re.compile(r"(.*(?:;|\bthen |\band )\s*)?(.*)", re.DOTALL)  # what goes before it, and the name
SHORTEST_PREFIX = 2
POPUP_WIDTH, MOST_SHOWN = 320, 10


class PlaceField(Field):
    def __init__(self, desk: Desk, name: str, hint: str = "", text: str = "") -> None:
        super().__init__(name, hint, text)
        self._desk = desk
        self._looking = Latest(desk.tasks)
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._popup = popup = QListView()
        popup.setMinimumWidth(POPUP_WIDTH)
        popup.setProperty("look", "list")
        self._completer.setPopup(popup)
        popup.setItemDelegate(QStyledItemDelegate(popup))
        popup.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._completer.setMaxVisibleItems(MOST_SHOWN)
        self.setCompleter(self._completer)
        self.textEdited.connect(lambda typed: self._looking.start(self._complete(typed)))
        self.destroyed.connect(self._looking.cancel)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        choosing = self._popup.isVisible() and self._popup.selectionModel().hasSelection()
        if choosing and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()  # it takes the name from the list, and does not send the form as well
        else:
            super().keyPressEvent(event)

    async def _complete(self, typed: str) -> None:
        parts = LAST_NAME.fullmatch(typed)
        assert parts
        before, prefix = parts[1] or "", parts[2]
        found = await self._desk.engine.run(lambda app: app.complete(prefix)) if len(prefix) >= SHORTEST_PREFIX else []
        self._names.setStringList(list(dict.fromkeys(before + place.label for place in found)))
        if found and self.hasFocus():
            self._completer.complete()

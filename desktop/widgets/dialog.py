"""Small dialogs. They open without an event loop of their own, which asyncio could not share."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from desktop.widgets.controls import Button, Field, Text
from desktop.widgets.layout import LARGE, STRETCH, WIDE, Item, column, row
from desktop.widgets.panels import Notice

DIALOG_WIDTH = 440


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(DIALOG_WIDTH)

    def sizeHint(self) -> QSize:
        """Qt would wrap the text for a narrower dialog than this will be, and leave it too tall."""
        hint = super().sizeHint().expandedTo(self.minimumSize())
        return QSize(hint.width(), self.heightForWidth(hint.width())) if self.hasHeightForWidth() else hint

    def event(self, event: QEvent) -> bool:
        """Qt makes room for one line of a message that appears, and squeezes the fields for the rest."""
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        return handled


class Prompt(Dialog):
    """Asks for something. `confirm` acts on the answer, or returns a sentence saying what is wrong with it."""

    def __init__(self, parent: QWidget, title: str, verb: str, confirm: Callable[[], str | None], *items: Item) -> None:
        super().__init__(parent, title)
        self._confirm = confirm
        self._problem = Notice(tone="danger")
        go = Button(verb, self._try, "primary")
        buttons = row(STRETCH, Button("Cancel", self.reject), go)
        self.setLayout(column(Text(title, "heading"), *items, self._problem, buttons, gap=LARGE, margin=WIDE))
        go.setDefault(True)

    def _try(self) -> None:
        if problem := self._confirm():
            self._problem.say(problem)
        else:
            self.accept()


def ask_for_text(parent: QWidget, title: str, text: str, save: Callable[[str], None]) -> None:
    field = Field(title, text=text)
    field.selectAll()
    Prompt(parent, title, "Save", lambda: save(field.text().strip()), field).open()

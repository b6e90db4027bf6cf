"""A passing message at the top of the window."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from desktop.widgets.controls import Button, Glyph, Text, icon_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, row
from desktop.widgets.painting import text_width
from desktop.widgets.panels import Panel

SHOWN_MS = 8000
WIDEST_TEXT = 310
LONGEST_NEWS = 130  # characters
# It keeps to the empty part of a trip's heading: under the buttons, after the tabs and, given room, before Stop.
FROM_TOP, AFTER_TABS, FROM_RIGHT = 76, 728, 300


@dataclass(frozen=True)
class Message:
    text: str
    problem: bool = False  # stays until it is dismissed or replaced
    offer: str = ""  # a button, such as Undo
    accept: Callable[[], object] | None = None


class Toast(Panel):
    def __init__(self, window: QWidget) -> None:
        self.message = Message("")
        self._glyph, self._words = Glyph("info", "sun"), Text(tone="on_frame")
        self._offer = Button("", self._accept, "sun")
        self._more = Button("More", self._show_in_full, "frame")
        close = icon_button("x", "Dismiss", self.hide, "frame")
        parts = (self._glyph, self._words, self._more, self._offer, close)
        super().__init__(row(*parts, gap=MEDIUM, margin=(LARGE, SMALL, SMALL, SMALL)), "toast")
        self.setParent(window)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, message: Message) -> None:
        self.message = message
        self._glyph.become("triangle-alert" if message.problem else "circle-check", "sun")
        shown = message.text if message.problem else textwrap.shorten(message.text, LONGEST_NEWS, placeholder="…")
        self._words.setText(shown)
        self._more.setVisible(not message.problem and len(message.text) > LONGEST_NEWS)
        self._words.setFixedWidth(min(text_width(message.text, "body") + SMALL, WIDEST_TEXT))
        self._offer.relabel(message.offer)
        self._offer.setVisible(bool(message.offer))
        self.show()
        self.raise_()
        self.settle()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.text))
        if message.problem:
            self._timer.stop()
        else:
            self._timer.start()

    def settle(self) -> None:
        if (window := self.parentWidget()) and (layout := self.layout()):
            layout.activate()
            width = layout.sizeHint().width()
            self.resize(width, self.heightForWidth(width))
            spare = window.width() - width
            self.move(min(max(spare - FROM_RIGHT, AFTER_TABS), spare - SMALL), FROM_TOP)

    def _show_in_full(self) -> None:
        self._timer.stop()
        self._more.hide()
        self._words.setText(self.message.text)
        self.settle()

    def _accept(self) -> None:
        self.hide()
        if self.message.accept:
            self.message.accept()

"""A passing message at the top of the map, or else of the page."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from desktop.widgets.controls import Button, Glyph, Text, icon_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, row
from desktop.widgets.painting import text_width
from desktop.widgets.panels import Panel

SHOWN_MS = 8000
WIDEST_TEXT = 310
LONGEST_NEWS = 130  # characters
FROM_RIGHT = 64  # clear of the map's buttons
FROM_TOP = 32  # of a window with no stage, clear of its menus
STAGE = "stage"  # the object name of a widget that messages may cover. The innermost that shows is used


@dataclass(frozen=True)
class Message:
    text: str
    problem: bool = False  # stays until it is dismissed or replaced
    offer: str = ""  # a button, such as Undo
    accept: Callable[[], object] | None = None


def _stage_of(window: QWidget) -> QRect:
    if stages := [each for each in window.findChildren(QWidget, STAGE) if each.isVisible()]:
        return QRect(stages[-1].mapTo(window, QPoint()), stages[-1].size())
    return window.rect().adjusted(0, FROM_TOP, 0, 0)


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
        QTimer.singleShot(0, self, self.settle)  # the screen that it is about may not be laid out yet
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.text))
        if message.problem:
            self._timer.stop()
        else:
            self._timer.start()

    def settle(self) -> None:
        if not self.isHidden() and (window := self.parentWidget()) and (layout := self.layout()):
            layout.activate()
            width = layout.sizeHint().width()
            self.resize(width, self.heightForWidth(width))
            stage = _stage_of(window)
            x = min(stage.center().x() - width // 2, stage.right() - FROM_RIGHT - width)
            self.move(max(x, SMALL), stage.top() + MEDIUM)

    def _show_in_full(self) -> None:
        self._timer.stop()
        self._more.hide()
        self._words.setText(self.message.text)
        self.settle()

    def _accept(self) -> None:
        self.hide()
        if self.message.accept:
            self.message.accept()

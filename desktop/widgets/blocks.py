"""A long scrolling page that is built a little at a time, so that the window never stalls."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.widgets.layout import LARGE, STRETCH, WIDE, column, discard, row
from desktop.widgets.panels import Panel, scrolling

Shown = TypeVar("Shown")

NARROWEST_CARD = 236
MOST_COLUMNS = 4  # a row is built in one go


@dataclass(frozen=True)
class Block:
    shows: object  # it is built again only when this changes
    build: Callable[[], QWidget]


def block(build: Callable[..., QWidget], *values: object) -> Block:
    return Block((build, values), partial(build, *values))


def side_by_side(*widgets: QWidget) -> QWidget:
    """In equal columns, whatever they hold."""
    box = row(gap=LARGE)
    for widget in widgets:
        policy = widget.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        widget.setSizePolicy(policy)
        box.addWidget(widget, 1)
    return Panel(box)


class BlockPage(QWidget):
    """A subclass says what it shows in `blocks`, and calls `refresh` when that may have changed."""

    widest = 1240  # pixels; any more is left as margins

    def __init__(self) -> None:
        super().__init__()
        self._built: list[tuple[object, QWidget]] = []
        self._building: Iterator[None] = iter(())
        self._focus_was = ("", "")
        self._column = column(STRETCH, gap=LARGE, margin=WIDE)
        self._sheet = Panel(self._column)
        self._scroller = scrolling(self._sheet)
        self.setLayout(column(self._scroller))
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._build_next)

    def blocks(self) -> Iterator[Block]:
        raise NotImplementedError

    def built(self) -> None:
        """Every block is there now."""

    def grid(
        self, build: Callable[[Shown], QWidget], values: Sequence[Shown], narrowest: int = NARROWEST_CARD
    ) -> Iterator[Block]:
        """Rows of as many cards as fit. A few cards share the row between them."""
        columns = max(1, (min(self.width() - 2 * WIDE, self.widest) + LARGE) // (narrowest + LARGE))
        columns = min(columns, max(len(values), 2), MOST_COLUMNS)
        for first in range(0, len(values), columns):
            yield block(_grid_row, build, tuple(values[first : first + columns]), columns)

    @property
    def building(self) -> bool:
        return self._timer.isActive()

    def refresh(self) -> None:
        if self.isVisible():
            self._building = self._build(list(self.blocks()))
            self._timer.start()

    def start_afresh(self) -> None:
        """For another subject altogether, so that nothing of the last one lingers while it is built."""
        self._building = iter(())
        self._drop_from(0)
        self._scroller.verticalScrollBar().setValue(0)
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(WIDE, (self.width() - self.widest) // 2)
        self._column.setContentsMargins(side, WIDE, side, WIDE)
        self.refresh()

    def _build_next(self) -> None:
        try:
            next(self._building)
        except StopIteration:
            self._timer.stop()
            self._give_focus_back()
            self.built()

    def _build(self, blocks: list[Block]) -> Iterator[None]:
        self._drop_from(len(blocks))
        for index, wanted in enumerate(blocks):
            if index < len(self._built):
                if self._built[index][0] == wanted.shows:
                    continue
                self._discard(self._built.pop(index)[1])
            widget = wanted.build()
            after = self._column.indexOf(self._built[index - 1][1]) if index else -1
            self._column.insertWidget(after + 1, widget)
            self._built.insert(index, (wanted.shows, widget))
            widget.show()
            yield

    def _drop_from(self, index: int) -> None:
        for _, widget in self._built[index:]:
            self._discard(widget)
        del self._built[index:]

    def _discard(self, widget: QWidget) -> None:
        """Qt would hand the keyboard's focus to the next block, and scroll to it."""
        if (focused := self.window().focusWidget()) and widget.isAncestorOf(focused):
            self._focus_was = _identity(focused)
            self._sheet.setFocus()
        discard(widget)

    def _give_focus_back(self) -> None:
        if self.window().focusWidget() is self._sheet:
            for each in self._sheet.findChildren(QWidget):
                if each.isVisible() and _identity(each) == self._focus_was:
                    each.setFocus()
                    return


def _identity(control: QWidget) -> tuple[str, str]:
    return control.accessibleName(), control.accessibleDescription()


def _grid_row(build: Callable[[Shown], QWidget], values: tuple[Shown, ...], columns: int) -> QWidget:
    return side_by_side(*map(build, values), *(QWidget() for _ in range(columns - len(values))))

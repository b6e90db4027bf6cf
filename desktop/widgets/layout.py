"""Rows, columns and wrapping rows, on one spacing scale."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QLayoutItem, QVBoxLayout, QWidget

TIGHT, SMALL, MEDIUM, LARGE, WIDE = 4, 8, 12, 16, 24  # pixels

STRETCH = None  # stands for empty space that grows
Item = QWidget | QLayout | None
Margin = int | tuple[int, int, int, int]  # left, top, right, bottom


def row(*items: Item, gap: int = SMALL, margin: Margin = 0, grow: Item = None) -> QBoxLayout:
    """`grow` is the item that takes the spare room."""
    return _filled(QHBoxLayout(), items, gap, margin, grow)


def column(*items: Item, gap: int = SMALL, margin: Margin = 0, grow: Item = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin, grow)


def _filled(box: QBoxLayout, items: tuple[Item, ...], gap: int, margin: Margin, grow: Item) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(*((margin,) * 4 if isinstance(margin, int) else margin))
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item, int(item is grow))
        else:
            box.addLayout(item, int(item is grow))
    return box


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def refill(layout: QLayout, *widgets: QWidget) -> None:
    while item := layout.takeAt(0):
        if old := item.widget():
            discard(old)
    for widget in widgets:
        layout.addWidget(widget)


class Flow(QLayout):
    """Widgets side by side, wrapping like words."""

    def __init__(self, *widgets: QWidget, gap: int = SMALL) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in zip(self._items, self._places(area.width()), strict=True):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places: list[QRect] = []
        x = y = bottom = 0
        for item in self._items:
            size = item.sizeHint()
            if x and x + size.width() > width:
                x, y = 0, bottom + TIGHT
            places.append(QRect(QPoint(x, y), QSize(min(size.width(), width), size.height())))
            x += 0 if item.isEmpty() else size.width() + self._gap
            bottom = max(bottom, y + size.height())
        return places

"""A list whose rows are painted, so that a thousand of them cost no more than a screenful."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.widgets.controls import plain_tip

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
SCROLL_STEP = 20  # pixels


class RowList(QListView, Generic[Row]):
    """A subclass says how tall a row is, how it looks and how it reads aloud."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._marking = False
        self._model = _Rows(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(SCROLL_STEP)

    def row_size(self, row: Row) -> QSize:
        raise NotImplementedError

    def draw_row(self, painter: QPainter, area: QRect, row: Row, selected: bool, hovered: bool) -> None:
        raise NotImplementedError

    def describe(self, row: Row) -> str:
        raise NotImplementedError

    def row_chosen(self, row: Row) -> None:
        """The traveller selected it, by mouse or keyboard."""

    def selectable(self, row: Row) -> bool:
        return True

    def draggable(self, row: Row) -> bool:
        return False

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Replace the rows, staying scrolled to the same place."""
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self.rows = rows
        self._model.endResetModel()
        if scrolled:
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)

    def row_for(self, index: Index) -> Row | None:
        return self.rows[index.row()] if index.isValid() else None

    def row_at(self, point: QPoint) -> Row | None:
        return self.row_for(self.indexAt(point))

    def mark(self, wanted: Callable[[Row], bool], reveal: bool = False) -> None:
        """Select the first such row, or none, without counting it as the traveller's choice."""
        position = next((position for position, row in enumerate(self.rows) if wanted(row)), None)
        self._marking = True
        self.setAutoScroll(reveal)
        self.setCurrentIndex(ROOT if position is None else self._model.index(position))
        self.setAutoScroll(True)
        self._marking = False

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._marking and not selected.isEmpty():
            self.row_chosen(self.rows[selected.indexes()[0].row()])

    @property
    def current(self) -> Row | None:
        return self.row_for(self.currentIndex())


class _Rows(QAbstractListModel, Generic[Row]):
    def __init__(self, view: RowList[Row]) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._view.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self._view.describe(self._view.rows[index.row()]))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._view.describe(self._view.rows[index.row()])
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        row = self._view.row_for(index)
        if row is None or not self._view.selectable(row):
            return Qt.ItemFlag.NoItemFlags
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return usual | Qt.ItemFlag.ItemIsDragEnabled if self._view.draggable(row) else usual


class _Painter(QStyledItemDelegate, Generic[Row]):
    def __init__(self, view: RowList[Row]) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.row_size(self._view.rows[index.row()])

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        painter.save()
        self._view.draw_row(painter, option.rect, self._view.rows[index.row()], selected, hovered)
        painter.restore()

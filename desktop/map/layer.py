"""A picture of the world, painted off the window's thread in squares, so that panning only copies them."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from desktop.map.background import Background
from desktop.map.camera import Camera

SQUARE = 384  # device pixels
MOST_STRETCH = 3  # steps of zoom; more would show only blots
SPARE_SQUARES = 24  # kept beyond those in view

Cell = tuple[int, int]  # column and row
Picture = Callable[[QPainter, QRectF, float], None]  # paints an area of the world's pixels at a zoom, from (0, 0)


@dataclass
class _Sheet:
    picture: Picture
    zoom: float
    ratio: float
    squares: dict[Cell, QImage] = field(default_factory=dict)

    def area(self, cell: Cell) -> QRectF:
        side = SQUARE / self.ratio
        return QRectF(cell[0] * side, cell[1] * side, side, side)

    def cells(self, area: QRectF) -> list[Cell]:
        """From the middle outwards."""
        side = SQUARE / self.ratio
        columns = range(math.floor(area.left() / side), math.ceil(area.right() / side))
        rows = range(math.floor(area.top() / side), math.ceil(area.bottom() / side))
        cells = [(column, row) for column in columns for row in rows]
        x, y = area.center().x() / side - 0.5, area.center().y() / side - 0.5
        return sorted(cells, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))

    def painted(self, cell: Cell) -> QImage:
        image = QImage(SQUARE, SQUARE, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self.ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.picture(painter, self.area(cell), self.zoom)
        return image


class Layer:
    def __init__(self, background: Background, changed: Callable[[], object], ahead: bool = False) -> None:
        """With `ahead`, the squares just out of view are painted too."""
        self._background, self._changed, self._ahead = background, changed, ahead
        self._sheet: _Sheet | None = None
        self._stand_in: _Sheet | None = None  # the last whole sheet, stretched to fill in for missing squares
        self._pending: dict[Cell, Future[QImage]] = {}

    def paint(self, painter: QPainter, picture: Picture, camera: Camera, view: QRectF) -> None:
        """`view` is the camera's area, on whole device pixels. Equal pictures must look the same."""
        sheet = self._sheet_for(picture, camera.zoom, painter.device().devicePixelRatioF())
        cells = sheet.cells(view)
        holes = []
        for cell in cells:
            area = sheet.area(cell).translated(-view.topLeft())
            if cell in sheet.squares:
                painter.drawImage(area.topLeft(), sheet.squares[cell])
            else:
                holes.append(area)
        if not holes:
            self._stand_in = sheet
        elif self._stand_in and self._stand_in is not sheet and camera.zoom - self._stand_in.zoom <= MOST_STRETCH:
            _stretch(painter, self._stand_in, camera.zoom, view, holes)
        reach = SQUARE / sheet.ratio / 2
        self._order(sheet, cells + sheet.cells(view.adjusted(-reach, -reach, reach, reach)) if self._ahead else cells)

    def _sheet_for(self, picture: Picture, zoom: float, ratio: float) -> _Sheet:
        sheet = self._sheet
        if not sheet or (sheet.picture, sheet.zoom, sheet.ratio) != (picture, zoom, ratio):
            while self._pending:
                self._pending.popitem()[1].cancel()
            sheet = self._sheet = _Sheet(picture, zoom, ratio)
        return sheet

    def _order(self, sheet: _Sheet, wanted: list[Cell]) -> None:
        for cell in self._pending.keys() - wanted:
            self._pending.pop(cell).cancel()
        for cell in [cell for cell in sheet.squares if cell not in wanted][:-SPARE_SQUARES]:
            del sheet.squares[cell]
        for cell in wanted:
            if cell not in sheet.squares and cell not in self._pending:
                keep = partial(self._keep, sheet, cell)
                self._pending[cell] = self._background.start(partial(sheet.painted, cell), keep)

    def _keep(self, sheet: _Sheet, cell: Cell, image: QImage) -> None:
        if sheet is self._sheet:
            self._pending.pop(cell, None)
            sheet.squares[cell] = image
            self._changed()


def _stretch(painter: QPainter, sheet: _Sheet, zoom: float, view: QRectF, holes: list[QRectF]) -> None:
    scale = 2 ** (zoom - sheet.zoom)
    for cell, image in sheet.squares.items():
        old = sheet.area(cell)
        area = QRectF(old.topLeft() * scale - view.topLeft(), old.size() * scale)
        density = SQUARE / area.width()
        for part in map(area.intersected, filter(area.intersects, holes)):
            corner: QPointF = (part.topLeft() - area.topLeft()) * density
            painter.drawImage(part, image, QRectF(corner, part.size() * density))

"""OpenStreetMap's streets over the offline map, for what is on screen only."""

from __future__ import annotations

import math
from collections import OrderedDict, deque
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from desktop.engine import on_this_loop
from desktop.map.background import Background
from desktop.map.camera import WORLD_PIXELS, Camera, world_pixels
from desktop.theme import colour, is_dark

if TYPE_CHECKING:
    from desktop.desk import Desk
    from planner.app.waybook import Waybook
    from planner.services.tiles import Tile

CREDIT, CREDIT_LINK = "© OpenStreetMap contributors", "https://www.openstreetmap.org/copyright"
DEEPEST_LEVEL = 19
SETTLE_MS = 120  # what only flashes past is not fetched
PAUSE_MS = 60_000  # after a failure
SPARE_TILES = 128  # kept in memory beyond those in view
STAND_IN_LEVELS = 2  # how much coarser a tile may be that fills in for one on its way
COLOUR_KEPT, PAPER_SHARE = 0.5, 0.3


class Streets(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self.problem = ""
        self._background = Background(self)
        self._desk = desk
        self._images: OrderedDict[Tile, QImage] = OrderedDict()  # null while it is being toned, or if it is damaged
        self._dark = is_dark()
        self._in_view: list[Tile] = []
        self._wanted: deque[Tile] = deque()
        self._fetching = False
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        for timer in (self._settling, self._pause):
            timer.timeout.connect(self._fetch)

    @property
    def showing(self) -> bool:
        return any(self._image(tile) for tile in self._in_view)

    def look_away(self) -> None:
        self._in_view = []
        self._wanted.clear()

    def paint(self, painter: QPainter, camera: Camera, view: QRectF) -> None:
        if self._dark != is_dark():
            self._dark = is_dark()
            self._images.clear()
            self.look_away()
        ratio = painter.device().devicePixelRatioF()
        areas = _tiles_in(view, camera.zoom, ratio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for tile, area in areas:
            self._paint_tile(painter, tile, area)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        in_view = list(dict.fromkeys(tile for tile, _ in areas))
        if set(in_view) != set(self._in_view):
            self._wanted.clear()
            self._settling.start()
        self._in_view = in_view

    def _image(self, tile: Tile) -> QImage | None:
        image = self._images.get(tile)
        return None if image is None or image.isNull() else image

    def _paint_tile(self, painter: QPainter, tile: Tile, area: QRectF) -> None:
        level, column, row = tile
        for up in range(1 if self.problem else STAND_IN_LEVELS + 1):
            parts = 2**up
            if image := self._image(coarser := (level - up, column // parts, row // parts)):
                side = WORLD_PIXELS / parts
                painter.drawImage(area, image, QRectF(column % parts * side, row % parts * side, side, side))
                self._images.move_to_end(coarser)
                return

    def _fetch(self) -> None:
        if self._pause.isActive() or self._settling.isActive():
            return
        self._wanted.clear()
        self._wanted.extend(tile for tile in self._in_view if tile not in self._images)
        if self.problem and not self._wanted:
            self.problem = ""
            self.changed.emit()
        if self._wanted and not self._fetching:
            self._fetching = True
            self._desk.tasks.start(self._fetch_wanted())

    async def _fetch_wanted(self) -> None:
        deliver = on_this_loop(self._tone)

        async def fetch(app: Waybook) -> str:
            from planner.app.tiles import fetch_tiles  # loaded here, off the window's thread

            return await fetch_tiles(app, self._wanted, deliver)

        try:
            self.problem = await self._desk.engine.run(fetch)
        finally:
            self._fetching = False
        if self.problem:
            self._pause.start()
        self.changed.emit()
        self._fetch()

    def _tone(self, tile: Tile, content: bytes) -> None:
        self._images[tile] = QImage()
        self._background.start(
            partial(_toned, content, colour("land"), self._dark), partial(self._keep, tile, self._dark)
        )

    def _keep(self, tile: Tile, dark: bool, image: QImage) -> None:
        if dark == self._dark:
            self._images[tile] = image
            while len(self._images) > len(self._in_view) + SPARE_TILES:
                self._images.popitem(last=False)
            self.changed.emit()


def _tiles_in(view: QRectF, zoom: float, ratio: float) -> list[tuple[Tile, QRectF]]:
    """From the middle outwards, each with its place on the screen, on whole device pixels so that no seam shows."""
    level = min(round(zoom + math.log2(ratio)), DEEPEST_LEVEL)
    count = 2**level
    side: float = world_pixels(zoom) / count

    def edge(index: int, start: float) -> float:
        return round((index * side - start) * ratio) / ratio

    tiles = []
    for column in range(math.floor(view.left() / side), math.ceil(view.right() / side)):
        for row in range(max(math.floor(view.top() / side), 0), min(math.ceil(view.bottom() / side), count)):
            left, top = edge(column, view.left()), edge(row, view.top())
            area = QRectF(left, top, edge(column + 1, view.left()) - left, edge(row + 1, view.top()) - top)
            tiles.append(((level, column % count, row), area))
    middle = view.center() - view.topLeft()
    return sorted(tiles, key=lambda tile: (tile[1].center() - middle).manhattanLength())


def _toned(content: bytes, paper: QColor, dark: bool) -> QImage:
    """Quieter, so that the pins stand out. For the dark scheme, lightness is turned over and hues are kept."""
    import numpy as np  # loaded here, off the window's thread

    image = QImage.fromData(content)
    if (image.width(), image.height()) != (WORLD_PIXELS, WORLD_PIXELS):
        return QImage()
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.bits(), np.uint8).reshape(-1, 4)[:, :3]
    grey = pixels.mean(axis=1, keepdims=True, dtype=np.float32)
    hue, tint = (pixels - grey) * COLOUR_KEPT, np.array([paper.red(), paper.green(), paper.blue()], np.float32)
    if dark:
        toned = tint - 10 + (255 - grey) * (1 - PAPER_SHARE) + hue
    else:
        toned = grey * (1 - PAPER_SHARE) + tint * PAPER_SHARE + hue
    pixels[:] = toned.clip(0, 255)
    return image.convertToFormat(QImage.Format.Format_RGB32)

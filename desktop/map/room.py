"""Finding room for pins, so that none hides another."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from desktop.map.camera import world_pixels
from desktop.map.scene import Mark

CELL = 48  # pixels
Box = tuple[float, float, float, float]  # left, top, right, bottom


def box_around(x: float, y: float, width: float, height: float) -> Box:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


class Room:
    """The boxes that are taken, filed by the cells of a grid."""

    def __init__(self) -> None:
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box
        for cell in _cells(box):
            for other in self._taken.get(cell, ()):
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return False
        return True

    def take(self, box: Box) -> bool:
        """Only if it is free."""
        if free := self.is_free(box):
            for cell in _cells(box):
                self._taken[cell].append(box)
        return free


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = box
    return product(range(int(left // CELL), int(right // CELL) + 1), range(int(top // CELL), int(bottom // CELL) + 1))


def crowds(marks: Sequence[Mark], zoom: float, reach: float) -> list[list[Mark]]:
    """Each mark is with the first that came within `reach` pixels of it."""
    scale = world_pixels(zoom) / reach
    by_cell: dict[tuple[int, int], list[Mark]] = {}
    for mark in marks:
        x, y = mark.spot.x * scale, mark.spot.y * scale
        column, row = math.floor(x), math.floor(y)
        for cell in product((column, column - 1, column + 1), (row, row - 1, row + 1)):
            crowd = by_cell.get(cell)
            if crowd and max(abs(crowd[0].spot.x * scale - x), abs(crowd[0].spot.y * scale - y)) <= 1:
                crowd.append(mark)
                break
        else:
            by_cell[column, row] = [mark]
    return list(by_cell.values())

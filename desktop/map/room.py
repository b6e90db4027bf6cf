"""Finding room for pins, so that none hides another."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from desktop.map.camera import world_pixels
from desktop.map.scene import Mark

CELL = 48  # pixels
Box = tuple[float, float, float, float]  # left, top, right, bottom
Step = tuple[float, float]  # across and down


def box_around(x: float, y: float, width: float, height: float) -> Box:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


class Room:
    """The boxes that are taken, filed by the cells of a grid."""

    def __init__(self) -> None:
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def is_free(self, box: Box) -> bool:
        return self._obstacle(box) is None

    def take(self, box: Box) -> bool:
        """Only if it is free."""
        if free := self.is_free(box):
            self._file(box)
        return free

    def take_first(self, box: Box, steps: Iterable[Step]) -> Step | None:
        """The box, moved by the first step that makes it free."""
        last: Box | None = None
        for across, down in steps:
            left, top, right, bottom = moved = box[0] + across, box[1] + down, box[2] + across, box[3] + down
            if last and left < last[2] and last[0] < right and top < last[3] and last[1] < bottom:
                continue  # in a crowd, what was in the way a step ago usually still is
            if (last := self._obstacle(moved)) is None:
                self._file(moved)
                return across, down
        return None

    def _file(self, box: Box) -> None:
        for cell in _cells(box):
            self._taken[cell].append(box)

    def _obstacle(self, box: Box) -> Box | None:
        left, top, right, bottom = box
        for cell in _cells(box):
            for other in self._taken.get(cell, ()):
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return other
        return None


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

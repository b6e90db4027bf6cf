"""The stored guides as a table, which may have every destination of Wikivoyage in it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.theme import colour, draw_icon
from desktop.widgets.layout import LARGE, SMALL
from desktop.widgets.painting import CENTRE, LEFT, RIGHT, draw_box, draw_line
from desktop.widgets.rows import RowList
from desktop.wording import date_range, number, size_words
from planner.atlas.countries import countries
from planner.guides.stored import StoredGuide, Tier
from planner.trip.text import counted, fold, joined

TIERS: dict[Tier, tuple[str, str]] = {  # its title and its icon
    "built-in": ("Built in", "book-open"),
    "wikivoyage": ("Wikivoyage", "globe"),
    "pack": ("Guide pack", "luggage"),
    "model": ("Model, unverified", "cpu"),
}
COLUMNS = {  # by title: its share of the width, and its alignment
    "Guide": (0.28, LEFT),
    "Country": (0.21, LEFT),
    "From": (0.16, LEFT),
    "Stored": (0.15, LEFT),
    "Places": (0.09, RIGHT),
    "Size": (0.11, RIGHT),
}
ROW_SIZE = QSize(1, 32)
GLYPH_ROOM = 34
ROWS_A_TURN = 500  # laid out between two turns of the event loop


class GuideRow(NamedTuple):
    guide: StoredGuide
    country: str
    found_by: str


def rows_of(guides: Sequence[StoredGuide]) -> list[GuideRow]:
    names = {country.code: country.name for country in countries()}
    named = ((guide, names.get(guide.country, guide.country)) for guide in guides)
    return [GuideRow(guide, land, fold(f"{guide.name} {land} {TIERS[guide.tier][0]}")) for guide, land in named]


def matching(rows: Sequence[GuideRow], words: str) -> Sequence[GuideRow]:
    for word in fold(words).split():
        rows = [row for row in rows if word in row.found_by]
    return rows


def _cells(row: GuideRow) -> tuple[str, ...]:
    guide = row.guide
    kept = date_range(guide.kept, guide.kept) if guide.kept else ""
    return guide.name, row.country, TIERS[guide.tier][0], kept, number(guide.places), size_words(guide.size)


def _columns(area: QRect) -> list[tuple[QRect, Qt.AlignmentFlag]]:
    left, room, columns = area.x() + GLYPH_ROOM, area.width() - GLYPH_ROOM, []
    for share, alignment in COLUMNS.values():
        columns.append((QRect(left, area.y(), int(room * share) - LARGE, area.height()), alignment))
        left += int(room * share)
    return columns


class GuideList(RowList[GuideRow]):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__("Stored guides")
        self.when_empty = "Reading the guides…"
        self.setUniformItemSizes(True)
        self.setLayoutMode(RowList.LayoutMode.Batched)
        self.setBatchSize(ROWS_A_TURN)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that the columns keep their places

    def row_size(self, row: GuideRow) -> QSize:
        return ROW_SIZE

    def describe(self, row: GuideRow) -> str:
        name, country, tier, kept, _, size = _cells(row)
        return joined(name, country, tier, kept, counted(row.guide.places, "place"), size)

    def row_chosen(self, row: GuideRow) -> None:
        self.chosen.emit()

    def draw_row(self, painter: QPainter, area: QRect, row: GuideRow, selected: bool, hovered: bool) -> None:
        if selected or hovered:
            draw_box(painter, area, 8, colour("accent_soft" if selected else "canvas"))
        draw_icon(
            painter, TIERS[row.guide.tier][1], QRect(area.x() + SMALL, area.y() + SMALL, 16, 16), colour("accent")
        )
        (name, (first, _)), *others = zip(_cells(row), _columns(area), strict=True)
        draw_line(painter, first, name, "strong", colour("ink"))
        for words, (cell, alignment) in others:
            draw_line(painter, cell, words, "body", colour("muted"), alignment)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                draw_line(painter, self.viewport().rect(), self.when_empty, "body", colour("muted"), CENTRE)


class ColumnTitles(QWidget):
    def __init__(self, guides: GuideList) -> None:
        super().__init__()
        self._guides = guides
        self.setFixedHeight(22)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRect(0, 0, self._guides.viewport().width(), self.height())
        with QPainter(self) as painter:
            for title, (cell, alignment) in zip(COLUMNS, _columns(area), strict=True):
                draw_line(painter, cell, title, "label", colour("muted"), alignment)

"""Draws the chart maker's charts, on screen and into a picture."""

import math
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPen

from desktop.pages import charts
from desktop.pages.charts import LINE
from desktop.theme import colour, day_colour
from desktop.widgets.layout import LARGE, SMALL, TIGHT
from desktop.widgets.painting import CENTRE, RIGHT, draw_box, draw_line, text_width
from desktop.wording import number
from planner.trip.conversation import Chart, Figures
from planner.trip.errors import Refusal

HEIGHT = 220
SAVED_SIZE, SAVED_SCALE = QSize(720, 420), 2
GRID_LINES = 4
BARS_SHARE = 0.74  # of the room that each label has


class Plot(charts.Chart):
    def __init__(self, chart: Chart) -> None:
        figures = chart.figures
        words = (
            f"{series.name}, {label}: {number(value)} {figures.unit}"
            for series in figures.series
            for label, value in zip(figures.labels, series.values, strict=True)
        )
        super().__init__(figures.title, "\n".join(words), HEIGHT)
        self.setToolTip("")
        self._chart = chart

    def draw(self, painter: QPainter) -> None:
        draw_chart(painter, self.rect(), self._chart)


def save_chart(chart: Chart, file: Path) -> None:
    """The picture carries its sources with it."""
    image = QImage(SAVED_SIZE * SAVED_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(SAVED_SCALE)
    image.fill(colour("surface"))
    area = QRect(0, 0, SAVED_SIZE.width(), SAVED_SIZE.height()).adjusted(LARGE, LARGE, -LARGE, -LARGE - LINE - SMALL)
    sources = "; ".join(dict.fromkeys(series.source.label for series in chart.figures.series))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_chart(painter, area, chart)
        foot = QRect(area.left(), area.bottom() + SMALL, area.width(), LINE)
        draw_line(painter, foot, f"Source: {sources}", "fine", colour("muted"))
    if not image.save(str(file)):
        raise Refusal(f"{file} could not be written.")


def draw_chart(painter: QPainter, area: QRect, chart: Chart) -> None:
    figures, heading = chart.figures, QRect(area.left(), area.top(), area.width(), LINE)
    draw_line(painter, heading, f"{figures.title} ({figures.unit})", "strong", colour("ink"))
    has_legend = len(figures.series) > 1
    if has_legend:
        _draw_legend(painter, heading.translated(0, LINE + TIGHT), figures)
    ticks = _ticks([value for series in figures.series for value in series.values])
    gutter = max(text_width(number(tick), "fine") for tick in ticks) + TIGHT
    field = QRectF(area.adjusted(gutter, (2 + has_legend) * LINE, 0, -LINE - TIGHT))
    pitch = field.width() / len(figures.labels)

    def point(position: float, value: float) -> QPointF:
        share = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return QPointF(field.left() + pitch * (position + 0.5), field.bottom() - share * field.height())

    for tick in ticks:
        y = round(point(0, tick).y())
        painter.fillRect(QRectF(field.left(), y, field.width(), 1), colour("line"))
        label = QRect(area.left(), y - LINE // 2, gutter - TIGHT, LINE)
        draw_line(painter, label, number(tick), "fine", colour("muted"), RIGHT)
    _draw_labels(painter, field, figures.labels)
    share = BARS_SHARE / len(figures.series)
    for shade, series in enumerate(figures.series):
        if chart.kind == "line":
            painter.setPen(QPen(day_colour(shade), 2))
            painter.drawPolyline([point(position, value) for position, value in enumerate(series.values)])
            continue
        for position, value in enumerate(series.values):
            left = position - BARS_SHARE / 2 + share * shade
            draw_box(painter, QRectF(point(left, value), point(left + share, 0)).normalized(), 2, day_colour(shade))


def _ticks(values: list[float]) -> list[float]:
    """Round numbers that span the values and zero."""
    low, high = min(0, *values), max(0, *values)
    rough = (high - low or 1) / GRID_LINES
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [step * index for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _draw_legend(painter: QPainter, line: QRect, figures: Figures) -> None:
    for shade, series in enumerate(figures.series):
        draw_box(painter, QRect(line.left(), line.top() + 3, 10, 10), 3, day_colour(shade))
        draw_line(painter, line.adjusted(14, 0, 0, 0), series.name, "fine", colour("muted"))
        line = line.adjusted(text_width(series.name, "fine") + 24, 0, 0, 0)


def _draw_labels(painter: QPainter, field: QRectF, labels: tuple[str, ...]) -> None:
    """Where they do not fit, their first words, and failing that only some of them."""
    pitch = field.width() / len(labels)
    if max(text_width(label, "fine") for label in labels) > pitch:
        firsts = tuple(label.partition(" ")[0] for label in labels)
        labels = firsts if len(set(firsts)) == len(labels) else labels
    every = math.ceil(max(text_width(label, "fine") for label in labels) / pitch)
    for position in range(0, len(labels), every):
        room = QRectF(field.left() + pitch * (position + 0.5 - every / 2), field.bottom() + TIGHT, pitch * every, LINE)
        draw_line(painter, room.toAlignedRect(), labels[position], "fine", colour("muted"), CENTRE)

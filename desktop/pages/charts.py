"""The few charts of a trip. Each says in words what it shows, for those who cannot see it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.glyphs import weather_glyph
from desktop.theme import colour, day_colour, draw_icon, mixed
from desktop.widgets.controls import plain_tip
from desktop.widgets.painting import CENTRE, draw_box, draw_line, text_width
from desktop.wording import number, short_day, temperature
from planner.trip.parts import DayWeather

FULL_TURN = 360 * 16  # Qt's angles are in sixteenths of a degree
LINE = 16


@dataclass(frozen=True)
class Amount:
    name: str
    value: float
    words: str
    shade: int  # as for `day_colour`


class Chart(QWidget):
    def __init__(self, name: str, description: str, height: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setToolTip(plain_tip(description))
        self.setFixedHeight(height)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)


def _in_words(amounts: Sequence[Amount]) -> str:
    return "; ".join(f"{amount.name}: {amount.words}" for amount in amounts)


class Donut(Chart):
    SIZE, THICKNESS, GAP = 184, 24, 24

    def __init__(self, amounts: Sequence[Amount], total: str, caption: str) -> None:
        super().__init__("Cost by category", _in_words(amounts), self.SIZE)
        self._amounts, self._total, self._caption = amounts, total, caption
        self.setFixedWidth(self.SIZE)

    def draw(self, painter: QPainter) -> None:
        inset = self.THICKNESS / 2
        ring = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        angle, whole = FULL_TURN // 4, sum(amount.value for amount in self._amounts) or 1
        for amount in self._amounts:
            sweep = round(FULL_TURN * amount.value / whole)
            painter.setPen(QPen(day_colour(amount.shade), self.THICKNESS, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(ring, angle, -max(sweep - self.GAP, 0))
            angle -= sweep
        middle = QRect(self.THICKNESS, self.SIZE // 2 - 24, self.SIZE - 2 * self.THICKNESS, 30)
        fits = text_width(self._total, "title") < middle.width()
        draw_line(painter, middle, self._total, "title" if fits else "name", colour("ink"), CENTRE)
        draw_line(painter, middle.translated(0, 23), self._caption, "small", colour("muted"), CENTRE)


class Columns(Chart):
    WIDEST = 44

    def __init__(self, name: str, amounts: Sequence[Amount]) -> None:
        super().__init__(name, _in_words(amounts), 190)
        self._amounts = amounts

    def draw(self, painter: QPainter) -> None:
        pitch, floor = self.width() / len(self._amounts), self.height() - LINE - 4
        tallest, width = max(amount.value for amount in self._amounts) or 1, min(pitch * 0.7, self.WIDEST)
        roomy = all(text_width(amount.words, "fine") <= pitch for amount in self._amounts)
        every = int(18 // pitch) + 1  # on a long trip there is no room to number each day
        for position, amount in enumerate(self._amounts):
            height = max((floor - LINE - 4) * amount.value / tallest, 2)
            middle = pitch * (position + 0.5)
            draw_box(painter, QRectF(middle - width / 2, floor - height, width, height), 4, day_colour(amount.shade))
            label = QRect(round(middle) - 50, floor + 4, 100, LINE)
            if position % every == 0:
                name = amount.name if text_width(amount.name, "fine") < pitch else str(position + 1)
                draw_line(painter, label, name, "fine", colour("muted"), CENTRE)
            if roomy or amount.value == tallest:
                reach = text_width(amount.words, "fine")
                left = min(max(round(middle - reach / 2), 0), self.width() - reach)
                above = QRect(left, floor - round(height) - LINE - 2, reach, LINE)
                draw_line(painter, above, amount.words, "fine", colour("ink"), CENTRE)


class Meter(Chart):
    """How much of something is used. Past the end it turns red."""

    def __init__(self, name: str, share: float, shade: int | None = None) -> None:
        super().__init__(name, number(share, "0%"), 8)
        self._share, self._shade = share, shade

    def draw(self, painter: QPainter) -> None:
        tint = colour("accent") if self._shade is None else day_colour(self._shade)
        draw_box(painter, self.rect(), 4, colour("sunken"))
        used = QRectF(0, 0, self.width() * min(self._share, 1), self.height())
        draw_box(painter, used, 4, colour("danger") if self._share > 1 else tint)


class Swatch(QWidget):
    def __init__(self, shade: int) -> None:
        super().__init__()
        self._shade = shade
        self.setFixedSize(10, 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), 3, day_colour(self._shade))


class WeatherTimeline(Chart):
    """Highs and lows as two lines, under each day's sky, over its chance of rain and any forecast by part of day."""

    TOP, BOTTOM = 72, 116  # of the lines

    def __init__(self, days: Sequence[DayWeather], units: str, columns: int) -> None:
        self._days, self._units, self._columns = days, units, columns
        words = (f"{short_day(day.date)}: {self._degrees(day.low)} to {self._degrees(day.high)}" for day in days)
        super().__init__("Weather", "; ".join(words), 160 + LINE * max(len(day.parts) for day in days))

    def _degrees(self, celsius: float) -> str:
        return temperature(celsius, self._units)

    def draw(self, painter: QPainter) -> None:
        pitch = self.width() // self._columns
        lowest, highest = min(day.low for day in self._days), max(day.high for day in self._days)

        def point(position: int, celsius: float) -> QPointF:
            share = (celsius - lowest) / (highest - lowest or 1)
            return QPointF(pitch * (position + 0.5), self.BOTTOM - share * (self.BOTTOM - self.TOP))

        highs = [point(position, day.high) for position, day in enumerate(self._days)]
        lows = [point(position, day.low) for position, day in enumerate(self._days)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(mixed(colour("surface"), colour("sun"), 0.13))
        painter.drawPolygon(highs + lows[::-1])
        for points, tint in ((highs, colour("sun")), (lows, day_colour(1))):
            painter.setPen(QPen(tint, 2))
            painter.drawPolyline(points)
            painter.setBrush(colour("surface"))
            for each in points:
                painter.drawEllipse(each, 3, 3)
        for position, day in enumerate(self._days):
            self._draw_day(painter, QRect(pitch * position, 0, pitch, LINE), day, highs[position], lows[position])

    def _draw_day(self, painter: QPainter, line: QRect, day: DayWeather, high: QPointF, low: QPointF) -> None:
        draw_line(painter, line, short_day(day.date), "small", colour("muted"), CENTRE)
        draw_icon(painter, weather_glyph(day), QRect(line.center().x() - 11, 22, 24, 24), colour("warning"))
        draw_line(
            painter, line.translated(0, round(high.y()) - 22), self._degrees(day.high), "strong", colour("ink"), CENTRE
        )
        draw_line(
            painter, line.translated(0, round(low.y()) + 6), self._degrees(day.low), "small", colour("muted"), CENTRE
        )
        notes = [f"{number(day.rain_chance, '0%')} rain"]
        notes += [f"{name.capitalize()} {self._degrees(part.high)}" for name, part in day.parts.items()]
        for position, note in enumerate(notes):
            draw_line(painter, line.translated(0, 142 + LINE * position), note, "fine", colour("muted"), CENTRE)

"""How the days look. Each row paints its slice of its day's card."""

from dataclasses import dataclass
from datetime import time

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.days.rows import DayFoot, DayHead, Row, StopRow, day_facts, leg_words, stop_hours, stop_reason, stop_source
from desktop.glyphs import MODES, stop_glyph, weather_glyph
from desktop.theme import colour, day_colour, draw_icon, mixed
from desktop.widgets.layout import MEDIUM, SMALL, TIGHT
from desktop.widgets.painting import CENTRE, RIGHT, draw_box, draw_line, draw_wrapped, text_width, wrapped_height
from desktop.wording import clock, money, temperature
from planner.trip.plan import Stop
from planner.trip.text import joined, sentence_case
from planner.trip.trip import Trip

CORNER = 12
TILE = 44  # the day's number
WEATHER_WIDTH = 72
DISC = 24  # a stop's number
LEG_HEIGHT = 22
LINE = 17
PAD = 6  # above and below a stop
FOOT_HEIGHT = 42
ICON = 14
MOST_CONFLICTS = 2


@dataclass
class DayPainter:
    trip: Trip
    units: str
    width: int

    def __post_init__(self) -> None:
        self._left = 2 * MEDIUM  # the card's margin, then its padding
        self._right = self.width - self._left + TIGHT
        self._time_width = max(text_width(clock(time(22, 48)), "strong"), text_width("Afternoon", "label"))
        self._disc_x = self._left + self._time_width + TIGHT
        self._text_x = self._disc_x + DISC + SMALL + 2
        self._modes = {hop.options[0].depart: hop.options[0].mode for hop in self.trip.hops if hop.options}
        self._title_x = self._left + TILE + MEDIUM

    def height(self, row: Row) -> int:
        if isinstance(row, DayFoot):
            return FOOT_HEIGHT
        if isinstance(row, DayHead):
            return self._head_top_height(row) + sum(height + TIGHT for _, _, height in self._head_notes(row))
        stop = row.stop
        lines = sum(map(bool, (stop_reason(stop), stop.hours or (stop.source and stop.place))))
        words = wrapped_height(stop.name, "strong", self._name_width(stop)) + LINE * lines
        remarks = sum(height + TIGHT for _, _, _, height in self._remarks(stop))
        return self._lead(row) + max(words, 2 * LINE - 2) + remarks + 2 * PAD

    def draw(self, painter: QPainter, area: QRect, row: Row, selected: bool, hovered: bool) -> None:
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        top = MEDIUM if isinstance(row, DayHead) else -2 * CORNER
        bottom = 0 if isinstance(row, DayFoot) else 2 * CORNER
        draw_box(painter, area.adjusted(MEDIUM, top, -SMALL, bottom), CORNER, colour("surface"), colour("line"))
        if isinstance(row, DayHead):
            self._draw_head(painter, area, row, selected)
        elif isinstance(row, StopRow):
            self._draw_stop(painter, area, row, selected, hovered)
        else:
            self._draw_foot(painter, area, row)

    def foot_buttons(self, area: QRect) -> dict[str, tuple[str, str, QRect]]:
        """By the id of its action: each button's icon, words and place."""
        buttons, x = {}, self._left
        for id, glyph, words in (
            ("pane.ideas", "lightbulb", "Ideas"),
            ("day.add-own", "plus", "Own place"),
            ("day.replan", "refresh-cw", "Replan day"),
        ):
            width = ICON + TIGHT + text_width(words, "small")
            buttons[id] = (glyph, words, QRect(x, area.y() + SMALL, width, area.height() - SMALL - 2))
            x += width + MEDIUM + TIGHT
        return buttons

    def _title_width(self, row: DayHead) -> int:
        return self._right - self._title_x - (WEATHER_WIDTH if row.weather else 0)

    def _head_top_height(self, row: DayHead) -> int:
        return 2 * MEDIUM + max(TILE, wrapped_height(row.title, "name", self._title_width(row)) + LINE + SMALL) + SMALL

    def _head_notes(self, row: DayHead) -> list[tuple[str, str, int]]:
        holiday = f"Public holiday: {row.day.holiday}" if row.day.holiday else ""
        empty = "" if row.day.stops else "Nothing is planned. Drag an idea here, or replan the day."
        notes = ((holiday, "warning"), (row.note, "muted"), (empty, "muted"))
        return [(text, tone, wrapped_height(text, "small", self._right - self._left)) for text, tone in notes if text]

    def _draw_head(self, painter: QPainter, area: QRect, row: DayHead, selected: bool) -> None:
        tint, y = day_colour(row.index), area.y() + 2 * MEDIUM
        if selected:
            band = QRect(self._left - 6, y - 6, self._right - self._left + 12, self._head_top_height(row) - 20)
            draw_box(painter, band, 10, mixed(colour("surface"), tint, 0.1))
        draw_box(painter, QRect(self._left, y, TILE, TILE), 10, tint)
        draw_line(painter, QRect(self._left, y + 4, TILE, 13), "DAY", "label", colour("on_accent"), CENTRE)
        draw_line(
            painter, QRect(self._left, y + 17, TILE, 23), str(row.index + 1), "heading", colour("on_accent"), CENTRE
        )
        title = QRect(self._title_x, y + 3, self._title_width(row), 0)
        below = title.y() + draw_wrapped(painter, title, row.title, "name", colour("ink")) + 3
        facts = QRect(self._title_x, below, self._right - self._title_x, LINE)
        draw_line(painter, facts, day_facts(row.day, self.trip, self.units), "small", colour("muted"))
        if weather := row.weather:
            degrees = f"{temperature(weather.high, self.units)}/{temperature(weather.low, self.units)}"
            x = self._right - text_width(degrees, "small")
            draw_line(painter, QRect(x, y + 3, self._right - x, LINE), degrees, "small", colour("muted"), RIGHT)
            draw_icon(painter, weather_glyph(weather), QRect(x - 19, y + 3, 16, 16), colour("warning"))
        y = area.y() + self._head_top_height(row)
        for text, tone, height in self._head_notes(row):
            draw_wrapped(painter, QRect(self._left, y, self._right - self._left, 0), text, "small", colour(tone))
            y += height + TIGHT

    def _lead(self, row: StopRow) -> int:
        return LEG_HEIGHT if row.begins or _has_leg(row.stop) else 0

    def _name_width(self, stop: Stop) -> int:
        aside = text_width(_price(stop), "small") + SMALL if stop.price else 0
        return self._right - self._text_x - aside - (ICON + TIGHT if stop.pinned or stop.booking else 0)

    def _remarks(self, stop: Stop) -> list[tuple[str, str, str, int]]:
        """Each one's text, icon, tone and height."""
        if not (stop.note or stop.conflicts):
            return []
        remarks = [(conflict, "triangle-alert", "danger") for conflict in _briefly(stop.conflicts)]
        remarks += [(stop.note, "sticky-note", "warning")] if stop.note else []
        width = self._right - self._text_x - ICON - 18
        return [(text, glyph, tone, wrapped_height(text, "small", width) + SMALL) for text, glyph, tone in remarks]

    def _draw_stop(self, painter: QPainter, area: QRect, row: StopRow, selected: bool, hovered: bool) -> None:
        stop, tint, top = row.stop, day_colour(row.index), area.y() + self._lead(row)
        if selected or hovered:
            body = QRect(self._left - 6, top, self._right - self._left + 12, area.bottom() - top + 1)
            # Not in the day's colour, as a red one would look like a conflict.
            draw_box(
                painter,
                body,
                9,
                colour("accent_soft" if selected else "canvas"),
                colour("accent") if selected else None,
            )
        y = top + PAD
        self._draw_lead(painter, area, row, y)
        draw_line(
            painter, QRect(self._left, y, self._time_width, LINE), clock(stop.start.time()), "strong", colour("ink")
        )
        if stop.end != stop.start:
            later = (stop.end.date() - stop.start.date()).days
            end = clock(stop.end.time()) + (f" {later:+}" if later else "")
            draw_line(
                painter, QRect(self._left, y + LINE, self._time_width + DISC, LINE), end, "small", colour("muted")
            )
        self._draw_disc(painter, QRect(self._disc_x, y - 3, DISC, DISC), row, tint)
        self._draw_words(painter, stop, y)

    def _draw_lead(self, painter: QPainter, area: QRect, row: StopRow, disc_y: int) -> None:
        """The dotted way from stop to stop, and the leg and part of the day beside it."""
        x = self._disc_x + DISC // 2
        painter.setPen(QPen(colour("edge"), 1.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPoint(x, disc_y if row.stop is row.day.stops[0] else area.y()), QPoint(x, disc_y))
        if not row.last:
            painter.drawLine(QPoint(x, disc_y), QPoint(x, area.bottom()))
        part = QRect(self._left, area.y(), self._time_width, LEG_HEIGHT)
        draw_line(painter, part, sentence_case(row.begins), "label", day_colour(row.index))
        if (leg := row.stop.leg) and _has_leg(row.stop):
            draw_icon(painter, MODES[leg.mode], QRect(self._text_x, area.y() + TIGHT, ICON, ICON), colour("muted"))
            words = QRect(self._text_x + 20, area.y(), self._right - self._text_x - 20, LEG_HEIGHT)
            draw_line(painter, words, leg_words(leg, self.units), "fine", colour("muted"))

    def _draw_disc(self, painter: QPainter, disc: QRect, row: StopRow, tint: QColor) -> None:
        draw_box(painter, QRectF(disc), DISC / 2, tint if row.number else colour("sunken"))
        if row.number:
            draw_line(painter, disc, str(row.number), "label", colour("on_accent"), CENTRE)
        else:
            draw_icon(
                painter,
                stop_glyph(row.stop, self._modes.get(row.stop.start)),
                disc.adjusted(5, 5, -5, -5),
                colour("muted"),
            )

    def _draw_words(self, painter: QPainter, stop: Stop, y: int) -> None:
        x, width, name_width = self._text_x, self._right - self._text_x, self._name_width(stop)
        draw_line(painter, QRect(x, y, width, LINE), _price(stop), "small", colour("ink"), RIGHT)
        if stop.pinned or stop.booking:
            mark = QRect(x + name_width + 2, y + 1, ICON, ICON)
            draw_icon(painter, "ticket" if stop.booking else "pin", mark, colour("accent"))
        top, y = y, y + draw_wrapped(painter, QRect(x, y, name_width, 0), stop.name, "strong", colour("ink"))
        if reason := stop_reason(stop):
            draw_line(painter, QRect(x, y, width, LINE), reason, "small", colour("muted"))
            y += LINE
        if stop.hours or (stop.source and stop.place):
            draw_line(
                painter, QRect(x, y, width, LINE), joined(stop_hours(stop), stop_source(stop)), "fine", colour("muted")
            )
            y += LINE
        y = max(y, top + 2 * LINE - 2)
        for text, glyph, tone, height in self._remarks(stop):
            draw_box(painter, QRect(x, y + TIGHT, width, height), 6, colour(f"{tone}_soft"))
            draw_icon(painter, glyph, QRect(x + 6, y + SMALL, ICON, ICON), colour(tone))
            draw_wrapped(
                painter, QRect(x + ICON + MEDIUM, y + SMALL, width - ICON - 18, 0), text, "small", colour(tone)
            )
            y += height + TIGHT

    def _draw_foot(self, painter: QPainter, area: QRect, row: DayFoot) -> None:
        painter.fillRect(QRect(self._left, area.y() + 6, self._right - self._left, 1), colour("line"))
        if not row.day.free:
            words = QRect(self._left, area.y() + SMALL, self._right - self._left, area.height() - SMALL - 2)
            draw_line(painter, words, "The journey leaves no free time.", "small", colour("muted"))
            return
        for glyph, text, place in self.foot_buttons(area).values():
            draw_icon(painter, glyph, QRect(place.x(), place.center().y() - 6, ICON, ICON), colour("accent"))
            draw_line(painter, place.adjusted(ICON + TIGHT, 0, 0, 0), text, "small", colour("accent"))


def _briefly(conflicts: tuple[str, ...]) -> tuple[str, ...]:
    """The row's tooltip has them all."""
    if len(conflicts) <= MOST_CONFLICTS:
        return conflicts
    return (f"{conflicts[0]} And {len(conflicts) - 1} more conflicts.",)


def _has_leg(stop: Stop) -> bool:
    return bool(stop.leg and stop.leg.minutes)


def _price(stop: Stop) -> str:
    if stop.price is None:
        return "Shared ticket" if stop.place and stop.place.ticket_of else ""
    return money(stop.price) if stop.price.amount else "Free"

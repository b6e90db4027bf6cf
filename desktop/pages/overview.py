"""A trip at a glance: what it is, what to do before leaving, the weather, and where it all came from."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.glyphs import specialist_glyph
from desktop.pages.charts import WeatherTimeline
from desktop.trip.page import TripPage
from desktop.widgets.art import draw_thumbnail
from desktop.widgets.blocks import Block, block, side_by_side
from desktop.widgets.controls import Button, Glyph, Line, Text, icon_button
from desktop.widgets.layout import LARGE, MEDIUM, STRETCH, TIGHT, WIDE, Flow, column, row
from desktop.widgets.panels import Notice, Panel, bullet, card
from desktop.wording import date_range, distance, localised, money, temperature_scale
from planner.reading.form import assumed_fields, form_of
from planner.trip.journey import Stay
from planner.trip.parts import DayWeather
from planner.trip.request import Form, Request
from planner.trip.source import BUILT_IN_NOTICE
from planner.trip.text import counted, joined, listed
from planner.trip.trip import Prose, Trip

WEATHER_DAYS_A_ROW = 10
ITEMS_A_CARD = 20  # more would be a stall to build
Figure = tuple[str, str, str]  # icon, value, what it counts
Finding = tuple[str, str, str]  # a section's name and title, and what was found


class Banner(Panel):
    def __init__(self, town: str, prose: Prose, figures: tuple[Figure, ...]) -> None:
        self._town = town
        words = column(Text(prose.overview, "lead"), gap=TIGHT)
        if prose.written_by:
            words.addWidget(Text(f"Written by {prose.written_by} from the plan's own facts.", "fine", "muted"))
        counts = row(*(_figure(*figure) for figure in figures), STRETCH, gap=WIDE + MEDIUM)
        super().__init__(column(words, counts, gap=LARGE, margin=(WIDE, 140, WIDE, LARGE + TIGHT)), "card")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            draw_thumbnail(painter, QRectF(6, 6, self.width() - 12, 118), self._town, 8)


def _figure(glyph: str, value: str, what: str) -> QWidget:
    words = column(Text(value, "heading", wrap=False), Text(what, "small", "muted", wrap=False), gap=0)
    return Panel(row(Glyph(glyph, "accent", 22), words, gap=MEDIUM))


def _figures(trip: Trip, units: str) -> Iterator[Figure]:
    stops = [stop for day in trip.days for stop in day.stops]
    walked = sum(day.walked_km for day in trip.days)
    yield "bed-double", str(sum(stay.nights for stay in trip.stays)), "nights"
    yield "landmark", str(sum(stop.kind == "sight" and not stop.part_of for stop in stops)), "sights"
    yield "utensils", str(sum(stop.kind == "meal" for stop in stops)), "meals"
    if walked:
        yield "footprints", distance(walked, units), "on foot between stops"
    if trip.cost:
        yield "wallet", money(trip.cost.total, whole=True), "estimated cost"


def _list_cards(title: str, glyph: str, mark: str, items: tuple[str, ...]) -> Iterator[Block]:
    size = math.ceil(len(items) / math.ceil(len(items) / ITEMS_A_CARD)) if items else 1
    for first in range(0, len(items), size):
        heading = f"{title}, continued" if first else title
        yield block(_list_card, heading, glyph, mark, items[first : first + size])


def _list_card(title: str, glyph: str, mark: str, items: tuple[str, ...]) -> QWidget:
    half = math.ceil(len(items) / 2)
    halves = (Panel(column(*(bullet(item, mark) for item in part), STRETCH)) for part in (items[:half], items[half:]))
    return card(title, glyph, side_by_side(*halves))


def _stay_card(stay: Stay) -> QWidget:
    dates = Text(joined(date_range(stay.first_day, stay.last_day), counted(stay.nights, "night")), tone="muted")
    return card(stay.town.name, "map-pin", column(dates, *([Text(stay.why)] if stay.why else []), gap=TIGHT))


def _weather_card(title: str, days: tuple[DayWeather, ...], units: str, columns: int) -> QWidget:
    sources = listed(dict.fromkeys(day.source.label for day in days))
    note = Text(f"In {temperature_scale(units)}. Source: {sources}.", "fine", "muted")
    return card(title, "cloud-sun", WeatherTimeline(days, units, columns), note)


def _sources_card(labels: tuple[str, ...]) -> QWidget:
    used = Text(f"This trip draws on: {'; '.join(labels)}.", "small", "muted")
    return card("Where this comes from", "book-open", Text(BUILT_IN_NOTICE), used)


def _source_labels(trip: Trip) -> tuple[str, ...]:
    sources = [stop.source for day in trip.days for stop in day.stops]
    sources += [each.source for section in trip.sections for each in section.cards]
    sources += [trip.rates.source] if trip.rates else []
    return tuple(dict.fromkeys(source.label for source in sources if source))


class OverviewPage(TripPage):
    def __init__(self, desk: Desk, show_section: Callable[[str], None], edit_field: Callable[[str], None]) -> None:
        super().__init__(desk)
        self._show_section, self._edit_field = show_section, edit_field

    def blocks_of(self, trip: Trip) -> Iterator[Block]:
        if not (trip.request and trip.days):
            return
        units = self.desk.preferences.units
        yield block(Banner, trip.request.destinations[0].name, trip.prose, tuple(_figures(trip, units)))
        yield from (block(Notice, localised(warning, trip)) for warning in trip.warnings)
        if assumed_fields(trip.request):
            yield block(self._assumptions, trip.request)
        if len(trip.stays) > 1 or trip.stays[0].why:
            yield from self.grid(_stay_card, trip.stays)
        to_do = tuple(localised(task, trip) for task in trip.to_do)
        yield from _list_cards("Before you leave", "list-checks", "circle-dashed", to_do)
        yield from self._weather(trip, units)
        found = {step.step: localised(step.detail, trip) for step in trip.steps}
        yield from self.grid(
            self._finding, [(each.name, each.title, found.get(each.name, "")) for each in trip.sections]
        )
        yield from _list_cards("Tips", "lightbulb", "check", trip.prose.tips)
        yield block(_sources_card, _source_labels(trip))

    def _weather(self, trip: Trip, units: str) -> Iterator[Block]:
        days = tuple({day.date: day for day in trip.parts.info.weather}.values()) if trip.parts.info else ()
        if days:
            columns = math.ceil(len(days) / math.ceil(len(days) / WEATHER_DAYS_A_ROW))
            for first in range(0, len(days), columns):
                shown = days[first : first + columns]
                towns = listed(dict.fromkeys(trip.stays[day.stay].town.name for day in shown))
                yield block(_weather_card, f"Weather in {towns}", shown, units, columns)

    def _assumptions(self, request: Request) -> QWidget:
        chips = (
            Button(f"{Form.model_fields[name].title}: {text}", partial(self._edit_field, name), "assumed")
            for name, text in form_of(request)
            if text and name in assumed_fields(request)
        )
        return card("Assumed: click to change", "pencil", Flow(*chips))

    def _finding(self, finding: Finding) -> QWidget:
        name, title, found = finding
        more = icon_button("chevron-right", f"See more: {title}", partial(self._show_section, name), "narrow")
        heading = Line(title, "name")
        top = row(Glyph(specialist_glyph(name), "accent", 18), heading, more, grow=heading)
        return Panel(column(top, Text(found, tone="muted"), STRETCH, margin=(LARGE, MEDIUM, LARGE, LARGE)), "card")

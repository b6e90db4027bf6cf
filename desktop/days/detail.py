"""All about the selected stop or idea, and what can be done with it."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from desktop.days.rows import stop_hours
from desktop.desk import Desk
from desktop.trip.selection import Selection
from desktop.widgets.controls import Line, Text, action_button, icon_button, link_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, TIGHT, Flow, column, refill, row
from desktop.widgets.panels import Panel
from desktop.wording import clock, place_kind, price
from planner.trip.place import Place
from planner.trip.plan import Stop
from planner.trip.source import Source
from planner.trip.text import duration, joined, spelled_hours
from planner.trip.trip import Trip

STOP_BUTTONS = {
    "stop.pin": "Pin",
    "stop.swap": "Swap",
    "stop.time": "Time",
    "stop.note": "Note",
    "stop.remove": "Remove",
}


class Detail(Panel):
    side_margins = LARGE + MEDIUM

    def __init__(self, desk: Desk, selection: Selection, actions: Mapping[str, QAction]) -> None:
        self._desk, self._selection = desk, selection
        self.name, self._caption = Line("", "heading"), Line("", "small", "muted")
        self._about, self._facts = Text(), Text(style="small", tone="muted")
        self._source, self._links = Line("", "fine", "muted"), row()
        self._buttons = {id: action_button(actions[id], title, "chip") for id, title in STOP_BUTTONS.items()}
        self._add = action_button(actions["day.add-idea"], "Add", "primary")
        close = icon_button("x", "Close details", lambda: selection.choose_idea(None))
        top = row(names := column(self.name, self._caption, gap=2), close, grow=names)
        tools = Flow(*self._buttons.values(), self._add, gap=TIGHT)
        foot = row(self._source, self._links, grow=self._source)
        self.words = Panel(column(self._about, self._facts))
        parts = column(top, self.words, tools, foot, gap=SMALL, margin=(LARGE, MEDIUM, MEDIUM, SMALL))
        parts.setAlignment(Qt.AlignmentFlag.AlignTop)  # when it has the map's room too
        super().__init__(parts, "foot")
        self.hide()
        selection.changed.connect(self._show)
        desk.trip_changed.connect(self._show)

    def _show(self) -> None:
        trip, stop, idea = self._desk.trip, self._selection.stop, self._selection.idea
        if trip and stop:
            self._show_stop(stop, trip)
        elif trip and idea:
            self._show_idea(idea, trip)
        for button in self._buttons.values():
            button.setVisible(stop is not None and not stop.fixed)
        self._add.setVisible(idea is not None)
        self.setVisible(bool(trip and (stop or idea)))

    def _show_stop(self, stop: Stop, trip: Trip) -> None:
        place = stop.place
        times = f"{clock(stop.start.time())}–{clock(stop.end.time())}"
        zones = f"{stop.zone} to {stop.end_zone} time" if stop.end_zone not in ("", stop.zone) else ""
        self.name.setText(stop.name)
        self._caption.setText(
            joined(times, zones, *((place_kind(place), place.area, place.local_name) if place else ()))
        )
        description = place.description if place else ""
        self._about.say(stop.why if description in stop.why else "\n".join(filter(None, (description, stop.why))))
        cost = f"{price(stop.price, trip)}{' for your party' if stop.price.amount else ''}" if stop.price else ""
        self._facts.say(joined(cost, stop_hours(stop), *(_practical(place) if place else ())))
        self._buttons["stop.pin"].relabel("Unpin" if stop.pinned else "Pin")
        self._credit(stop.source, place)

    def _show_idea(self, place: Place, trip: Trip) -> None:
        remarks = next(((idea.note, idea.why_not) for idea in trip.ideas if idea.place.id == place.id), ())
        self.name.setText(place.name)
        self._caption.setText(joined(place_kind(place), duration(place.minutes), place.area, place.local_name))
        self._about.say("\n".join(filter(None, (place.description, *remarks))))
        order = f"Order {place.order}" if place.order else ""
        cost = f"{price(place.price, trip)}{' each' if place.price.amount else ''}" if place.price else ""
        self._facts.say(joined(cost, spelled_hours(place.hours), order, *_practical(place)))
        day = self._selection.day
        self._add.relabel(f"Add to day {trip.days.index(day) + 1}" if day else "Add where it fits best")
        self._credit(place.source, place)

    def _credit(self, source: Source | None, place: Place | None) -> None:
        self._source.setText(f"Source: {source.label}" if source else "")
        addresses = {"Website": place and place.url, "Source": source and source.url}
        links: list[QWidget] = [link_button(title, url) for title, url in addresses.items() if isinstance(url, str)]
        refill(self._links, *links)


def _practical(place: Place) -> Iterator[str]:
    yield place.shared_ticket
    yield "Book ahead" if place.book_ahead else ""
    yield {True: "Step-free", False: "Has steps", None: ""}[place.step_free]
    yield place.address

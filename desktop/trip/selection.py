"""What the traveller is looking at in the days. The list, the map, the ideas and the actions share it."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from desktop.desk import Desk
from planner.trip.place import Place
from planner.trip.plan import Day, Stop


class Selection(QObject):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._trip_id: str | None = None
        self._date: date | None = None
        self._stop_id: str | None = None
        self.idea: Place | None = None
        desk.trip_changed.connect(self._follow_trip)

    @property
    def days(self) -> tuple[Day, ...]:
        return self._desk.trip.days if self._desk.trip else ()

    @property
    def day(self) -> Day | None:
        """None is the whole trip."""
        return next((day for day in self.days if day.date == self._date), None)

    @property
    def working_day(self) -> Day | None:
        """The day that an action applies to: the chosen one, or else the first that has free time."""
        return self.day or next((day for day in self.days if day.free), None)

    @property
    def stop(self) -> Stop | None:
        return next((stop for stop in (self.day.stops if self.day else ()) if stop.id == self._stop_id), None)

    def choose_day(self, day: date | None) -> None:
        self._set(day, None, None)

    def choose_stop(self, id: str) -> None:
        self._set(self._date_of(id), id, None)

    def choose_idea(self, place: Place | None) -> None:
        self._set(self._date, None, place)

    def _date_of(self, stop_id: str | None) -> date | None:
        return next((day.date for day in self.days for stop in day.stops if stop.id == stop_id), None)

    def _follow_trip(self) -> None:
        """A stop stays selected when it moves, and an idea when it becomes a stop."""
        if self._trip_id != self._desk.trip_id:
            self._trip_id = self._desk.trip_id
            self._set(None, None, None)
            return
        stops = (stop for day in self.days for stop in day.stops)
        added = next((stop for stop in stops if self.idea and stop.place and stop.place.id == self.idea.id), None)
        if added:
            self.choose_stop(added.id)
        elif self._date_of(self._stop_id):
            self._set(self._date_of(self._stop_id), self._stop_id, None)
        else:
            self._set(self._date if self.day else None, None, self.idea)

    def _set(self, day: date | None, stop_id: str | None, idea: Place | None) -> None:
        if (day, stop_id, idea) != (self._date, self._stop_id, self.idea):
            self._date, self._stop_id, self.idea = day, stop_id, idea
            self.changed.emit()

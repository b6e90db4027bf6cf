"""The offer to fetch a guide, on a trip to a town that has none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from desktop.desk import Desk
from desktop.preferences.basics import save
from desktop.widgets.controls import Button
from desktop.widgets.layout import SMALL, WIDE, column
from desktop.widgets.panels import Notice, Panel
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.text import listed
from planner.trip.trip import Trip

if TYPE_CHECKING:
    from planner.app.waybook import Listener, Waybook

TERMS = {  # by whether look-ups are on
    True: "Wikivoyage may have one.",
    False: "Fetching from Wikivoyage turns online look-ups on, which send place names and dates to outside services.",
}


def towns_without_guide(trip: Trip) -> list[Location]:
    """Names that a model suggested are no guide."""
    if not (trip.days and trip.parts.activities):
        return []
    guided = {pick.stay for pick in trip.parts.activities.picks if pick.place.source.kind != "model"}
    return list(dict.fromkeys(stay.town for index, stay in enumerate(trip.stays) if index not in guided))


async def _fetch_and_fill(app: Waybook, trip: Trip, listen: Listener) -> Trip:
    from planner.app.guides import fetch_guide  # here, so that it loads on the planner's thread

    towns, refusals = towns_without_guide(trip), []
    for town in towns:
        try:
            await fetch_guide(app, town)
        except Refusal as refusal:  # the other towns may still have guides
            refusals.append(str(refusal))
    if len(refusals) == len(towns):
        raise Refusal(" ".join(dict.fromkeys(refusals)))
    return await app.retry(trip.id, listen=listen)


class MissingGuide(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._button = Button("Fetch the guide", self._fetch, "primary", "download")
        self._notice = Notice("", "accent", self._button)
        super().__init__(column(self._notice, margin=(WIDE, SMALL, WIDE, SMALL)), "bar")
        for changed in (desk.trip_changed, desk.planning_changed, desk.preferences_changed):
            changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        towns = towns_without_guide(self._desk.trip) if self._desk.trip else []
        if towns:
            names = listed((town.name for town in towns), "or")
            self._notice.say(f"There is no guide to {names} here yet. {TERMS[self._desk.preferences.online]}")
            self._button.setEnabled(self._desk.planning is None)
        self.setVisible(bool(towns))

    def _fetch(self) -> None:
        if trip := self._desk.trip:
            save(self._desk, online=True)
            self._desk.replan(lambda app, listen: _fetch_and_fill(app, trip, listen), report=True)

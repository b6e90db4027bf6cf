"""The choices that the welcome and Preferences share. Each is saved as soon as it is made."""

import asyncio
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QGridLayout

from desktop.desk import Desk
from desktop.theme import font
from desktop.widgets.controls import Choice, Field, Text
from desktop.widgets.layout import MEDIUM, SMALL, column, row
from desktop.widgets.panels import labelled
from desktop.widgets.places import PlaceField
from planner.reading.request import check_home
from planner.trip.preferences import Home

UNITS = {"locale": "As my system", "metric": "km and °C", "imperial": "miles and °F"}
ONLINE_TERMS = "For forecasts, rates, guides and street maps. Place names and dates go to those services."


def save(desk: Desk, **fields: object) -> None:
    if (changed := desk.preferences.but(**fields)) != desk.preferences:
        desk.save_preferences(changed)


def switch(desk: Desk, name: str, title: str, terms: str) -> QBoxLayout:
    """For a preference that is on or off."""
    box = QCheckBox(title)
    box.setFont(font("strong"))
    box.setChecked(getattr(desk.preferences, name))
    box.clicked.connect(lambda on: save(desk, **{name: on}))

    def follow() -> None:
        box.setChecked(getattr(desk.preferences, name))

    following = desk.preferences_changed.connect(follow)  # the same switch is on several pages
    box.destroyed.connect(lambda: QObject.disconnect(following))
    return column(box, row(Text(terms, "small", "muted"), margin=(27, 0, 0, 0)), gap=2)


def online_switch(desk: Desk) -> QBoxLayout:
    return switch(desk, "online", "Look things up online", ONLINE_TERMS)


def home_fields(desk: Desk) -> QGridLayout:
    home = desk.preferences.home
    fields = {
        "town": PlaceField(desk, "Home town", "Leeds", home.town),
        "passport": Field("Passport", "Ireland", home.passport),
        "currency": Field("Currency", "GBP", home.currency),
    }

    def keep(name: str) -> None:
        typed = {name: fields[name].text().strip()}
        save(desk, home=desk.preferences.home.but(**typed))
        check = desk.engine.run(lambda app: asyncio.to_thread(check_home, Home(**typed), app.today()))
        title = fields[name].accessibleName()
        desk.tasks.start(check, lambda reason: desk.complain(f"{title}, in Preferences: {reason}"))

    for name, field in fields.items():
        field.setPlaceholderText(f"e.g. {field.placeholderText()}")
        field.editingFinished.connect(partial(keep, name))
    units = Choice("Units", UNITS, desk.preferences.units)
    units.activated.connect(lambda: save(desk, units=units.value))
    grid = QGridLayout()
    grid.setHorizontalSpacing(SMALL)
    grid.setVerticalSpacing(MEDIUM)
    for position, control in enumerate((*fields.values(), units)):
        grid.addLayout(labelled(control.accessibleName(), control), *divmod(position, 2))
        grid.setColumnStretch(position % 2, 1)
    return grid

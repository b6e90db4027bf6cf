"""The dark strip on the left: a new trip, the saved ones, and the way to Guides and Preferences."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.desk import Desk
from desktop.theme import icon
from desktop.widgets.controls import Field, Glyph, Line, Text, action_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, TIGHT, column, refill, row
from desktop.widgets.panels import Panel


class Sidebar(Panel):
    def __init__(self, desk: Desk, actions: Mapping[str, QAction]) -> None:
        self._desk = desk
        self.search = Field("Search trips", "Search trips")
        self.search.setProperty("look", "frame")
        self.search.addAction(icon("search", "on_frame_muted"), QLineEdit.ActionPosition.LeadingPosition)
        self._model = Line("", "small", "on_frame_muted")
        self._middle = column()
        brand = row(Glyph("waybook", size=28), Text("Waybook", "heading", "on_frame", wrap=False), STRETCH)
        brand.setContentsMargins(TIGHT, 0, 0, TIGHT)
        new_trip = action_button(actions["trip.new"], "New trip", "sun")
        preferences = action_button(actions["app.preferences"], "Preferences", "frame")
        guides = action_button(actions["app.guides"], "Guides", "frame")
        foot = column(guides, preferences, row(self._model, margin=(SMALL, 0, 0, 0)), gap=0)
        parts = (brand, new_trip, self.search, self._middle, foot)
        super().__init__(column(*parts, gap=MEDIUM, margin=(MEDIUM, LARGE, MEDIUM, MEDIUM), grow=self._middle), "frame")
        self.setMinimumWidth(200)
        self.say("Opening your trips…")
        desk.preferences_changed.connect(self._show_model)

    def hold(self, trips: QWidget) -> None:
        refill(self._middle, trips)

    def say(self, words: str) -> None:
        """In place of the trips."""
        self.hold(Panel(column(Text(words, "small", "on_frame_muted"), STRETCH)))

    def _show_model(self) -> None:
        preferences = self._desk.preferences
        model = "No model" if preferences.model.provider == "none" else preferences.model.name or "No model chosen"
        self._model.setText(f"{model} · look-ups {'on' if preferences.online else 'off'}")

"""What is not in the days: the whole guide, to search, filter and drag from."""

from collections.abc import Callable
from typing import get_args

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from desktop.days.dragging import IDEA, STOP, drag
from desktop.days.editor import Editor
from desktop.desk import Desk
from desktop.glyphs import place_glyph
from desktop.tasks import Latest
from desktop.theme import colour, draw_icon, icon, mixed
from desktop.trip.selection import Selection
from desktop.widgets.art import name_colour
from desktop.widgets.controls import Button, Choice, Field, Line, Text, icon_button
from desktop.widgets.layout import MEDIUM, SMALL, STRETCH, TIGHT, column, row
from desktop.widgets.painting import draw_box, draw_line, draw_wrapped, wrapped_height
from desktop.widgets.panels import EmptyState, Panel
from desktop.widgets.rows import RowList
from desktop.wording import place_kind
from planner.trip.place import Place, Theme
from planner.trip.plan import Idea
from planner.trip.text import counted, duration, fold, joined, sentence_case
from planner.trip.trip import Trip

FILTERS: dict[str, tuple[str, Callable[[Place], bool]]] = {
    "all": ("Everything", lambda place: True),
    "sight": ("Sights", lambda place: place.role == "sight"),
    "eat": ("Places to eat", lambda place: place.role == "eat"),
    "free": ("Free", lambda place: place.price is not None and not place.price.amount),
    "indoor": ("Indoors", lambda place: place.setting == "indoor" and place.role == "sight"),
    "step-free": ("Step-free", lambda place: bool(place.step_free)),
}
THEMES = {theme: sentence_case(theme.replace("-", " ")) for theme in get_args(Theme)}
TILE, TEXT_X, LINE = 36, 54, 17


def ideas_among(trip: Trip, stay: int, found: list[Place], words: str) -> list[Idea]:
    """The trip's own ideas in their order, then the rest of what the guide found, without what is planned."""
    planned = {stop.place.id for day in trip.days for stop in day.stops if stop.place}
    ids = {place.id for place in found}
    own = [i for i in trip.ideas if i.stay == stay and (i.place.id in ids or fold(words) in fold(i.place.name))]
    known = planned | {idea.place.id for idea in own}
    return own + [Idea(place=place, stay=stay) for place in found if place.id not in known and place.role != "stay"]


class IdeaList(RowList[Idea]):
    def __init__(self, selection: Selection, editor: Editor) -> None:
        super().__init__("Ideas")
        self._selection, self._editor = selection, editor
        self.setDragDropMode(self.DragDropMode.DragDrop)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setLayoutMode(self.LayoutMode.Batched)
        self.activated.connect(lambda: editor.add_idea())
        selection.changed.connect(self.mark_selection)

    def mark_selection(self) -> None:
        chosen = self._selection.idea
        self.mark(lambda idea: chosen is not None and idea.place.id == chosen.id, reveal=True)

    def row_size(self, row: Idea) -> QSize:
        return QSize(1, wrapped_height(row.place.name, "strong", self._text_width) + 2 * LINE + 2 * SMALL)

    def describe(self, row: Idea) -> str:
        return "\n".join(filter(None, (row.place.name, row.place.description, row.why_not)))

    def draggable(self, row: Idea) -> bool:
        return True

    def row_chosen(self, row: Idea) -> None:
        self._selection.choose_idea(row.place)

    def draw_row(self, painter: QPainter, area: QRect, row: Idea, selected: bool, hovered: bool) -> None:
        place, tint = row.place, name_colour(place_glyph(row.place))
        if selected or hovered:
            draw_box(painter, area, 9, colour("accent_soft" if selected else "canvas"))
        tile = QRect(area.x() + SMALL, area.y() + SMALL, TILE, TILE)
        draw_box(painter, tile, 10, mixed(colour("surface"), tint, 0.14))
        draw_icon(painter, place_glyph(place), tile.adjusted(9, 9, -9, -9), tint)
        words = QRect(area.x() + TEXT_X, tile.y(), self._text_width, LINE)
        words.translate(0, draw_wrapped(painter, words, place.name, "strong", colour("ink")))
        draw_line(
            painter, words, joined(place_kind(place), duration(place.minutes), place.area), "small", colour("muted")
        )
        remark, tone = (row.why_not, "warning") if row.wished else (place.description, "muted")
        if row.saved:
            remark, tone = joined("Saved", " ".join(row.note.split()), row.why_not), "accent"
        draw_line(painter, words.translated(0, LINE), remark, "fine", colour(tone))

    @property
    def _text_width(self) -> int:
        return self.viewport().width() - TEXT_X - TIGHT

    def startDrag(self, supported: Qt.DropAction) -> None:
        if idea := self._selection.idea:
            drag(self, IDEA, idea.name)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(STOP))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if self._selection.stop:
            event.acceptProposedAction()
            self._editor.remove()


class IdeasPane(Panel):
    def __init__(self, desk: Desk, selection: Selection, editor: Editor, close: Callable[[], None]) -> None:
        self._desk, self._selection = desk, selection
        self._searching = Latest(desk.tasks)
        self._stay = 0
        self.search = Field("Search ideas", "Search the whole guide")
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._filter = Choice("Kind of idea", {key: title for key, (title, _) in FILTERS.items()})
        self._theme = Choice("Theme", {"": "Any theme"} | THEMES)
        self._count = Line("", "small", "muted")
        self.ideas = IdeaList(selection, editor)
        self._results = QStackedWidget()
        self._results.addWidget(self.ideas)
        self._empty = EmptyState("lightbulb", "", "", Button("Add your own place", editor.add_own_place, glyph="plus"))
        self._results.addWidget(self._empty)
        top = row(Text("Ideas", "heading", wrap=False), STRETCH, icon_button("x", "Hide ideas", close))
        controls = column(top, self.search, row(self._filter, self._theme), self._count, margin=(SMALL, 0, MEDIUM, 0))
        super().__init__(column(controls, self._results, margin=(TIGHT, SMALL, 0, 0), grow=self._results), "pane")
        self.setMinimumWidth(260)
        self.setFocusProxy(self.search)
        for changed in (self.search.textChanged, self._filter.activated, self._theme.activated, desk.trip_changed):
            changed.connect(self._refresh)
        self.search.returnPressed.connect(self.ideas.setFocus)
        selection.changed.connect(self._follow_day)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _wanted_stay(self) -> int:
        day = self._selection.working_day
        return (day.stay or 0) if day else 0

    def _follow_day(self) -> None:
        if self._wanted_stay() != self._stay:
            self._refresh()

    def _refresh(self) -> None:
        if self.isVisible() and (trip := self._desk.trip) and trip.days:
            self._stay = self._wanted_stay()
            self._searching.start(self._search(trip, self._stay, self.search.text()))

    async def _search(self, trip: Trip, stay: int, words: str) -> None:
        found = await self._desk.engine.run(lambda app: app.search_places(trip.id, stay, words))
        (_, fits), theme = FILTERS[self._filter.value], self._theme.value
        ideas = [i for i in ideas_among(trip, stay, found, words) if fits(i.place) and theme in ("", *i.place.themes)]
        town = trip.stays[stay].town.name
        self._count.say(f"{counted(len(ideas), 'place')} in {town}. Drag one to a day." if ideas else "")
        if found or words:
            self._empty.say("No ideas here", "Try fewer words or another filter.")
        else:
            self._empty.say("No ideas yet", f"They come from a guide to {town}, or from places that you import.")
        self._results.setCurrentIndex(0 if ideas else 1)
        if ideas != self.ideas.rows:
            self.ideas.show_rows(ideas)
            self.ideas.mark_selection()

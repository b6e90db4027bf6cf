"""The Guides page."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.desk import Desk
from desktop.files.choosing import choose_to_read, named_kinds
from desktop.guides.listing import ColumnTitles, GuideList, GuideRow, matching, rows_of
from desktop.guides.work import Work
from desktop.preferences.basics import save
from desktop.tasks import Latest
from desktop.theme import icon
from desktop.widgets.controls import Button, Field, Line, Text, link_button
from desktop.widgets.dialog import Prompt
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, TIGHT, WIDE, column, row
from desktop.widgets.panels import Notice, Panel
from desktop.widgets.places import PlaceField
from desktop.wording import number, size_words
from planner.app import guides
from planner.app.guides import OnProgress
from planner.guides.stored import StoredGuide
from planner.trip.source import BUILT_IN_NOTICE
from planner.trip.text import counted, joined

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

OFFLINE = "Fetching a guide needs online look-ups, which are off. They send place names and dates to outside services."
CREDIT = f"Wikivoyage's guides are by its contributors, under CC BY-SA 4.0. {BUILT_IN_NOTICE}"
LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"
KINDS = named_kinds("Guide packs and Wikivoyage dumps", ".jsonl", ".xml", ".gz", ".bz2", ".xz", ".zst")
SEARCH_WIDTH = 280


async def _stored(app: Waybook) -> tuple[list[GuideRow], str]:
    return await asyncio.to_thread(rows_of, await guides.list_guides(app)), app.library.problem or ""


async def _fetch(town: str, app: Waybook, tell: OnProgress) -> str:
    guide = await guides.fetch_guide(app, town, tell)
    return f"Fetched {guide.name}, with {counted(guide.places, 'place')}."


async def _add(files: Sequence[Path], app: Waybook, tell: OnProgress) -> str:
    return "\n".join([" ".join((await guides.add_guides(app, file, tell)).lines) for file in files])


async def _download_world(app: Waybook, tell: OnProgress) -> str:
    return " ".join((await guides.download_world(app, tell)).lines)


async def _update(guide: StoredGuide, app: Waybook, tell: OnProgress) -> str:
    await guides.update_guide(app, guide.id, tell)
    return f"Updated {guide.name}."


async def _remove(guide: StoredGuide, app: Waybook, tell: OnProgress) -> str:
    await guides.remove_guide(app, guide.id)
    return f"Removed {guide.name}."


class GuidesScreen(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._rows: Sequence[GuideRow] = ()
        self._loading = Latest(desk.tasks)
        self._work, self._list, self._problem = Work(desk), GuideList(), Notice(tone="danger")
        self._offline = Notice("", "muted", Button("Turn on look-ups", lambda: save(desk, online=True)))
        self._search, self._total = Field("Search guides", "Search by name or country"), Line("", "small", "muted")
        self._search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._search.setFixedWidth(SEARCH_WIDTH)
        self._update = Button("Update", self._update_chosen, glyph="refresh-cw")
        self._remove = Button("Remove", self._ask_to_remove, glyph="trash")
        self._adders = (
            Button("Add from a file…", self._choose_files, glyph="plus"),
            Button("Download the world", lambda: self._work.start(_download_world, resumable=True), glyph="download"),
            Button("Fetch a town…", self._ask_for_town, "primary", "map-pin"),
        )
        self._lay_out()
        self.setFocusProxy(self._search)
        self._search.textChanged.connect(self._list.scrollToTop)
        self._search.textChanged.connect(self._show_rows)
        self._list.chosen.connect(self._enable_buttons)
        self._work.changed.connect(self._follow_work)
        desk.preferences_changed.connect(self._show_offline)
        self._show_offline()
        self._enable_buttons()

    def showEvent(self, event: QShowEvent) -> None:
        self._loading.start(self._load())  # planning may have fetched a guide meanwhile

    def _lay_out(self) -> None:
        title = column(Line("Guides", "title"), Line("Once stored, a guide works offline.", tone="muted"), gap=0)
        bar = Panel(row(title, *self._adders, margin=(WIDE, MEDIUM, WIDE, MEDIUM), grow=title), "bar")
        tools = row(self._search, self._total, self._update, self._remove, grow=self._total)
        rows = column(ColumnTitles(self._list), self._list, gap=TIGHT)
        table = Panel(column(tools, rows, gap=MEDIUM, margin=(MEDIUM, MEDIUM, MEDIUM, SMALL), grow=rows), "card")
        credit = Text(CREDIT, "small", "muted")
        foot = row(credit, link_button("Licence", LICENCE), gap=LARGE, grow=credit)
        parts = (self._offline, self._problem, self._work, table, foot)
        body = column(*parts, gap=MEDIUM, margin=(WIDE, LARGE, WIDE, LARGE), grow=table)
        self.setLayout(column(bar, body, gap=0, grow=body))

    async def _load(self) -> None:
        self._rows, problem = await self._desk.engine.run(_stored)
        self._problem.say(problem)
        self._list.when_empty = "No stored guide matches. Try fewer words, or fetch the town."
        size = size_words(sum(row.guide.size for row in self._rows))
        self._total.setText(joined(f"{number(len(self._rows))} guides", size))
        self._show_rows()

    def _show_rows(self) -> None:
        self._list.show_rows(matching(self._rows, self._search.text()))
        self._enable_buttons()

    def _show_offline(self) -> None:
        self._offline.say("" if self._desk.preferences.online else OFFLINE)

    def _follow_work(self) -> None:
        self._enable_buttons()
        if self.isVisible() and not self._work.busy:
            self._loading.start(self._load())

    def _enable_buttons(self) -> None:
        free, chosen = not self._work.busy, self._list.current
        for button in self._adders:
            button.setEnabled(free)
        self._update.setEnabled(free and chosen is not None and chosen.guide.tier == "wikivoyage")
        self._remove.setEnabled(free and chosen is not None and chosen.guide.tier != "built-in")

    def _choose_files(self) -> None:
        kinds = f"{KINDS};;All files (*)"
        choose_to_read(self, "Add guides", kinds, lambda files: self._work.start(partial(_add, files)))

    def _ask_for_town(self) -> None:
        town = PlaceField(self._desk, "Town", "Such as Ghent, or Portland, Maine", self._search.text())

        def fetch() -> str | None:
            if not town.text().strip():
                return "Name a town."
            self._work.start(partial(_fetch, town.text()))
            return None

        Prompt(self, "Fetch a town's guide from Wikivoyage", "Fetch", fetch, town).open()

    def _update_chosen(self) -> None:
        if chosen := self._list.current:
            self._work.start(partial(_update, chosen.guide))

    def _ask_to_remove(self) -> None:
        if chosen := self._list.current:
            terms = Text("Its districts go with it. Your trips keep the places that they already hold.", tone="muted")
            remove = partial(self._work.start, partial(_remove, chosen.guide))
            Prompt(self, f"Remove the guide to {chosen.guide.name}?", "Remove", remove, terms).open()

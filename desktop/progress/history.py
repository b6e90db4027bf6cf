"""A trip's past: the versions that can be restored, and each run of the graph as a timeline."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from desktop.desk import Desk
from desktop.progress.card import LOOKS
from desktop.tasks import Latest
from desktop.theme import colour, draw_icon
from desktop.theme.fonts import TextStyle
from desktop.widgets.controls import Button, Choice, Text
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, WIDE, column, row
from desktop.widgets.painting import RIGHT, draw_box, draw_line, text_width, two_lines
from desktop.widgets.panels import Panel
from desktop.widgets.rows import RowList
from desktop.wording import dollars, seconds, when
from planner.trip.progress import Run
from planner.trip.text import counted, joined, sentence_case
from planner.trip.trace import Call
from planner.trip.trip import Version

VERSIONS_WIDTH, WORDS_LEFT, LINE = 340, 32, 18
NAME_WIDTH, TIME_WIDTH = 180, 64
CALL_GLYPHS = {"model": "cpu", "http": "globe", "tool": "search"}


@dataclass(frozen=True)
class Bar:
    """A step of a run, or a call that the step made."""

    name: str
    glyph: str
    tone: str
    start: float  # seconds into the run
    seconds: float
    story: str
    indent: int = 0


def bars_of(run: Run, titles: dict[str, str]) -> list[Bar]:
    bars = []
    for span in sorted(run.spans, key=lambda span: span.started):
        step = span.progress
        glyph, tone, _, _ = LOOKS[step.state]
        story = _paragraphs(joined(sentence_case(step.state), step.source), step.detail)
        bars.append(Bar(titles.get(step.step, step.step), glyph, tone, span.started, step.seconds or 0, story))
        for call in span.calls:
            start, tone = max((call.started - run.began).total_seconds(), 0), "danger" if call.error else "muted"
            bars.append(Bar(call.name, CALL_GLYPHS[call.kind], tone, start, call.seconds, _story(call), indent=LARGE))
    return bars


def _story(call: Call) -> str:
    tokens = f"{call.prompt_tokens} tokens in, {call.generated_tokens} out" if call.prompt_tokens else ""
    return _paragraphs(
        joined(call.name, tokens, dollars(call.cost) if call.cost else ""),
        call.error,
        call.prompt and f"Sent:\n{call.prompt}",
        call.reply and f"Received:\n{call.reply}",
    )


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _totals(run: Run) -> str:
    calls = [call for span in run.spans for call in span.calls]
    tokens = sum((call.prompt_tokens or 0) + (call.generated_tokens or 0) for call in calls)
    cost = sum(call.cost or 0 for call in calls)
    length = max(span.started + (span.progress.seconds or 0) for span in run.spans)
    used = (counted(len(calls), "call") if calls else "", counted(tokens, "token") if tokens else "")
    return joined(when(run.began), seconds(length), *used, dollars(cost) if cost else "")


class Timeline(RowList[Bar]):
    def __init__(self) -> None:
        super().__init__("Timeline of the run")
        self.story = QPlainTextEdit(readOnly=True, placeholderText="Select a step or a call to see what it did.")
        self.story.setAccessibleName("What the step did")
        self.story.setProperty("look", "reading")

    def row_size(self, row: Bar) -> QSize:
        return QSize(1, 26)

    def describe(self, row: Bar) -> str:
        return joined(row.name, seconds(row.seconds))

    def row_chosen(self, row: Bar) -> None:
        self.story.setPlainText(row.story)

    def draw_row(self, painter: QPainter, area: QRect, row: Bar, selected: bool, hovered: bool) -> None:
        if selected or hovered:
            draw_box(painter, area, 6, colour("accent_soft" if selected else "canvas"))
        left = SMALL + row.indent
        draw_icon(painter, row.glyph, QRect(area.x() + left, area.y() + 6, 14, 14), colour(row.tone))
        draw_line(painter, area.adjusted(left + 22, 0, NAME_WIDTH - area.width(), 0), row.name, "body", colour("ink"))
        draw_line(painter, area.adjusted(0, 0, -SMALL, 0), seconds(row.seconds), "small", colour("muted"), RIGHT)
        track = QRectF(area.adjusted(NAME_WIDTH, 9, -TIME_WIDTH, -9))
        scale = track.width() / (max(bar.start + bar.seconds for bar in self.rows) or 1)
        draw_box(painter, track, 4, colour("sunken"))
        bar = QRectF(track.x() + row.start * scale, track.y(), max(row.seconds * scale, 3), track.height())
        draw_box(painter, bar, 3, colour(row.tone))


class Versions(RowList[Version]):
    def __init__(self, desk: Desk) -> None:
        super().__init__("Versions")
        self.restore = Button("Restore this version", self._restore, "primary")
        self.restore.setEnabled(False)
        self._desk = desk

    def _restore(self) -> None:
        if self.current:
            self._desk.restore(self.current.id)

    def row_size(self, row: Version) -> QSize:
        return QSize(1, 48 + LINE * (text_width(row.change, "strong") > self.viewport().width() - WORDS_LEFT - SMALL))

    def describe(self, row: Version) -> str:
        return f"{row.change}\n{when(row.made)}"

    def row_chosen(self, row: Version) -> None:
        self.restore.setEnabled(not row.current)

    def draw_row(self, painter: QPainter, area: QRect, row: Version, selected: bool, hovered: bool) -> None:
        if selected or hovered:
            draw_box(painter, area, 8, colour("accent_soft" if selected else "canvas"))
        glyph, tone = ("circle-check", "accent") if row.current else ("history", "muted")
        draw_icon(painter, glyph, QRect(area.x() + SMALL, area.y() + SMALL, 16, 16), colour(tone))
        line = QRect(area.x() + WORDS_LEFT, area.y() + 6, area.width() - WORDS_LEFT - SMALL, LINE)
        style: TextStyle = "strong" if row.current else "body"
        for words in filter(None, two_lines(row.change, "strong", line.width())):
            draw_line(painter, line, words, style, colour("ink"))
            line.translate(0, LINE)
        draw_line(painter, line, joined(when(row.made), "current" if row.current else ""), "small", colour("muted"))


class HistoryPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._loading = Latest(desk.tasks)
        self._runs: list[Run] = []
        self.versions, self.timeline, self._run = Versions(desk), Timeline(), Choice("Run", {})
        self._run.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        left = Panel(column(Text("Versions", "name"), self.versions, self.versions.restore, margin=LARGE), "card")
        left.setFixedWidth(VERSIONS_WIDTH)
        top = row(Text("How it was planned", "name", wrap=False), STRETCH, self._run)
        inspector = column(top, gap=MEDIUM, margin=LARGE)
        for part, share in ((self.timeline, 2), (self.timeline.story, 1)):
            inspector.addWidget(part, share)
        right = Panel(inspector, "card")
        self.setLayout(row(left, right, gap=LARGE, margin=WIDE, grow=right))
        self.setFocusProxy(self.versions)
        self._run.currentIndexChanged.connect(self._show_run)
        desk.trip_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible() and self._desk.trip:
            self._loading.start(self._load(self._desk.trip.id))

    async def _load(self, id: str) -> None:
        self.versions.show_rows(await self._desk.engine.run(lambda app: app.versions(id)))
        self.versions.restore.setEnabled(False)
        runs = sorted(await self._desk.engine.run(lambda app: app.runs(id)), key=lambda run: run.began, reverse=True)
        if runs != self._runs:
            self._run.clear()
            self._runs = runs
            self._run.addItems([_totals(run) for run in runs])

    def _show_run(self, position: int) -> None:
        titles = {step.name: step.title for step in self._desk.steps}
        self.timeline.show_rows(bars_of(self._runs[position], titles) if position >= 0 else ())
        self.timeline.story.clear()

"""One step of the graph: a card for a specialist, and a pill for any other."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.glyphs import specialist_glyph
from desktop.theme import colour, draw_icon
from desktop.widgets.controls import Button, plain_tip
from desktop.widgets.layout import SMALL, STRETCH, column, row
from desktop.widgets.painting import RIGHT, draw_box, draw_line, draw_wrapped, text_width
from desktop.wording import seconds
from planner.trip.progress import Progress, Step, StepState
from planner.trip.text import joined, sentence_case

LOOKS: dict[StepState, tuple[str, str, str, str]] = {  # glyph, tone, fill, edge
    "waiting": ("circle-dashed", "muted", "canvas", "line"),
    "working": ("loader-circle", "accent", "accent_soft", "accent"),
    "done": ("circle-check", "accent", "surface", "edge"),
    "fell back": ("triangle-alert", "warning", "warning_soft", "warning"),
    "failed": ("circle-x", "danger", "danger_soft", "danger"),
}
INSET = 10
LINE = 16


class StepCard(QWidget):
    def __init__(self, step: Step, retry: Callable[[str], None]) -> None:
        super().__init__()
        self.step = step
        self.progress = Progress(step=step.name, state="waiting")
        self.angle = 0  # of the spinner
        self._retry = Button("Retry", lambda: retry(step.name), "link", "refresh-cw")
        self._retry.setAccessibleName(f"Retry {step.title}")
        self.setLayout(column(STRETCH, row(STRETCH, self._retry), margin=(0, 0, INSET, 1)))
        self.setAccessibleName(step.title)
        self._retry.hide()

    def show_progress(self, progress: Progress, can_retry: bool) -> None:
        self._retry.setVisible(can_retry and self.step.specialist and progress.state in ("failed", "fell back"))
        if progress != self.progress:
            self.progress = progress
            told = "\n".join(filter(None, (self._status(), progress.detail, progress.source)))
            self.setAccessibleDescription(told)
            self.setToolTip(plain_tip(told))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        _, _, fill, edge = LOOKS[self.progress.state]
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), 10, colour(fill), colour(edge))
            if self.step.specialist:
                self._draw_card(painter)
            else:
                self._draw_state(painter, SMALL, (self.height() - LINE) // 2)
                draw_line(painter, self.rect().adjusted(30, 0, 0, 0), self.step.title, "small", colour("ink"))

    def _status(self) -> str:
        progress = self.progress
        return joined(sentence_case(progress.state), "" if progress.seconds is None else seconds(progress.seconds))

    def _draw_card(self, painter: QPainter) -> None:
        progress, inner = self.progress, self.width() - 2 * INSET
        tone = colour(LOOKS[progress.state][1])
        title = QRect(INSET, INSET, inner - LINE - 2, LINE)
        if text_width(self.step.title, "strong") <= title.width() - 22:  # the name matters more than the icon
            draw_icon(painter, specialist_glyph(self.step.name), QRect(INSET, INSET, LINE, LINE), colour("muted"))
            title.setLeft(INSET + 22)
        draw_line(painter, title, self.step.title, "strong", colour("ink"))
        self._draw_state(painter, INSET + inner - LINE, INSET)
        foot = QRect(INSET, self.height() - LINE - 6, inner, LINE)
        draw_line(painter, foot, self._status(), "label", tone)
        if self._retry.isHidden():
            source = foot.adjusted(text_width(self._status(), "label") + SMALL, 0, 0, 0)
            draw_line(painter, source, progress.source, "fine", colour("muted"), RIGHT)
        detail = QRect(INSET, 31, inner, 30)
        painter.setClipRect(detail, Qt.ClipOperation.IntersectClip)
        draw_wrapped(painter, detail, progress.detail, "small", colour("muted"))

    def _draw_state(self, painter: QPainter, x: int, y: int) -> None:
        glyph, tone, _, _ = LOOKS[self.progress.state]
        painter.save()
        painter.translate(x + LINE / 2, y + LINE / 2)
        if self.progress.state == "working":
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.rotate(self.angle)
        draw_icon(painter, glyph, QRect(-LINE // 2, -LINE // 2, LINE, LINE), colour(tone))
        painter.restore()

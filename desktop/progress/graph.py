"""The planning graph, drawn from its real nodes and edges, lighting up as it runs."""

import math
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.progress.card import StepCard
from desktop.theme import colour
from desktop.widgets.layout import MEDIUM, SMALL, WIDE
from planner.trip.progress import Progress, Step

PILL_WIDTH, PILL_HEIGHT, PILL_GAP = 104, 24, 9
CARD_HEIGHT, CARD_ROWS = 88, 2
EDGE_ROOM = 20  # between a column of pills and the specialists
SPIN_MS, SPIN_DEGREES = 50, 20
SPECIALISTS = ""  # stands for all of them in an edge, as they run side by side


def stages(steps: Sequence[Step]) -> tuple[list[Step], list[Step], list[Step]]:
    """The steps that come before the specialists, the specialists, and what follows from them."""
    by_name = {step.name: step for step in steps}
    specialists = [step for step in steps if step.specialist]
    reached = list(specialists)
    for step in reached:  # grows as it goes, breadth first
        reached.extend(by_name[name] for name in step.leads_to if by_name[name] not in reached)
    return [step for step in steps if step not in reached], specialists, reached[len(specialists) :]


class GraphView(QWidget):
    def __init__(self, steps: Sequence[Step], retry: Callable[[str], None]) -> None:
        super().__init__()
        self.setAccessibleName("Planning progress")
        self._before, self._specialists, self._after = stages(steps)
        self.cards = {step.name: StepCard(step, retry) for step in steps}
        for card in self.cards.values():
            card.setParent(self)
        ends = {step.name: SPECIALISTS if step.specialist else step.name for step in steps}
        self._edges = {(ends[step.name], ends[target]) for step in steps for target in step.leads_to}
        self._frame = QRect()
        cards_height = CARD_ROWS * (CARD_HEIGHT + SMALL) + SMALL
        self.setFixedHeight(max(cards_height, len(self._after) * (PILL_HEIGHT + PILL_GAP)) + 2 * MEDIUM)
        self._spinner = QTimer(self, interval=SPIN_MS)
        self._spinner.timeout.connect(self._spin)

    def show_progress(self, progress: Mapping[str, Progress], running: bool) -> None:
        lit = self._lit_edges()
        for name, card in self.cards.items():
            card.show_progress(progress.get(name) or Progress(step=name, state="waiting"), can_retry=not running)
        if not running:
            self._spinner.stop()
        elif not self._spinner.isActive():
            self._spinner.start()
        if lit != self._lit_edges():  # as it paints every card again too
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = WIDE + PILL_WIDTH + EDGE_ROOM
        self._frame = self.rect().adjusted(side, MEDIUM, -side, -MEDIUM)
        self._stack(self._before, WIDE)
        self._stack(self._after, self.width() - WIDE - PILL_WIDTH)
        columns = math.ceil(len(self._specialists) / CARD_ROWS)
        across, down = (self._frame.width() - SMALL) // columns, (self._frame.height() - SMALL) // CARD_ROWS
        for position, step in enumerate(self._specialists):
            line, place = divmod(position, columns)
            x, y = self._frame.x() + SMALL + place * across, self._frame.y() + SMALL + line * down
            self.cards[step.name].setGeometry(x, y, across - SMALL, down - SMALL)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._pen(self._begun(SPECIALISTS)))
            painter.drawRoundedRect(self._frame, 16, 16)
            lit = self._lit_edges()
            for edge in self._edges:
                if path := self._edge(*edge):
                    painter.strokePath(path, self._pen(edge in lit))

    def _lit_edges(self) -> set[tuple[str, str]]:
        return {edge for edge in self._edges if all(map(self._begun, edge))}

    def _stack(self, steps: Sequence[Step], x: int) -> None:
        pitch = PILL_HEIGHT + PILL_GAP
        top = (self.height() - len(steps) * pitch + PILL_GAP) // 2
        for position, step in enumerate(steps):
            self.cards[step.name].setGeometry(x, top + position * pitch, PILL_WIDTH, PILL_HEIGHT)

    def _begun(self, end: str) -> bool:
        names = [step.name for step in self._specialists] if end == SPECIALISTS else [end]
        return any(self.cards[name].progress.state != "waiting" for name in names)

    def _pen(self, lit: bool) -> QPen:
        return QPen(colour("accent"), 1.3) if lit else QPen(colour("edge"), 1.3, Qt.PenStyle.DotLine)

    def _edge(self, source: str, target: str) -> QPainterPath | None:
        if SPECIALISTS in (source, target):
            pill = self.cards[source or target].geometry().toRectF()
            on_left = pill.x() < self._frame.x()
            start = QPointF(pill.right() if on_left else pill.left(), pill.center().y())
            end = QPointF(self._frame.left() if on_left else self._frame.right() + 1, self._frame.center().y())
            return _curve(start, end, (start.x() + end.x()) / 2)
        upper, lower = sorted((self.cards[name].geometry().toRectF() for name in (source, target)), key=lambda r: r.y())
        if upper.x() != lower.x():
            return None  # the way past the specialists, for when none has anything new to find
        if lower.top() - upper.bottom() <= PILL_GAP:
            start, end = QPointF(upper.center().x(), upper.bottom()), QPointF(lower.center().x(), lower.top())
            return _curve(start, end, start.x())
        start, end = QPointF(upper.right(), upper.center().y()), QPointF(lower.right(), lower.center().y())
        return _curve(start, end, start.x() + WIDE - SMALL)

    def _spin(self) -> None:
        for card in self.cards.values():
            if card.progress.state == "working":
                card.angle += SPIN_DEGREES
                card.update()


def _curve(start: QPointF, end: QPointF, bend_x: float) -> QPainterPath:
    path = QPainterPath(start)
    path.cubicTo(QPointF(bend_x, start.y()), QPointF(bend_x, end.y()), end)
    return path

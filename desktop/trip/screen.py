"""One trip: its heading, the graph while it runs, and a tab for each page."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop.actions import PAGES
from desktop.chat.pane import ChatPane
from desktop.days.editor import Editor
from desktop.days.page import DaysPage
from desktop.desk import Desk
from desktop.guides.missing import MissingGuide
from desktop.pages.budget import BudgetPage
from desktop.pages.details import DetailsPage
from desktop.pages.overview import OverviewPage
from desktop.pages.packing import PackingPage
from desktop.progress.history import HistoryPage
from desktop.progress.panel import ProgressPanel
from desktop.settings import remembering_splitter
from desktop.trip.heading import Heading
from desktop.trip.page import TripPage
from desktop.trip.question import QuestionCard
from desktop.trip.request import RequestPage
from desktop.trip.selection import Selection
from desktop.trip.spending import ModelCost
from desktop.widgets.blocks import Block, block
from desktop.widgets.controls import Text
from desktop.widgets.dialog import ask_for_text
from desktop.widgets.layout import LARGE, MEDIUM, TIGHT, WIDE, column, row
from desktop.widgets.panels import Panel, Tabs
from planner.trip.change import AnotherVersion
from planner.trip.errors import Question
from planner.trip.trip import Trip

QUESTION = "question"  # a page with no tab, shown in place of any other while the trip waits for an answer
QUESTION_WIDTH = 680
PAGE_WIDTH, CHAT_WIDTH = 640, 340


class QuestionPage(TripPage):
    def blocks_of(self, trip: Trip) -> Iterator[Block]:
        if trip.question:
            yield block(self._ask, trip.text, trip.question)

    def _ask(self, text: str, question: Question) -> QWidget:
        asked = Panel(column(Text(f"You wrote: “{text}”", tone="muted"), QuestionCard(question, self.desk.answer)))
        asked.setMaximumWidth(QUESTION_WIDTH)
        return Panel(row(asked))


class TripScreen(QWidget):
    attention_moved = Signal()  # to another page, day or stop

    def __init__(self, desk: Desk, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._desk = desk
        self.selection = Selection(desk)
        self.editor: Editor = Editor(self, desk, self.selection)
        self.heading = Heading(actions, self.edit_field, ModelCost(desk))
        self.progress = ProgressPanel(desk, actions)
        self._makers: dict[str, Callable[[], QWidget]] = {
            "days": lambda: self._make_days(actions),
            "overview": lambda: OverviewPage(desk, self.show_section, self.edit_field),
            "details": lambda: DetailsPage(desk),
            "budget": lambda: BudgetPage(desk),
            "packing": lambda: PackingPage(desk),
            "request": lambda: RequestPage(desk),
            "history": lambda: HistoryPage(desk),
            QUESTION: lambda: QuestionPage(desk),
        }
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._tabs = Tabs()
        for name, title in PAGES.items():
            self._tabs.add(name, title)
        tabs = row(self._tabs, self.progress.controls, grow=self._tabs)
        self.bar = Panel(column(self.heading, tabs, gap=TIGHT, margin=(WIDE, MEDIUM, LARGE, 1)), "bar")
        self.chat: ChatPane = ChatPane(desk)
        panes = remembering_splitter("trip", {self._stack: PAGE_WIDTH, self.chat: CHAT_WIDTH}, grow=self._stack)
        self.setLayout(column(self.bar, self.progress, MissingGuide(desk), panes, gap=0, grow=panes))
        self._tabs.chosen.connect(self._show_chosen_page)
        self.selection.changed.connect(self.attention_moved)
        desk.trip_changed.connect(self._show_trip)
        desk.request_accepted.connect(lambda: self.show_page("days"))

    @property
    def page_name(self) -> str:
        return QUESTION if self._desk.trip and self._desk.trip.question else self._tabs.current

    def page(self, name: str) -> QWidget:
        """Each is built when it is first wanted."""
        if name not in self._pages:
            self._pages[name] = self._makers[name]()
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    @property
    def days(self) -> DaysPage:
        page = self.page("days")
        assert isinstance(page, DaysPage)
        return page

    def show_page(self, name: str) -> None:
        self._tabs.choose(name)
        self.page(self.page_name).setFocus()

    def show_section(self, name: str) -> None:
        page = self.page("details")
        assert isinstance(page, DetailsPage)
        self.show_page("details")
        page.show_section(name)

    def edit_field(self, name: str) -> None:
        page = self.page("request")
        assert isinstance(page, RequestPage)
        self.show_page("request")
        page.focus_on(name)

    def toggle_ideas(self) -> None:
        wanted = not self.days.ideas.isVisible()
        self.show_page("days")
        self.days.show_ideas(wanted)

    def toggle_progress(self) -> None:
        self.progress.setVisible(self.progress.isHidden())

    def plan_another(self) -> None:
        self._desk.replan_with(AnotherVersion())

    def rename(self) -> None:
        ask_for_text(self, "Rename trip", self.heading.title.text(), self._desk.rename)

    def _make_days(self, actions: Mapping[str, QAction]) -> DaysPage:
        page = DaysPage(self._desk, self.selection, self.editor, actions)
        page.room_wanted.connect(self.chat.hide)
        return page

    def _show_trip(self) -> None:
        if trip := self._desk.trip:
            self.heading.show_trip(trip)
            self._tabs.setEnabled(trip.question is None)
            self._show_chosen_page()

    def _show_chosen_page(self) -> None:
        self._stack.setCurrentWidget(self.page(self.page_name))
        self.attention_moved.emit()

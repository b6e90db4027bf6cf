"""Preferences. A new page is one entry in `PAGES`."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QSpinBox, QStackedWidget, QWidget

from desktop.chat.remembered import RememberedPage
from desktop.desk import Desk
from desktop.preferences.basics import home_fields, online_switch, save, switch
from desktop.preferences.live import live_data_page
from desktop.preferences.model import ModelPage
from desktop.settings import appearance, window_settings
from desktop.theme import apply_theme
from desktop.widgets.controls import Button, Choice, Text
from desktop.widgets.dialog import Dialog
from desktop.widgets.layout import LARGE, MEDIUM, STRETCH, WIDE, column, row
from desktop.widgets.panels import Panel, Tabs, card, labelled
from planner.trip.money import Category
from planner.trip.text import sentence_case

APPEARANCES = {"system": "As my system", "light": "Light", "dark": "Dark"}
LANGSMITH_TERMS = "Sends each run, with your request and the prompts, to LangSmith. Runs are always traced locally."
SHARES_ADVICE = "In parts of the whole, such as per cent."
SIZE = (840, 620)
MENU_WIDTH = 190


def _general(desk: Desk) -> QWidget:
    look = Choice("Appearance", APPEARANCES, appearance())

    def dress() -> None:
        window_settings().setValue("appearance", look.value)
        apply_theme(look.value)

    look.activated.connect(dress)
    home = card("You", "house", Text("Used when a request does not say.", "small", "muted"), home_fields(desk))
    shares = row(*(_share(desk, name) for name in desk.preferences.budget_split))
    split = card("How a budget is shared out", "wallet", Text(SHARES_ADVICE, "small", "muted"), shares)
    return Panel(column(home, split, card("Appearance", "sun", row(look, STRETCH)), STRETCH, gap=MEDIUM))


def _share(desk: Desk, category: Category) -> QBoxLayout:
    field = QSpinBox(minimum=1, maximum=100, value=desk.preferences.budget_split[category])
    field.setKeyboardTracking(False)
    field.setAccessibleName(f"Share for {category}")
    field.valueChanged.connect(lambda share: save(desk, budget_split=desk.preferences.budget_split | {category: share}))
    return labelled(sentence_case(category), field)


def _privacy(desk: Desk) -> QWidget:
    promise = Text("With both off, Waybook connects to nothing but the model that you choose.", tone="muted")
    tracing = switch(desk, "langsmith", "Trace runs in LangSmith", LANGSMITH_TERMS)
    return Panel(column(card("What leaves this computer", "globe", promise, online_switch(desk), tracing), STRETCH))


def _second_model(desk: Desk) -> QWidget:
    page = ModelPage(desk, "fallback_model")
    return Panel(column(Text("It takes over when the first model fails.", tone="muted"), page, gap=MEDIUM, grow=page))


PAGES: dict[str, tuple[str, Callable[[Desk], QWidget]]] = {  # by title: its icon, and what makes it
    "General": ("sliders-horizontal", _general),
    "Model": ("cpu", ModelPage),
    "Second model": ("refresh-cw", _second_model),
    "Live data": ("cloud-sun", live_data_page),
    "Remembered": ("message-circle", RememberedPage),
    "Privacy": ("globe", _privacy),
}


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, page: str) -> None:
        super().__init__(parent, "Preferences")
        self._desk = desk
        self._pages: dict[str, QWidget] = {}
        self._stack, self._title, menu = QStackedWidget(), Text(style="title"), Tabs("nav", column)
        for title, (glyph, _) in PAGES.items():
            menu.add(title, title, glyph)
        side = Panel(column(menu, margin=(MEDIUM, WIDE, MEDIUM, MEDIUM)), "pane")
        side.setFixedWidth(MENU_WIDTH)
        saved = Text("Changes are saved as you make them.", "small", "muted")
        foot = row(saved, Button("Close", self.accept), grow=saved)
        body = column(self._title, self._stack, foot, gap=MEDIUM, margin=(WIDE, WIDE, WIDE, LARGE), grow=self._stack)
        self.setLayout(row(side, body, gap=0, grow=body))
        self.resize(*SIZE)
        menu.chosen.connect(self._show_page)
        menu.choose(page)
        self.setFocus()  # or the first page's button would be ringed, whichever page is open

    def _show_page(self, title: str) -> None:
        """A page is made when it is opened, so that no server is asked anything before then."""
        if title not in self._pages:
            self._pages[title] = PAGES[title][1](self._desk)
            self._stack.addWidget(self._pages[title])
        self._title.setText(title)
        self._stack.setCurrentWidget(self._pages[title])

"""The Help menu's dialogs."""

from importlib.metadata import version

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from desktop.actions import ACTIONS, DAY, EDIT, HELP, TRIP, VIEW
from desktop.widgets.controls import Button, Glyph, Text, badge
from desktop.widgets.dialog import Dialog
from desktop.widgets.layout import LARGE, STRETCH, WIDE, Item, column, row
from desktop.widgets.panels import card
from planner.app.folder import data_folder
from planner.trip.source import BUILT_IN_NOTICE

CREDITS = (
    "Built on Qt through PySide6 (LGPL 3). Icons by Lucide (ISC). Set in Inter and Fraunces (SIL Open Font Licence)."
)
SHORTCUT_CARDS = {"Trips and days": (TRIP, DAY, HELP), "Editing": (EDIT,), "Getting around": (VIEW,)}


def shortcuts_dialog(parent: QWidget) -> Dialog:
    cards = (card(title, "circle-help", *_shortcuts(menus)) for title, menus in SHORTCUT_CARDS.items())
    return _with_close(Dialog(parent, "Keyboard shortcuts"), Text("Keyboard shortcuts", "heading"), row(*cards))


def about_dialog(parent: QWidget) -> Dialog:
    name = row(
        Glyph("waybook", size=40), Text(f"Waybook {version('waybook')}", "title", wrap=False), STRETCH, gap=LARGE
    )
    notes = (BUILT_IN_NOTICE, f"Your trips are kept in {data_folder()}.", CREDITS)
    return _with_close(Dialog(parent, "About Waybook"), name, *(Text(note, tone="muted") for note in notes))


def _shortcuts(menus: tuple[str, ...]) -> list[Item]:
    return [
        row(Text(action.title.rstrip("…"), wrap=False), STRETCH, badge(keys), gap=LARGE)
        for action in ACTIONS
        if action.menu in menus and (keys := QKeySequence(action.keys).toString(QKeySequence.SequenceFormat.NativeText))
    ]


def _with_close(dialog: Dialog, *items: Item) -> Dialog:
    dialog.setLayout(column(*items, row(STRETCH, Button("Close", dialog.accept, "primary")), gap=LARGE, margin=WIDE))
    dialog.resize(dialog.sizeHint())
    return dialog

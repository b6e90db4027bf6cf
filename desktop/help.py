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

DATA_CREDITS = (
    "Downloaded guides: Wikivoyage contributors (CC BY-SA 4.0). Positions: Wikipedia and Wikivoyage (CC BY-SA), and "
    "Wikidata. Towns: GeoNames (CC BY 4.0). Street maps and addresses: © OpenStreetMap contributors (ODbL). Coasts: "
    "Natural Earth. Climate: ERA5, containing modified Copernicus Climate Change Service information (CC BY 4.0). "
    "Heights: Mapzen terrain tiles and their sources. Airports: airportsdata and airports-py (MIT). Exchange rates: "
    "European Central Bank, and HM Revenue & Customs (Open Government Licence). Country facts: Unicode CLDR, "
    "libphonenumber and the CIA World Factbook. Live data and photos are credited where they are shown."
)
ABOUT_WIDTH = 560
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
    notes = (BUILT_IN_NOTICE, f"Your trips are kept in {data_folder()}.", DATA_CREDITS, CREDITS)
    dialog = Dialog(parent, "About Waybook")
    dialog.setMinimumWidth(ABOUT_WIDTH)
    return _with_close(dialog, name, *(Text(note, tone="muted") for note in notes))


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

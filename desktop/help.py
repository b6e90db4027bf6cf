"""The Help menu's dialogs."""

from importlib.metadata import version

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from desktop.actions import ACTIONS, DAY, EDIT, HELP, TRIP, VIEW
from desktop.widgets.controls import Button, Glyph, Text, badge
from desktop.widgets.dialog import Dialog
from desktop.widgets.layout import LARGE, MEDIUM, STRETCH, WIDE, Item, column, row
from desktop.widgets.panels import card, facts
from planner.app.folder import data_folder
from planner.trip.source import BUILT_IN_NOTICE

CREDITS = {
    "Downloaded guides": "Wikivoyage contributors (CC BY-SA 4.0)",
    "Positions": "Wikipedia and Wikivoyage (CC BY-SA), and Wikidata",
    "Towns": "GeoNames (CC BY 4.0)",
    "Streets and addresses": "© OpenStreetMap contributors (ODbL)",
    "Coasts": "Natural Earth",
    "Climate": "ERA5, containing modified Copernicus Climate Change Service information (CC BY 4.0)",
    "Heights": "Mapzen terrain tiles and their sources",
    "Airports": "airportsdata and airports-py (MIT)",
    "Exchange rates": "European Central Bank, and HM Revenue & Customs (Open Government Licence)",
    "Country facts": "Unicode CLDR, libphonenumber and the CIA World Factbook",
    "Live data and photos": "Credited where they are shown",
    "Built on": "Qt through PySide6 (LGPL 3)",
    "Icons and type": "Lucide (ISC); Inter and Fraunces (SIL Open Font Licence)",
}
ABOUT_WIDTH, CREDITED_WIDTH = 740, 140
SHORTCUT_CARDS = {
    ("Trips", "luggage"): (TRIP,),
    ("Stops and days", "pencil"): (EDIT, DAY),
    ("Getting around", "compass"): (VIEW, HELP),
}


def shortcuts_dialog(parent: QWidget) -> Dialog:
    cards = (card(title, glyph, column(*_shortcuts(menus))) for (title, glyph), menus in SHORTCUT_CARDS.items())
    heading = Text("Keyboard shortcuts", "heading")
    return _with_close(Dialog(parent, "Keyboard shortcuts"), heading, row(*cards, gap=MEDIUM))


def about_dialog(parent: QWidget) -> Dialog:
    name = column(
        Text(f"Waybook {version('waybook')}", "title"),
        Text(f"Your trips are kept in {data_folder()}.", "small", "muted"),
        gap=0,
    )
    credits = card("Made with", "book-open", facts(CREDITS.items(), CREDITED_WIDTH))
    dialog = Dialog(parent, "About Waybook")
    dialog.setMinimumWidth(ABOUT_WIDTH)
    return _with_close(
        dialog, row(Glyph("waybook", size=48), name, gap=LARGE, grow=name), Text(BUILT_IN_NOTICE), credits
    )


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

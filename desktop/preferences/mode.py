"""How much of the planning the model is given."""

from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.preferences.basics import save
from desktop.widgets.controls import Choice, Text
from desktop.widgets.layout import MEDIUM, row
from desktop.widgets.panels import Panel

MODES = {
    "auto": ("Automatic", "Thorough with a model that has tools, is fast and is not on a free quota; otherwise Quick."),
    "quick": ("Quick", "The model reads the request, matches your wishes to sights and writes the notes."),
    "thorough": ("Thorough", "Each specialist also searches for your wishes. It takes longer, and uses more tokens."),
}


def mode_choice(desk: Desk) -> QWidget:
    mode = Choice("Planning mode", {name: title for name, (title, _) in MODES.items()}, desk.preferences.mode)
    terms = Text(MODES[mode.value][1], "small", "muted")

    def keep() -> None:
        save(desk, mode=mode.value)
        terms.say(MODES[mode.value][1])

    mode.activated.connect(keep)
    return Panel(row(Text("Mode", "strong", wrap=False), mode, terms, gap=MEDIUM, grow=terms))

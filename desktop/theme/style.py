"""Dressing the application in the light or dark scheme."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from desktop.theme.colours import SCHEMES, colour, use_scheme
from desktop.theme.fonts import font, load_fonts
from resources import RESOURCES

Role = QPalette.ColorRole
PALETTE = {
    Role.Window: "canvas",
    Role.WindowText: "ink",
    Role.Base: "surface",
    Role.AlternateBase: "sunken",
    Role.Text: "ink",
    Role.PlaceholderText: "muted",
    Role.Button: "surface",
    Role.ButtonText: "ink",
    Role.Highlight: "accent",
    Role.HighlightedText: "on_accent",
    Role.Link: "accent",
}


def apply_theme(scheme: str = "system") -> None:
    """`scheme` is light, dark or system. Widgets hear of it as a palette or style change event."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if scheme not in SCHEMES:
        scheme = "dark" if application.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    use_scheme(scheme)
    load_fonts()
    if not application.styleSheet():
        application.setStyle("Fusion")
        application.setFont(font("body"))
    palette = QPalette(colour("surface"), colour("canvas"))
    for role, name in PALETTE.items():
        palette.setColor(role, colour(name))
    application.setPalette(palette)
    folder = RESOURCES / "theme"
    sheet = Template((folder / "style.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(sheet.substitute(SCHEMES[scheme]["named"], folder=folder.as_posix(), scheme=scheme))

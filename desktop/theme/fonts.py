"""The type scale."""

from functools import cache
from typing import Literal

from PySide6.QtGui import QFont, QFontDatabase

from resources import RESOURCES

TextStyle = Literal["hero", "title", "heading", "lead", "name", "strong", "body", "small", "fine", "label"]

REGULAR, BOLD = QFont.Weight.Normal, QFont.Weight.DemiBold
SCALE: dict[TextStyle, tuple[str, int, QFont.Weight]] = {  # family, size in pixels, weight
    "hero": ("Fraunces", 42, BOLD),
    "title": ("Fraunces", 24, BOLD),
    "heading": ("Fraunces", 18, BOLD),
    "lead": ("Inter", 16, REGULAR),
    "name": ("Inter", 14, BOLD),
    "strong": ("Inter", 13, BOLD),
    "body": ("Inter", 13, REGULAR),
    "small": ("Inter", 12, REGULAR),
    "fine": ("Inter", 11, REGULAR),
    "label": ("Inter", 11, BOLD),
}


@cache
def load_fonts() -> None:
    for file in (RESOURCES / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(file))


@cache
def font(style: TextStyle) -> QFont:
    """A shared font: copy it before changing it."""
    family, pixels, weight = SCALE[style]
    chosen = QFont(family)
    chosen.setPixelSize(pixels)
    chosen.setWeight(weight)
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return chosen

"""The named colours of `resources/theme/colours.json`. Ask at paint time, so that a change of scheme shows."""

import json

from PySide6.QtGui import QColor

from resources import RESOURCES

SCHEMES = json.loads((RESOURCES / "theme" / "colours.json").read_text(encoding="utf-8"))
_scheme = "light"


def use_scheme(name: str) -> None:
    global _scheme
    _scheme = name


def is_dark() -> bool:
    return _scheme == "dark"


def colour(name: str) -> QColor:
    return QColor(SCHEMES[_scheme]["named"][name])


def day_colour(index: int) -> QColor:
    """The colour of the day at this index of a trip. Text on it is `on_accent`."""
    days = SCHEMES[_scheme]["days"]
    return QColor(days[index % len(days)])


def mixed(base: QColor, tint: QColor, share: float) -> QColor:
    """`base` with a share, from 0 to 1, of `tint` stirred in."""
    return QColor.fromRgbF(
        base.redF() + (tint.redF() - base.redF()) * share,
        base.greenF() + (tint.greenF() - base.greenF()) * share,
        base.blueF() + (tint.blueF() - base.blueF()) * share,
    )

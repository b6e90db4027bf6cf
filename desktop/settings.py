"""What the window remembers about itself, such as its size. It lives in the data folder, and moves with it."""

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter, QWidget

from planner.app.folder import data_folder


def window_settings() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)


def appearance() -> str:
    return str(window_settings().value("appearance", "system"))


def remembered(key: str) -> QByteArray:
    value = window_settings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def remembering_splitter(name: str, panes: dict[QWidget, int], grow: QWidget) -> QSplitter:
    """`panes` gives the width of each until the traveller drags it."""
    splitter, key = QSplitter(), f"panes/{name}"
    for position, pane in enumerate(panes):
        splitter.addWidget(pane)
        splitter.setStretchFactor(position, int(pane is grow))
    if not splitter.restoreState(remembered(key)):
        splitter.setSizes(list(panes.values()))
    splitter.setHandleWidth(1)
    splitter.setChildrenCollapsible(False)
    splitter.splitterMoved.connect(lambda: window_settings().setValue(key, splitter.saveState()))
    return splitter

"""The system's file dialogs, which start in the folder that was last used."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.settings import window_settings

FOLDER_SETTING = "files/folder"


def choose_to_read(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(parent, title, kinds, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def choose_to_write(parent: QWidget, name: str, kinds: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, "Export", kinds, lambda files: chosen(files[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def named_kinds(title: str, *suffixes: str) -> str:
    return f"{title} ({' '.join(f'*{suffix}' for suffix in suffixes)})"


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]) -> QFileDialog:
    def accepted() -> None:
        files = [Path(name) for name in dialog.selectedFiles()]
        window_settings().setValue(FOLDER_SETTING, str(files[0].parent))
        chosen(files)

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, str(window_settings().value(FOLDER_SETTING, documents)), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(accepted)
    return dialog

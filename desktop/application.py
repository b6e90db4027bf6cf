"""Running the window: Qt's application, the asyncio loop on top of it, and one window for each data folder."""

import os
import signal
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QMessageLogContext, Qt, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from desktop.display import why_qt_failed
from desktop.engine import tidy_up
from desktop.later import asyncio
from desktop.settings import appearance
from desktop.theme import apply_theme
from desktop.window import Window
from planner.app.folder import data_folder

KNOCK_MS = 300
FIRST_PAINT_SECONDS = 0.05  # a head start, as loading the planner would compete with it
CLOSING_SECONDS = 0.5  # for work to stop in good order. The store is safe against being cut off at any moment


class Application(QApplication):
    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():  # how macOS hands over a double-clicked file
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run_window(files: Sequence[Path] = ()) -> int:
    """Returns only if another window took the files. Otherwise the process ends with the window."""
    application = _start_qt()
    name = f"waybook-{zlib.crc32(bytes(data_folder())):08x}"
    if _knock(name, files):
        return 0
    apply_theme(appearance())
    application.styleHints().colorSchemeChanged.connect(lambda: apply_theme(appearance()))
    application.applicationStateChanged.connect(tidy_up)
    window = Window()
    window.show()
    opened: list[Path] = [*files]
    application.file_opened.connect(opened.append)
    application.processEvents()  # the first paint needs none of what follows

    import qasync

    from desktop.trouble.unexpected import reporting_failures
    from planner.app.log import start_log

    start_log()
    door = _answer_knocks(name, window)
    application.file_opened.disconnect()
    application.file_opened.connect(lambda file: window.files.take([file]))
    with reporting_failures(window), qasync.QEventLoop(application) as loop:
        asyncio.set_event_loop(loop)
        session = loop.create_task(_until_closed(window, door, opened))
        session.add_done_callback(lambda _: loop.stop())
        loop.run_forever()  # Qt stops it too, when the desktop session ends
        if session.done():
            session.result()
        os._exit(0)  # an ordinary exit would wait for every thread, such as the solver's or a name look-up's


def _start_qt() -> Application:
    def explain_fatal(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            print(why_qt_failed(plugins, message), file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns

    qInstallMessageHandler(explain_fatal)
    application = Application(["waybook"])
    qInstallMessageHandler(None)
    application.setApplicationName("Waybook")
    application.setQuitOnLastWindowClosed(False)  # the planner has to close first
    return application


async def _until_closed(window: Window, door: QLocalServer, files: Sequence[Path]) -> None:
    closed = asyncio.Event()
    if not window.isVisible():  # closed at its first paint
        return
    window.closed.connect(closed.set)
    for interruption in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(interruption, window.close)
    await asyncio.sleep(FIRST_PAINT_SECONDS)
    window.start()
    window.files.take(files)
    await closed.wait()
    door.close()
    await asyncio.wait([asyncio.ensure_future(window.desk.close())], timeout=CLOSING_SECONDS)


def _knock(name: str, files: Sequence[Path]) -> bool:
    """True when a window is open on this folder already. The knock raises it, and hands it the files."""
    socket = QLocalSocket()
    socket.connectToServer(name)
    if not socket.waitForConnected(KNOCK_MS):
        return False
    socket.write(b"\0".join(map(bytes, files)))
    socket.waitForBytesWritten(KNOCK_MS)
    return True


def _answer_knocks(name: str, window: Window) -> QLocalServer:
    def come_forward() -> None:
        caller = door.nextPendingConnection()
        caller.waitForDisconnected(KNOCK_MS)
        window.files.take([Path(os.fsdecode(name)) for name in bytes(caller.readAll().data()).split(b"\0") if name])
        caller.deleteLater()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()

    door = QLocalServer(window)
    door.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
    door.newConnection.connect(come_forward)
    QLocalServer.removeServer(name)  # left by a window that was killed
    door.listen(name)
    return door

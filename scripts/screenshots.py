"""Takes the pictures in docs/images from the real window, planning a real trip with no model.

python -m scripts.screenshots                          the pictures of the README and the docs
python -m scripts.screenshots FOLDER 1280x720 dark     every screen, to look over
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from pathlib import Path

import qasync
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from desktop.theme import apply_theme
from desktop.window import Window

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PUBLISHED = {"light": ("home", "days", "progress", "overview", "hotels", "budget"), "dark": ("days",)}
EARLIER_TRIPS = ("A week in Rome and Florence in May by train", "3 days in Lisbon in June on a budget")
REQUEST = "Tokyo, 11-14 October, from London, 2 people, 4000 USD, we love gardens and food"
SETTLE_SECONDS = 0.7


async def until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.02)


async def planned(window: Window, request: str) -> None:
    window.new_trip()
    window.desk.plan(request)
    await until(lambda: window.desk.tasks.idle)


async def tour(window: Window) -> AsyncIterator[tuple[str, QWidget]]:
    await until(lambda: window.furnished)
    yield "home", window
    for request in (*EARLIER_TRIPS, REQUEST):
        await planned(window, request)
    screen = window.trip
    yield "trip", window
    day = screen.selection.days[2]
    screen.selection.choose_day(day.date)
    screen.days.days.scroll_to_day()
    screen.selection.choose_stop(next(stop.id for stop in day.stops if stop.kind == "sight"))
    screen.days.show_ideas(window.width() > 1400)
    yield "days", window
    screen.selection.choose_day(day.date)
    screen.toggle_progress()
    yield "progress", window
    screen.toggle_progress()
    for page in ("overview", "budget", "packing", "request", "history"):
        screen.show_page(page)
        yield page, window
    for step in window.desk.steps:
        if step.specialist:
            screen.show_section(step.name)
            yield step.name, window
    await planned(window, "A week in Springfield")
    yield "question", window
    for name, show in (("preferences", window.show_preferences), ("shortcuts", window.show_shortcuts)):
        show()
        dialog = next(each for each in window.findChildren(QDialog) if each.isVisible())
        yield name, dialog
        dialog.close()


async def photograph(scheme: str, size: str, file_for: Callable[[str], Path | None]) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["WAYBOOK_HOME"] = home
        apply_theme(scheme)
        window = Window()
        window.resize(*map(int, size.split("x")))
        window.show()
        window.start()
        try:
            async for name, subject in tour(window):
                if file := file_for(name):
                    await asyncio.sleep(SETTLE_SECONDS)
                    subject.grab().save(str(file))
        finally:
            window.close()
            await window.desk.close()


async def main(arguments: list[str]) -> None:
    if arguments:
        folder, size, scheme = arguments
        await photograph(scheme, size, lambda name: Path(folder) / f"{name}.png")
        return
    for scheme, names in PUBLISHED.items():
        files = {name: IMAGES / f"{name}{'-dark' if scheme == 'dark' else ''}.png" for name in names}
        await photograph(scheme, "1440x900", files.get)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QLocale.setDefault(QLocale("en_GB"))
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    with qasync.QEventLoop(application) as loop:
        asyncio.set_event_loop(loop)
        loop.run_until_complete(main(sys.argv[1:]))

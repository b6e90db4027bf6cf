"""Times each feature in the window, with the longest stall meanwhile, and the scrolling of long lists.

python -m tests.benchmarks.window          offscreen; set QT_QPA_PLATFORM=xcb to use the display

A stall is the longest gap between two ticks of a 2 ms timer: by the clock, and in processor time of the window's own
thread. The first includes waiting for the planner's thread, and for any other program that wants the processor.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

import qasync
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QListView

from desktop.actions import PAGES
from desktop.theme import apply_theme
from desktop.widgets.blocks import BlockPage
from desktop.window import Window

FRAMES, FRAME_PIXELS = 200, 40
SETTLING_SECONDS = 0.6  # for the map to finish its pictures


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


async def shown(window):
    await until(lambda: window.desk.tasks.idle)
    pages = window.findChildren(BlockPage)
    await until(lambda: not any(page.building for page in pages))


@asynccontextmanager
async def watching(doing, window):
    ticks = [(time.perf_counter(), time.thread_time())]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append((time.perf_counter(), time.thread_time())))
    timer.start()
    yield
    await shown(window)
    seconds = time.perf_counter() - ticks[0][0]
    await asyncio.sleep(SETTLING_SECONDS)
    timer.stop()
    gaps = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(ticks)]
    clock, processor = (max(gap[column] for gap in gaps) * 1000 for column in (0, 1))
    print(f"{doing:40} {seconds:5.2f} s; longest stall {clock:3.0f} ms, of processor {processor:3.0f} ms", flush=True)


def scroll(name, rows):
    rows.doItemsLayout()
    bar, frames = rows.verticalScrollBar(), []
    for frame in range(FRAMES):
        began = time.thread_time()
        bar.setValue(frame * FRAME_PIXELS)
        rows.viewport().repaint()  # all of it, though scrolling repaints only what is uncovered
        frames.append((time.thread_time() - began) * 1000)
    print(
        f"scrolling {name}: {median(frames):.1f} ms a frame, {quantiles(frames, n=20)[-1]:.1f} ms at the 95th centile"
    )


async def each_feature(size, window, folder):
    # At the top these would load parts of the planner before that is watched.
    from desktop.days.editor import Slot
    from tests.benchmarks.sizes import ORDER, QUESTION, places_file

    def watch(feature):
        return watching(f"{feature}, {size.name}", window)

    desk = window.desk
    window.new_trip()
    async with watch("plan"):
        desk.plan(size.request)
    trip = desk.trip
    window.new_trip()
    await desk.engine.reopen(lambda: None)  # so that nothing of the trip is remembered
    await desk.list_trips()
    await asyncio.sleep(SETTLING_SECONDS)
    async with watch("open"):
        desk.open_trip(trip.id)
    async with watch("select a stop"):
        window.trip.selection.choose_stop(next(stop.id for stop in trip.days[2].stops if stop.kind == "sight"))
    async with watch("move a stop"):
        window.trip.editor.move_to(Slot(trip.days[3].date, None))
    async with watch("undo"):
        desk.undo()
    async with watch("ask"):
        window.trip.chat.talker.send(QUESTION)
    async with watch("change the party by chat"):
        window.trip.chat.talker.send(ORDER)
    async with watch("export a PDF"):
        await window.files.load("planner.app.sharing")
        export = sys.modules["planner.app.sharing"].export_trip
        await desk.engine.run(lambda app: export(app, trip.id, folder / "trip.pdf"))
    file = places_file(size, trip, folder)
    async with watch("import places"):
        window.files.take([file])
        await until(QApplication.activeModalWidget)
        await asyncio.sleep(0.02)
        QApplication.activeModalWidget().reject()
    assert len(desk.trip.ideas) > 0.9 * size.places
    for page in (*list(PAGES)[1:], "days"):
        async with watch(f"show the {page} tab"):
            window.trip.show_page(page)
    scroll(f"{size.name} ({len(window.trip.days.days.rows)} rows)", window.trip.days.days)


async def in_use(folder):
    window = Window()
    window.resize(1440, 900)
    window.show()
    await asyncio.sleep(0.2)
    async with watching("load the planner", window):
        window.start()
        await until(lambda: window.furnished)
    from tests.benchmarks.sizes import SIZES

    for size in SIZES:
        await each_feature(size, window, folder)
    await with_many_trips(window)
    window.close()
    await window.desk.close()


async def with_many_trips(window):
    async def fill(app):
        for number in range(1000):
            later = timedelta(days=number - 500)
            copy = model.but(
                id=f"{number:08x}", title=f"Trip {number}", start=model.start + later, end=model.end + later
            )
            await app.store.index.put(copy)

    model = window.desk.trips[-1]
    await window.desk.engine.run(fill)
    async with watching("list 1,000 trips", window):
        window.desk.rename("Renamed, which lists the trips again")
    scroll(f"{len(window.desk.trips):,} trips", window.sidebar.findChild(QListView))


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["WAYBOOK_HOME"] = home
        # Past the welcome, which would look for an Ollama. Another process, as the planner must load while watched.
        welcome = "from planner.store.preferences import *; from planner.app.folder import *\n"
        welcome += "save_preferences(data_folder(), Preferences(welcomed=True))"
        subprocess.run([sys.executable, "-c", welcome], check=True)
        application = QApplication([])
        application.setQuitOnLastWindowClosed(False)
        apply_theme("light")
        with qasync.QEventLoop(application) as loop:
            asyncio.set_event_loop(loop)
            loop.run_until_complete(in_use(Path(home)))


if __name__ == "__main__":
    main()

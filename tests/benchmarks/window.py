"""Times the window: its first paint, its longest stalls, opening a trip, and scrolling long lists.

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
from statistics import median, quantiles

import qasync
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QListView

from desktop.actions import PAGES
from desktop.theme import apply_theme
from desktop.widgets.blocks import BlockPage
from desktop.window import Window

STARTS = 9
FRAMES, FRAME_PIXELS = 200, 40
# Both start as `waybook` does, and end in the first paint of their main window.
REPORTING = """
import os, time
from PySide6.QtWidgets import QApplication, QMainWindow
def painted(*_):
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)
"""
EMPTY = f"""{REPORTING}
class Empty(QMainWindow):
    paintEvent = painted
qt = QApplication([]); window = Empty(); window.resize(1440, 900); window.show(); qt.exec()
"""
WAYBOOK = f"""{REPORTING}
from desktop.launch import main
from desktop.home.screen import Example
Example.paintEvent = painted
main()
"""


def first_paints():
    taken = {EMPTY: [], WAYBOOK: []}
    # With compiled modules, as after installing. The first start compiles them, and the median leaves it out.
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{os.environ['WAYBOOK_HOME']}/compiled"}
    for _ in range(STARTS):
        for program, times in taken.items():
            began = time.time()
            painted, processor = subprocess.check_output(
                [sys.executable, "-c", program], text=True, env=os.environ | compiled
            ).split()
            times.append((float(painted) - began, float(processor)))
    for column, kind in enumerate(("clock", "processor")):
        empty, ours = (median(each[column] for each in times) for times in taken.values())
        print(f"first paint, {kind}: {ours * 1000:.0f} ms; an empty window {empty * 1000:.0f} ms ({ours / empty:.2f}x)")


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


async def settled(window):
    await until(lambda: window.desk.tasks.idle)
    pages = window.findChildren(BlockPage)
    await until(lambda: not any(page.building for page in pages))
    await asyncio.sleep(0.2)


@asynccontextmanager
async def watching(doing, window):
    ticks = [(time.perf_counter(), time.thread_time())]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append((time.perf_counter(), time.thread_time())))
    timer.start()
    yield
    await settled(window)
    timer.stop()
    gaps = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(ticks)]
    clock, processor = (max(gap[column] for gap in gaps) * 1000 for column in (0, 1))
    print(f"longest stall, {doing}: {clock:.0f} ms by the clock, {processor:.0f} ms of processor")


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


async def time_opening(name, window, id):
    taken = []
    for _ in range(5):
        window.new_trip()
        await settled(window)
        began = time.perf_counter(), time.process_time()
        window.desk.open_trip(id)
        await until(lambda: window.desk.trip)
        window.repaint()
        taken.append((time.perf_counter() - began[0], time.process_time() - began[1]))
    clock, processor = (median(each[column] for each in taken) * 1000 for column in (0, 1))
    print(f"opening {name}: {clock:.0f} ms by the clock, {processor:.0f} ms of processor")


async def plan_and_drag(name, window, request):
    from desktop.days.editor import Slot  # at the top it would load part of the planner before that is watched

    window.new_trip()
    async with watching(f"planning {name}", window):
        window.desk.plan(request)
    trip = window.desk.trip
    async with watching(f"dropping a stop in {name}", window):
        window.trip.selection.choose_stop(next(stop.id for stop in trip.days[2].stops if stop.kind == "sight"))
        await asyncio.sleep(0.2)
        window.trip.editor.move_to(Slot(trip.days[3].date, None))
    await time_opening(name, window, trip.id)


async def in_use():
    window = Window()
    window.resize(1440, 900)
    window.show()
    await asyncio.sleep(0.2)
    async with watching("loading the planner", window):
        window.start()
        await until(lambda: window.furnished)
    await plan_and_drag("7 days", window, "Tokyo, 7 days in May, from Dublin, 2 people, 6000 EUR")
    async with watching("opening every tab", window):
        for page in (*PAGES, "days"):
            window.trip.show_page(page)
            await settled(window)
    tour = "London, Amsterdam, Berlin, Prague, Vienna, Venice, Florence, Rome, Paris, Barcelona and Lisbon"
    await plan_and_drag("60 days", window, f"{tour}, 60 days from 1 May")
    await settled(window)
    scroll(f"60 days ({len(window.trip.days.days.rows)} rows)", window.trip.days.days)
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
    async with watching("listing 1,000 trips", window):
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
        first_paints()
        application = QApplication([])
        application.setQuitOnLastWindowClosed(False)
        apply_theme("light")
        with qasync.QEventLoop(application) as loop:
            asyncio.set_event_loop(loop)
            loop.run_until_complete(in_use())


if __name__ == "__main__":
    main()

"""How smoothly the map pans and zooms with 500 pins, at 1920x1080.

python -m tests.benchmarks.map          (QT_SCALE_FACTOR=2 for a dense screen)

A frame is one step of a drag, painted, with whatever else the event loop has waiting. CPU is the window's thread alone.
The clock also counts waiting for the map's own threads, and for other programs. The last line is frames a second.
"""

import gc
import math
import os
import sys
import time
from functools import partial
from statistics import mean, quantiles

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from desktop.engine import SWITCH_SECONDS
from desktop.map.scene import Scene
from desktop.map.view import MapView
from desktop.theme import apply_theme
from tests.desktop.map.invented import FIRST_DAY, busy_trip

PINS, FRAMES = 500, 300
DRAG_PIXELS = 12  # in a frame
FRAME_SECONDS = 1 / 60


def timed(action):
    """Milliseconds of CPU and by the clock. The rest of the frame is left to the other threads, as a screen would."""
    cpu, clock = time.thread_time(), time.perf_counter()
    action()
    QApplication.processEvents()
    cpu, clock = time.thread_time() - cpu, time.perf_counter() - clock
    time.sleep(max(FRAME_SECONDS - clock, 0))
    return cpu * 1000, clock * 1000


def until_settled(view, action):
    frames = [timed(action)]
    while not view.settled:
        frames.append(timed(lambda: None))
    return frames


def drag(view):
    turns = (math.tau * frame / FRAMES for frame in range(FRAMES))
    pulls = (QPointF(math.cos(turn), math.sin(turn)) * DRAG_PIXELS for turn in turns)
    return [timed(lambda pull=pull: view.steer(view.camera.moved(pull))) for pull in pulls]


def report(name, frames):
    figures = (
        f"{kind} mean {mean(times):4.1f}, 95% {quantiles(times * 2, n=20, method='inclusive')[-1]:4.1f}, "
        f"worst {max(times):4.1f} ms"
        for kind, times in zip(("CPU", "clock"), zip(*frames, strict=True), strict=True)
    )
    print(f"{name:34}", "; ".join(figures))


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sys.setswitchinterval(SWITCH_SECONDS)
    application = QApplication([])
    apply_theme("light")
    trip, view = busy_trip(PINS), MapView()
    gc.freeze()  # as in the window, which also leaves full collections until nobody is looking
    gc.set_threshold(*gc.get_threshold()[:2], 2**31 - 1)
    view.resize(round(1920 / application.devicePixelRatio()), round(1080 / application.devicePixelRatio()))
    report("Opening", until_settled(view, view.show))
    report("Showing the trip", until_settled(view, lambda: view.show_scene(Scene(trip))))
    alone = sum(len(marker.marks) == 1 and marker.badge.shape == "pin" for marker in view.arrangement.markers)
    report(f"Panning, {alone} pins unclustered", panning := drag(view))
    report("Showing an edit", until_settled(view, lambda: view.show_scene(Scene(trip.but(days=trip.days[:-1])))))
    zooms = [1] * 3 + [-2] * 7
    report("Zooming", [frame for steps in zooms for frame in until_settled(view, partial(view.zoom_by, steps))])
    report("Panning the world", drag(view))
    report("Showing a day", until_settled(view, lambda: view.show_day(FIRST_DAY)))
    print(f"{1000 / mean(clock for _, clock in panning):.0f}")


if __name__ == "__main__":
    main()

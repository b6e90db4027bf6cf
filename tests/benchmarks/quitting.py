"""Times quitting the window in the middle of a run, by the clock, from closing the window to the end of the process.

python -m tests.benchmarks.quitting
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from planner.store.preferences import save_preferences
from planner.trip.preferences import Preferences
from tests.live import live_services
from tests.servers import HANG, ModelServer
from tests.trips import in_future

TRIES = 3
SHORT = f"Florence, 4 days from {in_future(100)}, from London"
LONG = f"Italy, 90 days from {in_future(100)}, from London"
# Starts as `waybook` does, and closes the window once a step has been at work for a while.
QUITTER = """
import sys, time
from PySide6.QtCore import QTimer
from desktop.application import Window, run_window
request, step, wait_ms = sys.argv[1:]
def start(window, start=Window.start):
    def close():
        print(time.time(), window.desk.planning is not None, flush=True)
        window.close()
    def watch():
        progress = window.desk.planning.progress.get(step) if window.desk.planning else None
        if not timer.isActive() and (progress and progress.state == "working" or not step):
            timer.start()
    timer = QTimer(window, singleShot=True, interval=int(wait_ms), timeout=close)
    start(window)
    window.desk.planning_changed.connect(watch)
    window.desk.plan(request)
Window.start = start
run_window()
"""


def time_quitting(name, preferences, request, step, wait_ms):
    taken = []
    for _ in range(TRIES):
        with tempfile.TemporaryDirectory() as folder:
            save_preferences(Path(folder), preferences)
            environment = {"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ) | {"WAYBOOK_HOME": folder}
            command = [sys.executable, "-c", QUITTER, request, step, str(wait_ms)]
            closed, running = subprocess.check_output(command, env=environment, text=True, timeout=60).split()
            taken.append(time.time() - float(closed))
            assert running == "True", "the run had already ended"
    print(f"{name}: {', '.join(f'{seconds:.2f}' for seconds in taken)} s", flush=True)


def main():
    time_quitting("while the planner loads", Preferences(), SHORT, "", 200)
    time_quitting("scheduling 90 days", Preferences(), LONG, "schedule", 100)
    with ModelServer(HANG) as model:
        time_quitting("a hanging model", Preferences(model=model.choice(), mode="quick"), SHORT, "write", 1000)
    with live_services() as services:
        for server in services.values():
            server.on("*", HANG)
        time_quitting("hanging services", Preferences(online=True), SHORT, "flights", 3000)


if __name__ == "__main__":
    main()

"""Times the window's start against an empty Qt window's.

python -m tests.benchmarks.first_paint [EXECUTABLE]     the packaged app's too, which needs Xvfb and xdotool
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from planner.store.preferences import save_preferences
from planner.trip.preferences import Preferences

STARTS = 21
# Both start as `waybook` does, and end in the first paint of their main window.
REPORTING = """
import os, time
from PySide6.QtWidgets import QApplication, QMainWindow
def painted(*_):
    print(time.time(), flush=True)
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


# From outside, on a display of its own: until the window system has it on screen.
ON_SCREEN = """
for _ in 1 2 3 4 5; do
  began=$(date +%s%N); "$1" &
  until xdotool search --onlyvisible --name Waybook >/dev/null 2>&1; do kill -0 $! || exit 1; sleep 0.005; done
  echo $(( ($(date +%s%N) - began) / 1000000 )); kill $!; wait
done
"""


def from_source():
    taken = {EMPTY: [], WAYBOOK: []}
    # With compiled modules, as after installing. The first start compiles them, and the median leaves it out.
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{os.environ['WAYBOOK_HOME']}/compiled"}
    environment = {"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ) | compiled
    for _ in range(STARTS):
        for program, times in taken.items():
            began = time.time()
            times.append(float(subprocess.check_output([sys.executable, "-c", program], env=environment)) - began)
    empty, ours = map(median, taken.values())
    print(f"first paint: {ours * 1000:.0f} ms; an empty window {empty * 1000:.0f} ms ({ours / empty:.2f}x)")


def packaged(executable):
    command = ["xvfb-run", "--auto-servernum", "bash", "-c", ON_SCREEN, "-", executable]
    times = subprocess.check_output(command, env=os.environ | {"QT_QPA_PLATFORM": "xcb"}).split()
    print(f"the packaged app is on screen after {median(map(int, times))} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WAYBOOK_HOME"] = home
        save_preferences(Path(home), Preferences(welcomed=True))  # the welcome would look for an Ollama
        from_source()
        for executable in sys.argv[1:]:
            packaged(executable)

"""Starting Waybook as a process."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def python(*arguments, **settings):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | settings
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60
    )


def test_the_command_line_never_loads_qt():
    done = python("-X", "importtime", "-m", "desktop", "trips", "--json")
    assert (done.returncode, done.stdout.strip()) == (0, "[]") and "PySide6" not in done.stderr


def test_the_window_shows_before_the_planner_is_imported():
    show = (
        "import sys, desktop.application as a; qt = a.QApplication([]); window = a.Window(); window.grab();"
        "print([name for name in ('pydantic', 'langgraph', 'babel', 'numpy', 'asyncio.tasks') if name in sys.modules])"
    )
    assert python("-c", show).stdout.strip() == "[]"


@linux_only
@pytest.mark.parametrize("platform", ["", "xcb"])
def test_a_missing_display_is_explained(platform):
    done = python("-m", "desktop", QT_QPA_PLATFORM=platform)
    assert done.returncode == 1 and "install" in done.stderr and "waybook plan" in done.stderr


@linux_only
def test_a_missing_system_library_is_named(tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    done = python("-m", "desktop", LD_LIBRARY_PATH=str(tmp_path))
    assert done.returncode == 1 and "libEGL.so.1" in done.stderr and "apt install libegl1" in done.stderr


@linux_only
def test_a_second_launch_leaves_one_window_which_quits_cleanly(home):
    with subprocess.Popen([sys.executable, "-m", "desktop"], cwd=ROOT) as first:
        try:
            while not list(home.glob("*.*db*")) + list(home.glob("*.sqlite*")) and first.poll() is None:
                time.sleep(0.1)
            assert python("-m", "desktop").returncode == 0 and first.poll() is None
        finally:
            first.terminate()
        assert first.wait(30) == 0


def test_a_file_that_macos_hands_over_is_taken():
    hand_over = (
        "import desktop.application as a; a.Window.start = lambda window: a.Application.postEvent("
        "a.Application.instance(), a.QFileOpenEvent('/trips/Rome.waybook'));"
        "import desktop.files.door as door; door.Files.take = lambda self, files: files and ("
        "print(files[0].name, flush=True), self.parent().close()); a.run_window()"
    )
    done = python("-c", hand_over)
    assert (done.returncode, done.stdout.strip()) == (0, "Rome.waybook")

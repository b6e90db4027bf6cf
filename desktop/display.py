"""What to tell someone whose computer cannot show the window. Qt on its own would abort."""

import os
import sys
from pathlib import Path

WITHOUT_A_WINDOW = 'The command line needs no window: waybook plan "3 days in Rome".'
DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
FEDORA_PACKAGES = "libglvnd-egl libglvnd-glx fontconfig libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"
NO_DISPLAY_ADVICE = f"Start it from a desktop, or install xvfb and start it with xvfb-run.\n{WITHOUT_A_WINDOW}"


def missing_display() -> str | None:
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform != "linux" or any(os.environ.get(name) for name in settings):
        return None
    return f"Waybook's window needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.\n{NO_DISPLAY_ADVICE}"


def missing_library(cause: str) -> str:
    return (
        f"Waybook's window needs a system library that is missing ({cause}).\n"
        f"On Debian or Ubuntu: sudo apt install {DEBIAN_PACKAGES}\n"
        f"On Fedora: sudo dnf install {FEDORA_PACKAGES}\n{WITHOUT_A_WINDOW}"
    )


def why_qt_failed(plugins: Path, message: str) -> str:
    """Qt blames one library whatever went wrong, so ask the system's loader about its X11 plug-in."""
    import ctypes

    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return f"{message.strip()}\n{WITHOUT_A_WINDOW}"
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return missing_library(str(error))
    return f"Waybook could not connect to the display “{os.environ.get('DISPLAY', '')}”.\n{NO_DISPLAY_ADVICE}"

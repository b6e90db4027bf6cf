"""Keeps out of the packaged app what its libraries bring along and Waybook never uses."""

import re
import subprocess
from pathlib import Path

from planner.reading.languages import LANGUAGES

Entry = tuple[str, str, str]  # PyInstaller's: where it goes, where it is from, and its kind

LOCALES = (*LANGUAGES, "no", "ja", "zh", "ko")  # the window formats dates in English for any other

# fmt: off
UNUSED_MODULES = [
    "readline",  # GPL
    "matplotlib", "PIL", "fontTools", "tqdm",  # for PyVRP's plots and progress bars
    "tkinter", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "pydantic.mypy",
    "zstandard.backend_cffi", "zstandard._cffi", "sqlite_vec", "pytz", "pygments",
    "isal", "zlib_ng", "numpy.f2py", "numpy.fft", "numpy.testing", "numpy.polynomial", "numpy.random",
    "pydoc_data", "pydantic.v1.mypy",
    "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtOpenGL", "PySide6.QtTest",
]
UNUSED_FILES = re.compile("|".join([
    r"libreadline", r"\.dist-info/(licenses/|RECORD|sboms/)",
    r"PySide6/(Qt/)?translations/", r"Qt6(Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs|OpenGL\.dll)",
    r"opengl32sw", r"plugins/(egldeviceintegrations|generic|tls|networkinformation)/",
    r"platforms/libq(eglfs|linuxfb|minimal|vkkhr|vnc)", r"imageformats/(lib)?q(pdf|tga|tiff|wbmp|gif)",
    # GTK belongs to the desktop that has it; the portal theme needs none of it.
    r"libqgtk3|libgtk-3|libgdk|libatk|libatspi|libcairo|libpango|libepoxy|libpixman|libharfbuzz|libgraphite|libthai",
    # Every Linux desktop has these, and its graphics drivers and fonts need its own.
    r"^lib(X|gbm|stdc\+\+|gcc_s|fontconfig|freetype|png|brotli|jpeg|fribidi|datrie|bsd|md\.)",
    r"^lib(glib|gio|gobject|gmodule|gthread|selinux|mount|blkid|pcre|dbus|systemd|gcrypt|gpg|cap|lz4|zstd)",
    r"^lib(gssapi|krb5|k5crypto|keyutils|com_err)",
    r"rapidfuzz/.*_x86_64_v",  # it falls back to its plain builds
    rf"babel/locale-data/(?!(root|{'|'.join(LOCALES)})[_.])",
]))
# fmt: on


def without_unused(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]


def strip_symbols(folder: Path) -> None:
    """Qt is stripped already, and stripping breaks the libraries that a wheel vendors in `*.libs`."""
    for file in folder.rglob("*.so*"):
        vendored = any(part.endswith(".libs") or part in ("PySide6", "numpy") for part in file.parts)
        if file.is_file() and not (vendored or file.is_symlink()):
            subprocess.run(["strip", "--strip-unneeded", file], check=True)

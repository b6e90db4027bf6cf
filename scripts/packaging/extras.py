"""The icons, licences and desktop integration of the packaged app."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import Any

from resources import RESOURCES

ICON_PIXELS = 256
LICENCE_NAMES = ("licen", "copying", "notice", "ofl")
HERE = Path(__file__).parent

MAC_DOCUMENT_TYPES = {
    "CFBundleDocumentTypes": [
        {"CFBundleTypeName": "Waybook trip", "CFBundleTypeExtensions": ["waybook"], "CFBundleTypeRole": "Viewer"}
    ]
}


def draw_icons(folder: Path) -> str | None:
    """Returns the one that this system's executable carries. On Linux the desktop entry names it instead."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(RESOURCES / "icons" / "waybook.svg"))
    reader.setScaledSize(QSize(ICON_PIXELS, ICON_PIXELS))
    image = reader.read()
    folder.mkdir(parents=True, exist_ok=True)
    for suffix in ("png", "ico", "icns"):
        if not image.save(str(folder / f"waybook.{suffix}")):
            raise OSError(f"Qt could not write the .{suffix} icon")
    return {"win32": str(folder / "waybook.ico"), "darwin": str(folder / "waybook.icns")}.get(sys.platform)


def add_desktop_entry(output: Path, icons: Path) -> None:
    for file in (icons / "waybook.png", *(HERE / "linux").iterdir()):
        shutil.copy(file, output)


def windows_version(version: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    names = {"ProductName": "Waybook", "FileDescription": "Waybook", "ProductVersion": version, "FileVersion": version}
    strings = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in names.items()])  # English, Unicode
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([strings]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])],
    )


def write_licences(output: Path, analysis: Any) -> None:
    """Of everything that the analysis put in: Python, its packages, system libraries, fonts, icons and data."""
    python = Path(sys.base_prefix)
    sections = [
        ("Data", RESOURCES.parent / "docs" / "credits.md"),
        *(("Python", file) for file in (*python.glob("LICENSE.txt"), *python.glob("lib/python3*/LICENSE.txt"))),
        *((file.parent.name, file) for file in RESOURCES.glob("*/*LICENSE*")),
        *_system_licences(analysis),
    ]
    texts = [(title, file.read_text(encoding="utf-8", errors="replace")) for title, file in sections]
    texts += _package_licences(analysis)
    content = "".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n{text}\n\n" for title, text in texts)
    (output / "LICENCES.txt").write_text(content, encoding="utf-8")


def _package_licences(analysis: Any) -> Iterator[tuple[str, str]]:
    roots = {Path(name).parts[0].partition(".")[0] for name, *_ in (*analysis.pure, *analysis.binaries)}
    owners = packages_distributions()
    for name in sorted({owner for root in roots for owner in owners.get(root, ())} - {"waybook"}):
        package = distribution(name)
        declared = [*package.metadata.get_all("License-Expression", []), *package.metadata.get_all("License", [])]
        declared += [line for line in package.metadata.get_all("Classifier", []) if line.startswith("License")]
        files = [file for file in package.files or () if file.name.lower().startswith(LICENCE_NAMES)]
        texts = (file.read_binary().decode(errors="replace") for file in files if file.suffix not in (".py", ".pyc"))
        yield f"{name} {package.version}", "\n".join((*declared, *texts))


def _system_licences(analysis: Any) -> Iterator[tuple[str, Path]]:
    """On Debian and its kin. Qt's own wheel names the LGPL without holding its text."""
    if not shutil.which("dpkg"):
        return
    libraries = [
        f"*/{Path(source).name}" for _, source, _ in analysis.binaries if source.startswith(("/lib", "/usr/lib"))
    ]
    owners = subprocess.run(["dpkg", "--search", *libraries], capture_output=True, text=True).stdout
    for package in sorted({line.partition(":")[0] for line in owners.splitlines()}):
        yield from ((package, file) for file in Path("/usr/share/doc", package).glob("copyright"))
    for name in ("LGPL-3", "LGPL-2.1", "GPL-3"):
        yield name, Path("/usr/share/common-licenses", name)

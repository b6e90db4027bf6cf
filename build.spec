# Builds dist/waybook/ with `pyinstaller build.spec`. WAYBOOK_PACKS names guide packs to include, separated as in PATH.
import os
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

from planner.export.pdf import FONT_PACKAGES
from scripts.packaging import extras, trimming

VERSION = version("waybook")
made = Path(workpath) / "extras"
icon = extras.draw_icons(made)
packs = [Path(pack) for pack in os.environ.get("WAYBOOK_PACKS", "").split(os.pathsep) if pack]

analysis = Analysis(
    [str(ROOT / "desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        *collect_data_files("resources"),
        *collect_data_files("anyascii"),
        *collect_data_files("holidays", includes=["locale/en*/**/*.mo"]),
        *(file for package in FONT_PACKAGES for file in collect_data_files(package)),
        *copy_metadata("waybook"),
        *((str(pack), "resources/packs") for pack in packs),
    ],
    # Each of these is imported by name at run time.
    hiddenimports=[*FONT_PACKAGES, *collect_submodules("holidays"), *collect_submodules("anyascii")],
    excludes=trimming.UNUSED_MODULES,
)
analysis.binaries = trimming.without_unused(analysis.binaries)
analysis.datas = trimming.without_unused(analysis.datas)
modules = PYZ(analysis.pure)


def executable(name, *, console):
    details = extras.windows_version(VERSION) if sys.platform == "win32" else None
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=details)


# Only Windows tells a program with a window from one with a console.
executables = [executable("waybook", console=sys.platform == "linux")]
if sys.platform == "win32":
    executables.append(executable("waybook-cli", console=True))
folder = COLLECT(*executables, analysis.binaries, analysis.datas, name="waybook")

output = Path(DISTPATH) / "waybook"
extras.write_licences(output, analysis)
if sys.platform == "linux":
    trimming.strip_symbols(output)
    extras.add_desktop_entry(output, made)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        [("LICENCES.txt", str(output / "LICENCES.txt"), "DATA")],
        name="Waybook.app",
        icon=icon,
        bundle_identifier="app.waybook",
        version=VERSION,
        info_plist=extras.MAC_DOCUMENT_TYPES,
    )

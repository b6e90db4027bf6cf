"""The printed trip. Typst gets the text as data, so none of it is ever read as markup."""

import re
from importlib.resources import files

import typst
from pydantic_core import to_json

from planner.export.describe import describe
from planner.export.sketch import sketch
from planner.trip.trip import Trip
from resources import RESOURCES

# For scripts that the theme's fonts lack. The system's fonts come after these.
FONT_PACKAGES = (
    "noto_cjk_sans_jp_regular",
    "fontpkg_noto_sans_thai",
    "fontpkg_noto_sans_arabic",
    "fontpkg_noto_sans_devanagari",
)
BEYOND_OUR_FONTS = re.compile(
    r"[^\x00-\u0148\u014a-\u024f\u02b9-\u02bf\u0384-\u03ce\u1ea0-\u1ef9\u0400-\u045f"  # Latin, Greek, Cyrillic
    r"\u0600-\u06ff\u0900-\u097f\u0e00-\u0e7f\u3000-\u30ff\u4e00-\u9fef\uac00-\ud7a3\uff01-\uff9f"  # the packages
    r"\u2010-\u2026\u20a9-\u20ad\u2190-\u2193]"  # punctuation, currencies, arrows
)
PAPERS = {"A4": "a4", "Letter": "us-letter"}


def write_pdf(trip: Trip, paper: str) -> bytes:
    document = describe(trip)
    data = to_json({"document": document, "maps": [sketch(chapter, trip) for chapter in document.chapters]}).decode()
    return typst.compile(
        str(RESOURCES / "export" / "trip.typ"),
        font_paths=[str(RESOURCES / "fonts"), *(str(files(package)) for package in FONT_PACKAGES)],
        ignore_system_fonts=not BEYOND_OUR_FONTS.search(data),  # Typst holds the interpreter while it lists them
        sys_inputs={"trip": data, "paper": PAPERS[paper]},
    )

"""The printed trip. Typst gets the text as data, so none of it is ever read as markup."""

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
PAPERS = {"A4": "a4", "Letter": "us-letter"}


def write_pdf(trip: Trip, paper: str) -> bytes:
    document = describe(trip)
    data = {"document": document, "maps": [sketch(chapter, trip) for chapter in document.chapters]}
    return typst.compile(
        str(RESOURCES / "export" / "trip.typ"),
        font_paths=[str(RESOURCES / "fonts"), *(str(files(package)) for package in FONT_PACKAGES)],
        sys_inputs={"trip": to_json(data).decode(), "paper": PAPERS[paper]},
    )

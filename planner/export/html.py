"""One self-contained page for a phone with no network."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from planner.export.describe import describe
from planner.export.sketch import sketch
from planner.trip.trip import Trip
from resources import RESOURCES


def write_html(trip: Trip) -> bytes:
    templates = Environment(
        loader=FileSystemLoader(RESOURCES / "export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("trip.html.jinja")
    return page.render(document=describe(trip), sketch=lambda chapter: sketch(chapter, trip)).encode()

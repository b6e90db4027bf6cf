"""Reads a guide pack: JSON Lines, one destination a line."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import IO, Any

from pydantic import ValidationError
from pydantic_core import from_json

from planner.atlas.countries import country
from planner.guides.intake.skips import Skips
from planner.guides.page import MOST_LISTINGS, Listing, Page
from planner.trip.errors import Refusal
from planner.trip.units import MEGABYTE

MOST_LINE_BYTES = 4 * MEGABYTE
MOST_LINES = 200_000
SHOWN_CHARACTERS = 30


def read_pack(stream: IO[bytes], skips: Skips) -> Iterator[Page]:
    """A faulty line or listing is left out, and the rest is read."""
    for number, line in enumerate(iter(lambda: stream.readline(MOST_LINE_BYTES + 1), b""), start=1):
        if len(line) > MOST_LINE_BYTES:
            raise Refusal(f"Line {number} is over the limit of {MOST_LINE_BYTES // MEGABYTE} MB for one destination.")
        if number > MOST_LINES:
            raise Refusal(f"A pack can have at most {MOST_LINES:,} lines.")
        if line := line.removeprefix(BOM_UTF8).strip():
            try:
                yield _page(line, f"line {number}", skips)
            except Refusal as fault:
                skips.note(str(fault), f"line {number}")
            except ValidationError as error:
                _note_invalid("destination", error, f"line {number}", skips)


def _page(line: bytes, where: str, skips: Skips) -> Page:
    try:
        record = from_json(line)
    except ValueError:
        record = None
    if not isinstance(record, dict):
        raise Refusal("line that is not one whole JSON object in UTF-8")
    record = {key.strip().lower(): value for key, value in record.items()}
    listings = record.pop("listings", None) or []
    if not isinstance(listings, list) or len(listings) > MOST_LISTINGS:
        raise Refusal(f"destination whose “listings” is not a list of at most {MOST_LISTINGS:,}")
    page = Page.model_validate(record)
    try:
        code = page.country and country(page.country).code
    except Refusal:
        raise Refusal("destination whose “country” is not a two-letter ISO code") from None
    return page.but(country=code, listings=tuple(_listings(listings, where, skips)))


def _listings(records: list[Any], where: str, skips: Skips) -> Iterator[Listing]:
    for number, record in enumerate(records, start=1):
        try:
            yield Listing.model_validate(record)
        except ValidationError as error:
            _note_invalid("listing", error, f"{where}, listing {number}", skips)


def _note_invalid(what: str, error: ValidationError, where: str, skips: Skips) -> None:
    first = error.errors()[0]
    if not first["loc"]:
        skips.note(f"{what} that is not a JSON object", where)
    elif first["type"] == "missing":
        skips.note(f"{what} with no “{first['loc'][0]}”", where)
    else:
        rule = first["msg"].removeprefix("Input ")
        skips.note(
            f"{what} whose “{first['loc'][0]}” is wrong: {rule}", f"{where}: {first['input']!r:.{SHOWN_CHARACTERS}}"
        )

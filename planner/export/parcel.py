"""The .waybook file, which another Waybook opens whole. `docs/formats.md` describes it."""

import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from planner.graph.state import TripState, fingerprint
from planner.graph.view import trip_of
from planner.trip.errors import Refusal
from planner.trip.trip import MAX_TITLE
from planner.trip.units import MEGABYTE

FORMAT = 1
MAX_BYTES = 50 * MEGABYTE  # unpacked
FREE_TEXT = {"text", "name", "why", "note", "what", "last_change", "content", "summary"}  # keys


class Parcel(BaseModel):
    waybook: Literal[1] = 1
    title: str = Field(max_length=MAX_TITLE)
    state: TripState
    conversation: dict[str, Any] | None = None

    @property
    def trip_id(self) -> str:
        return fingerprint(self)[:8]


def pack(parcel: Parcel, *, with_references: bool) -> bytes:
    data = parcel.model_dump(mode="json")
    if not with_references:
        data = _without(data, [booking.reference for booking in parcel.state.choices.bookings if booking.reference])
    return gzip.compress(json.dumps(data, ensure_ascii=False).encode(), mtime=0)


def unpack(file: Path) -> Parcel:
    try:
        with gzip.open(file) as packed:
            text = packed.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            raise Refusal(f"{file.name} unpacks to more than the limit of {MAX_BYTES // MEGABYTE} MB.")
        data = json.loads(text)
        if data["waybook"] > FORMAT:
            raise Refusal(f"{file.name} was saved by a newer Waybook. Update Waybook to open it.")
        parcel = Parcel.model_validate(data)
        if not trip_of(parcel.state, "").days:  # which also shows that its parts belong together
            raise Refusal(f"{file.name} holds no plan.")
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refusal(f"{file.name} is damaged, or is not a .waybook file.") from error
    return parcel


def _without(value: Any, references: list[str], key: str = "") -> Any:
    """A reference may also stand in a note or a message."""
    if isinstance(value, dict):
        return {name: _without(item, references, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_without(item, references, key) for item in value]
    if isinstance(value, str) and key in FREE_TEXT:
        for reference in references:
            value = re.sub(rf"(?<!\w){re.escape(reference)}(?!\w)", "…", value, flags=re.IGNORECASE)
    return "" if key == "reference" else value

"""The preferences file."""

import json
from datetime import UTC, datetime
from pathlib import Path

from planner.services.private_files import private_file
from planner.trip.errors import Refusal
from planner.trip.preferences import Preferences

FILE = "preferences.json"
FORMAT = 1


def load_preferences(folder: Path) -> Preferences:
    path = folder / FILE
    try:
        match json.loads(path.read_bytes()):
            case {"format": int(found)} if found > FORMAT:
                raise Refusal(f"{path} was saved by a newer Waybook, so the default preferences are used.")
            case {"format": int(), **fields}:
                return Preferences.model_validate(fields)
            case _:
                raise ValueError("no format")
    except FileNotFoundError:
        return Preferences()
    except ValueError as error:
        raise Refusal(f"{path} is damaged, so the default preferences are used.") from error


def save_preferences(folder: Path, preferences: Preferences) -> None:
    path = folder / FILE
    partial = private_file(path.with_suffix(".part"))
    partial.write_text(json.dumps({"format": FORMAT, **preferences.model_dump(mode="json")}, indent=2))
    try:
        load_preferences(folder)
    except Refusal:  # what this version cannot read, it keeps
        path.rename(path.with_stem(f"preferences-unread-{datetime.now(UTC):%Y%m%dT%H%M%S}"))
    partial.replace(path)

"""Guide packs that were named when the app was built."""

from datetime import date
from pathlib import Path

from planner.guides.intake.worker import add_file_apart
from planner.guides.shelf import Shelf
from planner.trip.errors import Refusal
from resources import RESOURCES

PACKS = RESOURCES / "packs"


async def add_included_packs(shelf: Shelf, folder: Path, today: date) -> list[str]:
    """Each is added once, so a guide that the traveller removes stays removed. Returns what went wrong."""
    problems = []
    for pack in sorted(PACKS.glob("*")):
        added = folder / f"added-{pack.name}-{pack.stat().st_size}"
        if not added.exists():
            try:
                await add_file_apart(shelf, pack, today, lambda _: None)
                added.touch(mode=0o600)
            except Refusal as refusal:
                problems.append(str(refusal))
    return problems

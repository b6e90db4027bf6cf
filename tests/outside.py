"""Open data, benchmarks and tools that tests check against. They live beside the project, never in it."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("WAYBOOK_SHARED", Path(__file__).resolve().parents[2] / "shared"))


def outside(relative: str) -> Path:
    """The path of an outside file; the test is skipped when it is absent."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"{relative} is outside material and is not in {SHARED}; set WAYBOOK_SHARED to its folder")
    return path

"""The traveller's choices for an export."""

from typing import Literal

from planner.trip.value import Value


class ExportOptions(Value):
    paper: Literal["A4", "Letter"] = "A4"
    with_conversation: bool = False  # this and the next are for a .waybook file
    with_references: bool = False

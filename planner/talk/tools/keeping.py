"""Undo, exports and money spent."""

import secrets
from typing import Literal

from planner.export.formats import FORMATS
from planner.reading.money import read_amount
from planner.talk.tools.money import category_called, money_of
from planner.talk.tools.tool import Ask, Tool
from planner.talk.turn import Answer, Turn
from planner.trip.notebook import AddExpense, Expense


class Undo(Tool):
    """Take back what the last message changed, or the last change made in another way."""

    agent, action = "itinerary", "undo the last change"
    times: Literal["1", "2", "3"] = "1"

    async def run(self, turn: Turn) -> Answer:
        reports: list[str] = []
        for _ in range(int(self.times)):
            if reports and not turn.trip.can_undo:
                break
            await turn.see(await turn.keeper.undo())
            reports.append(turn.trip.last_change)
        return Answer("\n".join(reports))


class Redo(Tool):
    """Make an undone change again."""

    agent, action = "itinerary", "make the undone change again"

    async def run(self, turn: Turn) -> Answer:
        await turn.see(await turn.keeper.redo())
        return Answer(turn.trip.last_change)


class Export(Tool):
    """Write the trip as a file. `suffix` is one of pdf, html, ics, gpx, kml, xlsx, csv, md, txt and json."""

    agent, action = "itinerary", "write the trip as a {suffix} file"
    suffix: str = ""

    async def run(self, turn: Turn) -> Answer:
        suffix = f".{self.suffix.lower().strip('. ')}"
        if suffix not in FORMATS:
            raise Ask("suffix", "In which format", ["pdf", "html", "ics", "xlsx", "gpx", "kml"])
        file = await turn.keeper.export(suffix)
        hint = "\nOpen it to add the trip to your calendar." if suffix == ".ics" else ""
        return Answer(f"Wrote {file}{hint}", file=str(file))


class NoteExpense(Tool):
    """Note money that the traveller has spent."""

    agent, action = "itinerary", "note {amount} spent on {what}"
    amount: str
    what: str

    async def run(self, turn: Turn) -> Answer:
        expense = Expense(
            id=secrets.token_hex(4),
            what=self.what,
            amount=money_of(read_amount(self.amount), turn),
            category=category_called(self.what) or "other",
        )
        return Answer(await turn.change(AddExpense(expense=expense)))

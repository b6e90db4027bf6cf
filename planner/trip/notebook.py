"""What the traveller keeps beside the plan: money spent, and things packed."""

from datetime import date
from typing import Literal

from planner.trip.money import Category, Money
from planner.trip.value import Value


class Expense(Value):
    id: str
    what: str
    amount: Money  # in the currency that it was paid in
    category: Category | Literal["other"] = "other"
    day: date | None = None


class Notebook(Value):
    expenses: tuple[Expense, ...] = ()
    packed: dict[str, bool] = {}  # by item; one that is not on Waybook's list is the traveller's own


class AddExpense(Value):
    op: Literal["add-expense"] = "add-expense"
    expense: Expense


class RemoveExpense(Value):
    op: Literal["remove-expense"] = "remove-expense"
    expense: str


class Pack(Value):
    """Tick or untick an item. An item that is not on the list is added to it."""

    op: Literal["pack"] = "pack"
    item: str
    packed: bool = True


NotebookChange = AddExpense | RemoveExpense | Pack

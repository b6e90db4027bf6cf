"""What a trip costs."""

from datetime import date

from planner.trip.change import Change
from planner.trip.money import Category, Money
from planner.trip.value import Value


class CostLine(Money):
    category: Category
    share: Money | None = None  # of the budget, by the traveller's split
    local: tuple[Money, ...] = ()  # the same amount in the currencies that it is paid in
    basis: str = ""  # how it was worked out, and what it leaves out


class Saving(Value):
    """A change that would bring the trip nearer to its budget."""

    text: str
    saves: Money
    changes: tuple[Change, ...]


class Cost(Value):
    total: Money
    lines: tuple[CostLine, ...] = ()
    by_day: dict[date, Money] = {}
    over_budget: Money | None = None
    savings: tuple[Saving, ...] = ()
    missing: tuple[Category, ...] = ()  # what could not be priced, so the total is too low

"""What the trip should cost, and what has been spent."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from typing import get_args
from uuid import uuid4

from babel.numbers import NumberFormatError, parse_decimal
from PySide6.QtWidgets import QBoxLayout, QWidget

from desktop.pages.charts import Amount, Columns, Donut, Meter, Swatch
from desktop.trip.page import TripPage
from desktop.widgets.blocks import Block, block, side_by_side
from desktop.widgets.controls import Button, Choice, Field, Line, Text, badge, icon_button
from desktop.widgets.dialog import Prompt
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, TIGHT, WIDE, column, row
from desktop.widgets.painting import RIGHT
from desktop.widgets.panels import Notice, Panel, card, labelled
from desktop.wording import locale, money, number, price
from planner.trip.change import Revise
from planner.trip.cost import Cost, CostLine, Saving
from planner.trip.money import Category, Money
from planner.trip.notebook import AddExpense, Expense, RemoveExpense
from planner.trip.text import joined, listed, sentence_case
from planner.trip.trip import Trip

SHADES = dict(zip(get_args(Category), (1, 3, 4, 0, 2), strict=True))
CATEGORIES = {name: sentence_case(name) for name in (*get_args(Category), "other")}
AMOUNT_WIDTH = 72  # so that the sums make a column
ROOM_BESIDE_DONUT = 700
LARGEST_EXPENSE = 10**12
Spending = tuple[tuple[str, Money | None, Money], ...]  # category, planned, spent


def _breakdown(cost: Cost, budget: Money | None, narrow: bool) -> QWidget:
    amounts = [
        Amount(CATEGORIES[line.category], float(line.amount), money(line, whole=True), SHADES[line.category])
        for line in cost.lines
    ]
    donut = Donut(amounts, money(cost.total, whole=True), f"of {money(budget)}" if budget else "estimated")
    lines = column(*map(_cost_line, cost.lines), gap=MEDIUM)
    if narrow:
        return card("Estimated cost", "wallet", row(donut), lines)
    return card("Estimated cost", "wallet", row(donut, lines, gap=WIDE + SMALL, margin=SMALL, grow=lines))


def _cost_line(line: CostLine) -> QBoxLayout:
    local = " + ".join(money(each, whole=True) for each in line.local if each.currency != line.currency)
    aside = joined(local, f"budget share {money(line.share, whole=True)}" if line.share else "")
    name, amount = (
        Text(CATEGORIES[line.category], "strong", wrap=False),
        Text(money(line, whole=True), "strong", wrap=False),
    )
    amount.setMinimumWidth(AMOUNT_WIDTH)
    remark = Text(aside, "small", "muted")
    for words in (remark, amount):
        words.setAlignment(RIGHT)
    top = row(Swatch(SHADES[line.category]), name, remark, amount, grow=remark)
    return column(top, row(Text(line.basis, "small", "muted"), margin=(18, 0, 0, 0)), gap=2)


def _spending(trip: Trip, cost: Cost) -> Spending:
    currency, planned = cost.total.currency, {str(line.category): line for line in cost.lines}
    spent = dict.fromkeys(planned, Decimal(0))
    for expense in trip.expenses:
        assert trip.rates
        spent[expense.category] = spent.get(expense.category, 0) + trip.rates.convert(expense.amount, currency).amount
    return tuple((name, planned.get(name), Money(amount=amount, currency=currency)) for name, amount in spent.items())


def _charts(by_day: tuple[Amount, ...], spending: Spending) -> QWidget:
    meters = column(gap=MEDIUM)
    for name, planned, spent in spending:
        words = f"{money(spent, whole=True)} of {money(planned, whole=True)}" if planned else money(spent, whole=True)
        share = float(spent.amount / planned.amount) if planned and planned.amount else float(bool(spent.amount))
        top = row(Text(CATEGORIES[name], "small", wrap=False), STRETCH, Text(words, "small", "muted", wrap=False))
        meters.addLayout(column(top, Meter(CATEGORIES[name], share, SHADES.get(name)), gap=TIGHT))
    days = Columns("Cost by day", by_day) if by_day else Text("No day has a cost yet.", tone="muted")
    return side_by_side(card("Day by day", "calendar", days), card("Spent against planned", "activity", meters))


def _gain(saving: Saving) -> QWidget:
    if any(isinstance(change, Revise) and change.form.budget for change in saving.changes):
        return badge("Keeps the plan")
    return badge(f"Saves about {money(saving.saves, whole=True)}", "accent")


def read_sum(typed: str) -> Decimal | None:
    """Strict about separators, since 1,5 read the wrong way is ten times too much."""
    try:
        amount = parse_decimal(typed.strip(), locale(), strict=True)
    except NumberFormatError:
        return None
    return amount if amount.is_finite() and 0 < amount < LARGEST_EXPENSE else None


class BudgetPage(TripPage):
    def blocks_of(self, trip: Trip) -> Iterator[Block]:
        if not ((cost := trip.cost) and trip.request):
            return
        if cost.over_budget:
            yield block(Notice, f"The plan is {money(cost.over_budget, whole=True)} over budget.", "danger")
        if cost.missing:
            yield block(Notice, f"The total is too low: no price is known for {listed(cost.missing)}.")
        yield block(_breakdown, cost, trip.request.budget, self.width() < ROOM_BESIDE_DONUT)
        if cost.savings:
            yield block(self._savings, cost.savings)
        by_day = tuple(
            Amount(f"Day {index + 1}", float(amount.amount), money(amount, whole=True), index)
            for index, day in enumerate(trip.days)
            if (amount := cost.by_day.get(day.date, cost.total.times(0)))
        )
        yield block(_charts, by_day, _spending(trip, cost))
        yield block(self._expenses_heading, trip.spent)
        yield from (block(self._expense, expense, price(expense.amount, trip)) for expense in reversed(trip.expenses))
        if trip.rates:
            yield block(Text, f"Exchange rates: {trip.rates.source.label}.", "fine", "muted")

    def _savings(self, savings: tuple[Saving, ...]) -> QWidget:
        offers = (
            row(
                words := Text(saving.text),
                _gain(saving),
                Button("Do this", partial(self.desk.replan_with, *saving.changes)),
                gap=MEDIUM,
                grow=words,
            )
            for saving in savings
        )
        return card("Ways to save", "lightbulb", *offers)

    def _expenses_heading(self, spent: Money | None) -> QWidget:
        total = Line(f"{money(spent)} so far" if spent else "Note what you pay, in any currency.", tone="muted")
        add = Button("Add an expense", self._ask_for_expense, "primary", "plus")
        return Panel(row(Text("Expenses", "heading", wrap=False), total, add, gap=MEDIUM, grow=total))

    def _expense(self, expense: Expense, cost: str) -> QWidget:
        what = Line(expense.what, "strong")
        remove = icon_button(
            "trash", f"Remove {expense.what}", partial(self.desk.change, RemoveExpense(expense=expense.id))
        )
        parts = (what, badge(CATEGORIES[expense.category]), Text(cost, wrap=False), remove)
        return Panel(row(*parts, gap=MEDIUM, margin=(LARGE, TIGHT, SMALL, TIGHT), grow=what), "card")

    def _ask_for_expense(self) -> None:
        trip = self.desk.trip
        assert trip and trip.rates and trip.cost
        local = (each.currency for line in trip.cost.lines for each in line.local)
        codes = dict.fromkeys((trip.cost.total.currency, *local, *sorted(trip.rates.per_dollar)))
        what, amount = Field("What for", "Such as dinner, or train tickets"), Field("Amount", number(12.5, "0.00"))
        currency, category = Choice("Currency", {code: code for code in codes}), Choice("Category", CATEGORIES, "food")

        def confirm() -> str | None:
            if (paid := read_sum(amount.text())) is None:
                amount.setFocus()
                amount.selectAll()
                return f"Write the amount as a number above zero, such as {number(1250.5, '#,##0.00')}."
            expense = Expense(
                id=uuid4().hex,
                what=what.text().strip() or CATEGORIES[category.value],
                amount=Money(amount=paid, currency=currency.value),
                category=category.value,
            )
            self.desk.change(AddExpense(expense=expense))
            return None

        fields = row(*(labelled(each.accessibleName(), each) for each in (amount, currency, category)), gap=MEDIUM)
        Prompt(self, "Add an expense", "Add", confirm, labelled("What for", what), fields).open()

"""What things cost, and making the trip cheaper or finer."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import get_args

from planner.atlas.countries import country
from planner.reading.currencies import currency_meant, read_currency
from planner.reading.money import Amount, read_amount
from planner.reading.words import Words
from planner.talk.calendar import day_name
from planner.talk.tools.beds import ChangeBeds
from planner.talk.tools.finding import day_called
from planner.talk.tools.tool import Tool, bulleted, offer
from planner.talk.turn import Answer, Turn
from planner.trip.change import Revise
from planner.trip.cost import Cost
from planner.trip.errors import Refusal
from planner.trip.money import Category, Money
from planner.trip.place import Style
from planner.trip.request import Form
from planner.trip.source import ESTIMATE

USUAL_CUT_PERCENT = 10
SMALLEST_RATE = Decimal("0.1")  # below it, rounding hides the rate
CATEGORY_WORDS: dict[Category, str] = {
    "local transport": r"local transport|public transport|getting around|metro|taxis?|buses|transport",
    "beds": r"hotels?|beds?|rooms?|accomm?odation|lodging|sleep\w*|hostels?",
    "food": r"food|eat\w*|meals?|restaurants?|dining|dinners?|lunch(?:es)?|breakfasts?|coffee|drinks",
    "activities": r"activit\w+|tickets?|sights?|sightseeing|museums?|entr\w+|admissions?|attractions?",
    "getting there": r"getting there|flights?|trains?|fares?|airfares?|journeys?|travel",
}


def category_called(text: str) -> Category | None:
    words = Words(re.sub(r"(?i)(?<=train|plane) tickets?", "", text))
    return next((category for category, pattern in CATEGORY_WORDS.items() if any(words.find(pattern))), None)


def money_of(amount: Amount, turn: Turn) -> Money:
    """A bare sum is in the trip's currency."""
    own, abroad = turn.request.currency, [country(stay.town.country).currency for stay in turn.trip.stays]
    code = currency_meant(amount.sign, amount.currencies, [own], abroad, {}) if amount.currencies else own
    return Money(amount=amount.value, currency=code)


def _cost(turn: Turn) -> Cost:
    if turn.trip.cost is None:
        raise Refusal("This trip has no costs yet.")
    return turn.trip.cost


class Costs(Tool):
    """What the trip costs: in all, for a category such as food (`about`), for one day, or "by day"."""

    agent = "guide"
    about: str = ""
    day: str = ""
    currency: str = ""  # to give the total in

    async def run(self, turn: Turn) -> Answer:
        cost, request = _cost(turn), turn.request
        if self.currency and not (self.day or self.about):
            converted = await Convert(amount=str(cost.total), to=self.currency).run(turn)
            return Answer(f"{total_in_words(turn)} {converted.text}", [ESTIMATE, *converted.sources])
        if self.day:
            day = day_called(turn, self.day).date
            return Answer(f"{day_name(day)} comes to about {cost.by_day[day]}, with the night's bed.", [ESTIMATE])
        if line := next((line for line in cost.lines if line.category == category_called(self.about)), None):
            each = line.times(Decimal(1) / request.people / len(request.dates)).roughly()
            return Answer(
                f"{line.category.capitalize()}: about {line} in all, or {each} a person a day. {line.basis}.",
                [ESTIMATE],
            )
        if self.about == "by day":
            cheapest, *_, dearest = sorted([*cost.by_day] * 2, key=lambda day: cost.by_day[day].amount)
            heading = f"The dearest day is {day_name(dearest)}, and the cheapest {day_name(cheapest)}."
            days = (f"{day_name(day)}: {money}" for day, money in cost.by_day.items())
            return Answer(bulleted(heading, days), [ESTIMATE])
        lines = [f"{line.category.capitalize()}: {line}" for line in cost.lines]
        lines += [f"Not priced: {category}" for category in cost.missing]
        lines += [f"You have noted {turn.trip.spent} as spent"] if turn.trip.spent else []
        return Answer(bulleted(total_in_words(turn), lines), [ESTIMATE])


def total_in_words(turn: Turn) -> str:
    cost, request = _cost(turn), turn.request
    text = f"The trip comes to about {cost.total}"
    if request.people > 1:
        text += f" ({cost.total.but(amount=round(cost.total.amount / request.people, 0))} each)"
    if request.budget:
        gap = cost.total.but(amount=abs(request.budget.amount - cost.total.amount))
        text += f", {gap} {'over' if cost.over_budget else 'under'} the budget of {request.budget}"
    return f"{text}."


class Convert(Tool):
    """Convert a sum such as "100 euros" into another currency, by default the local one."""

    agent = "guide"
    amount: str = ""
    to: str = ""

    async def run(self, turn: Turn) -> Answer:
        request, rates = turn.request, turn.trip.rates
        assert rates
        money = money_of(read_amount(self.amount or f"1 {request.currency}"), turn)
        places = (*(stay.town for stay in turn.trip.stays), *filter(None, [request.origin]))
        usual = (request.currency, *(country(place.country).currency for place in places), "USD", "EUR")
        wanted = read_currency(self.to) if self.to else next(code for code in usual if code != money.currency)
        if money.amount == 1 and rates.convert(money, wanted).amount < SMALLEST_RATE:
            money = money.times(Decimal(1000))
        return Answer(f"{money} is about {rates.convert(money, wanted)}.", [rates.source])


class CutCosts(Tool):
    """Make the whole trip cheaper by a sum or a percentage, such as "300" or "20%"."""

    agent, action = "itinerary", "make the trip {by} cheaper"
    by: str = ""

    async def run(self, turn: Turn) -> Answer:
        before = _cost(turn).total
        cut = self._cut(before, turn)
        if not 0 < cut < before.amount:
            raise Refusal(f"The trip comes to about {before}, so it cannot be cut by {self.by}.")
        is_the_first_change = not turn.keeper.version
        report = await turn.change(Revise(form=Form(budget=f"{int(before.amount - cut)} {before.currency}")))
        cost = _cost(turn)
        saved = before.but(amount=before.amount - cost.total.amount)
        if not cost.over_budget:
            return Answer(f"{report} That saves {saved}, and the new budget holds it there.")
        if saved.amount <= 0 and is_the_first_change:
            await turn.take_back()
            report = "Not done."
        outcome = f"That saves only {saved} of" if saved.amount > 0 else "Replanning alone cannot save"
        heading = f"{report} {outcome} the {before.but(amount=round(cut, 0))} you asked for. What would help:"
        return Answer(bulleted(heading, (f"{each.text} ({each.saves})" for each in cost.savings[:-1])))

    def _cut(self, total: Money, turn: Turn) -> Decimal:
        percent = re.fullmatch(r"(\d+(?:\.\d+)?) ?(?:%|per ?cent)", self.by.strip())
        if percent or not self.by:
            return total.amount * Decimal(percent[1] if percent else USUAL_CUT_PERCENT) / 100
        amount = read_amount(self.by)
        assert turn.trip.rates
        money = money_of(amount, turn).but(amount=amount.total(turn.request.people, len(turn.request.dates)))
        return turn.trip.rates.convert(money, total.currency).amount


class Upgrade(Tool):
    """Raise the style of beds and meals by one step, or only the beds when the budget leaves no room."""

    agent, action = "itinerary", "raise the style by a step"

    async def run(self, turn: Turn) -> Answer:
        styles: tuple[Style, ...] = get_args(Style)
        finer = styles[min(styles.index(turn.request.style) + 1, len(styles) - 1)]
        before, is_the_first_change = _cost(turn).total.amount, not turn.keeper.version
        report = await turn.change(Revise(form=Form(style=finer)))
        if _cost(turn).total.amount <= before and is_the_first_change:  # the budget took more than the style gave
            await turn.take_back()
            beds = await ChangeBeds(level="finer").run(turn)
            return replace(beds, text=f"The budget does not stretch to {finer} all round. {beds.text}")
        if turn.request.budget and any(bed.style != finer for bed in turn.trip.beds):
            return offer(turn, [ChangeBeds(level="finer")], f"{report} The budget does not stretch to {finer} beds.")
        return Answer(report)

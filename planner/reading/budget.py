"""Decides the budget and the currency that a trip is shown in."""

from collections.abc import Sequence
from dataclasses import dataclass

from planner.atlas.countries import country
from planner.reading.asking import Answers, choose
from planner.reading.currencies import ask_currency, currency_meant
from planner.reading.money import Amount, budget_among, read_amount
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.money import Money

COMMON_CURRENCIES = ("USD", "EUR", "GBP")


@dataclass(frozen=True)
class Purse:
    """What can settle a currency."""

    chosen: str | None  # by the traveller, for this trip
    home: str | None
    origin: Location | None
    destinations: Sequence[Location]

    @property
    def at_home(self) -> list[str]:
        return [
            code for code in (self.chosen, self.home, self.origin and country(self.origin.country).currency) if code
        ]

    @property
    def abroad(self) -> list[str]:
        return [country(place.country).currency for place in self.destinations]

    @property
    def usual(self) -> str:
        return [*self.at_home, *self.abroad, COMMON_CURRENCIES[0]][0]


def amount_meant(amounts: Sequence[Amount], answers: Answers) -> Amount | None:
    options = {amount.typed: amount for amount in {amount.value: amount for amount in budget_among(amounts)}.values()}
    if len(options) < 2:
        return next(iter(options.values()), None)
    return choose(answers, "budget", "Which of these is the budget for the trip?", options, read_amount)


def budget_of(amount: Amount, people: int, days: int, purse: Purse, answers: Answers) -> tuple[Money, bool]:
    """The sum for the whole party and trip, and whether its currency is an assumption."""
    if amount.value <= 0:
        raise Refusal(f"A budget of {amount.value} pays for nothing. Give a sum above zero, or leave the budget out.")
    if amount.currencies:
        currency = currency_meant(amount.sign, amount.currencies, purse.at_home, purse.abroad, answers)
        is_assumed = len(amount.currencies) > 1 and currency not in (*purse.at_home, "USD")
    elif purse.at_home:
        currency, is_assumed = purse.at_home[0], purse.chosen is None
    elif set(purse.abroad) <= set(COMMON_CURRENCIES):
        currency, is_assumed = purse.usual, True
    else:  # 2000 for Tokyo is hardly yen, and nothing says what else it is
        codes = list(dict.fromkeys([*COMMON_CURRENCIES, *purse.abroad]))
        currency, is_assumed = (
            ask_currency(f"Which currency is the budget of {amount.value:,} in?", codes, answers),
            False,
        )
    return Money(amount=amount.total(people, days), currency=currency), is_assumed

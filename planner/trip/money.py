"""Amounts of money, and the rates between currencies."""

from decimal import ROUND_HALF_UP, Decimal
from functools import cache, lru_cache
from typing import Annotated, Literal

from babel.numbers import get_currency_precision
from pydantic import StringConstraints

from planner.trip.source import ESTIMATE, Source
from planner.trip.value import Value

Currency = Annotated[str, StringConstraints(pattern=r"^[A-Z]{3}$")]
Category = Literal["getting there", "beds", "food", "activities", "local transport"]


class Money(Value):
    amount: Decimal
    currency: Currency

    def times(self, factor: Decimal | int) -> "Money":
        return Money(amount=self.amount * factor, currency=self.currency)

    def rounded(self) -> "Money":
        """To the currency's smallest coin."""
        return self.but(amount=self._in_coins())

    def roughly(self) -> "Money":
        """To two significant figures and whole units, as befits an estimate."""
        step = 10 ** max(self.amount.adjusted() - 1, 0)
        return self.but(amount=(self.amount / step).quantize(Decimal(1), ROUND_HALF_UP) * step)

    def __str__(self) -> str:
        amount = self._in_coins()
        return f"{amount:,.0f} {self.currency}" if amount == int(amount) else f"{amount:,} {self.currency}"

    def _in_coins(self) -> Decimal:
        return self.amount.quantize(_smallest_coin(self.currency), ROUND_HALF_UP)


@cache
def _smallest_coin(currency: str) -> Decimal:
    return Decimal(1).scaleb(-get_currency_precision(currency))


class PriceRange(Value):
    low: Money
    high: Money

    @property
    def middle(self) -> Money:
        return self.low.but(amount=(self.low.amount + self.high.amount) / 2)

    def times(self, factor: Decimal | int) -> "PriceRange":
        return PriceRange(low=self.low.times(factor), high=self.high.times(factor))

    def roughly(self) -> "PriceRange":
        return PriceRange(low=self.low.roughly(), high=self.high.roughly())

    def __str__(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return f"{str(self.low).split()[0]}–{self.high}"


class Rates(Value):
    """Units of each currency for one US dollar. A trip keeps its own, so that its totals never drift."""

    per_dollar: dict[Currency, Decimal]
    source: Source

    def convert(self, money: Money, currency: str) -> Money:
        if money.currency == currency:
            return money
        amount = money.amount / self.per_dollar[money.currency] * self.per_dollar[currency]
        return Money(amount=amount, currency=currency).rounded()

    def with_worth(self, price: Money | PriceRange, currency: str) -> str:
        """The price as it is paid, and roughly what that is in another currency."""
        paid_in = (price if isinstance(price, Money) else price.low).currency
        return _with_worth(price, currency, (paid_in, self.per_dollar[paid_in]), (currency, self.per_dollar[currency]))


@lru_cache(maxsize=4096)  # every edit presents the same prices again
def _with_worth(price: Money | PriceRange, currency: str, *per_dollar: tuple[str, Decimal]) -> str:
    rates = Rates(per_dollar=dict(per_dollar), source=ESTIMATE)
    low, high = (price, price) if isinstance(price, Money) else (price.low, price.high)
    worth = PriceRange(low=rates.convert(low, currency), high=rates.convert(high, currency))
    return f"{price} (about {worth.roughly() if worth.low.amount >= 5 else worth})"

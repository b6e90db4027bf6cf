"""Distances, temperatures and rainfall in the traveller's units."""

from dataclasses import dataclass

KM_PER_MILE = 1.609344
MM_PER_INCH = 25.4


@dataclass(frozen=True)
class Unit:
    name: str
    scale: float = 1
    offset: float = 0

    def of(self, metric: float) -> float:
        return metric * self.scale + self.offset

    def words(self, metric: float, decimals: int = 0) -> str:
        return f"{self.of(metric):.{decimals}f} {self.name}"

    def between(self, low: float, high: float) -> str:
        return f"{self.of(low):.0f} to {self.words(high)}"


@dataclass(frozen=True)
class Measures:
    distance: Unit
    warmth: Unit
    rain: Unit


METRIC = Measures(Unit("km"), Unit("°C"), Unit("mm"))
IMPERIAL = Measures(Unit("mi", 1 / KM_PER_MILE), Unit("°F", 9 / 5, 32), Unit("inches", 1 / MM_PER_INCH))

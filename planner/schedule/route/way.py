"""A way between two towns before it has a date, and the time that its two ends take."""

from dataclasses import dataclass
from decimal import Decimal

from planner.atlas.countries import country
from planner.atlas.money import rates
from planner.trip.guide import Mode, Transfer
from planner.trip.journey import Terminal
from planner.trip.location import Location
from planner.trip.money import Money

LONG_HAUL_KM = 4000
ACROSS_TOWN_MINUTES = 20  # between the bed and a station, or the rest of the way from an airport train
TAXI_WAIT_MINUTES = 10
TERMINAL_NAMES = {"train": "railway station", "bus": "coach station", "ferry": "ferry port"}

# Minutes, without and with a passport check.
BOARDING_MINUTES: dict[Mode, tuple[int, int]] = {
    "flight": (90, 120),
    "train": (20, 60),
    "bus": (20, 30),
    "ferry": (45, 60),
    "car": (0, 0),
}
LEAVING_MINUTES: dict[Mode, tuple[int, int]] = {
    "flight": (30, 60),
    "train": (10, 15),
    "bus": (10, 10),
    "ferry": (15, 30),
    "car": (0, 0),
}
LONG_HAUL_EXTRA_MINUTES = 30


@dataclass(frozen=True)
class Way:
    mode: Mode
    start: Location
    end: Location
    origin: Terminal
    destination: Terminal
    minutes: int  # terminal to terminal
    dollars: float  # the usual fare for an adult; for a car, the cost of the vehicle
    before: Transfer | None = None
    after: Transfer | None = None
    stops: int | None = None
    note: str = ""

    @property
    def long_haul(self) -> bool:
        return self.mode == "flight" and self.origin.km_to(self.destination) >= LONG_HAUL_KM

    @property
    def minutes_before(self) -> int:
        """From the door to the departure."""
        return self._reaching(self.before) + boarding_minutes(self.mode, self.start, self.end)

    @property
    def minutes_after(self) -> int:
        return leaving_minutes(self.mode, self.start, self.end) + self._reaching(self.after)

    @property
    def door_to_door(self) -> int:
        return self.minutes_before + self.minutes + self.minutes_after

    def _reaching(self, transfer: Transfer | None) -> int:
        if transfer:
            return transfer_minutes(transfer)
        return 0 if self.mode == "car" else ACROSS_TOWN_MINUTES


def terminal_in(town: Location, mode: Mode) -> Terminal:
    """Stands for a station or port whose name and place are not known."""
    name = f"{town.name} {TERMINAL_NAMES.get(mode, '')}".strip()
    return Terminal(name=name, lat=town.lat, lon=town.lon, zone=town.zone)


def checks_passports(a: Location, b: Location) -> bool:
    return a.country != b.country and not (country(a.country).schengen and country(b.country).schengen)


def boarding_minutes(mode: Mode, a: Location, b: Location) -> int:
    long_haul = mode == "flight" and a.km_to(b) >= LONG_HAUL_KM
    return BOARDING_MINUTES[mode][checks_passports(a, b)] + (LONG_HAUL_EXTRA_MINUTES if long_haul else 0)


def leaving_minutes(mode: Mode, a: Location, b: Location) -> int:
    return LEAVING_MINUTES[mode][checks_passports(a, b)]


def transfer_minutes(transfer: Transfer) -> int:
    """From the airport to the door."""
    return transfer.minutes + (TAXI_WAIT_MINUTES if transfer.mode == "taxi" else ACROSS_TOWN_MINUTES)


def in_dollars(money: Money) -> float:
    return float(rates().convert(money, "USD").amount)


def from_dollars(dollars: float, currency: str) -> Money:
    return rates().convert(Money(amount=Decimal(f"{dollars:.2f}"), currency="USD"), currency).roughly()

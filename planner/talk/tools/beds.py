"""The hotel assistant: where the trip sleeps, what else there is, and choosing."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, get_args

from planner.reading.asking import quoted
from planner.talk.tools.comparing import BETWEEN_LABELS, Option, compared, listing
from planner.talk.tools.finding import places_called, stay_called, stay_near, stays_called
from planner.talk.tools.tool import Ask, Tool, bulleted, offer
from planner.talk.turn import Answer, Turn
from planner.trip.change import ChooseHotel
from planner.trip.errors import Refusal
from planner.trip.parts import Bed
from planner.trip.place import Place, Style
from planner.trip.source import TRAVELLER, Link
from planner.trip.text import counted, joined, slug

Level = Literal["", "cheaper", "finer"]
MOST_SHOWN = 6
NOT_BOOKED = "Nothing is booked or paid. Once you have booked, tell me the reference and the price."


def offered(turn: Turn, stay: int) -> tuple[Bed, ...]:
    return turn.trip.parts.hotels.stays[stay].beds if turn.trip.parts.hotels else ()


def _nightly(turn: Turn, bed: Bed) -> Decimal:
    assert turn.trip.rates
    return turn.trip.rates.convert(bed.nightly.middle, turn.request.currency).amount if bed.nightly else Decimal(0)


def _others(turn: Turn, stay: int, level: Level) -> list[Bed]:
    """The best choice first."""
    now = turn.trip.beds[stay]
    others = [bed for bed in offered(turn, stay) if bed != now and bed.nightly]
    if level == "cheaper":
        cheaper = (bed for bed in others if _nightly(turn, bed) < _nightly(turn, now))
        return sorted(cheaper, key=lambda bed: _nightly(turn, bed))
    if level == "finer":
        styles = get_args(Style)
        dearer = (bed for bed in others if _nightly(turn, bed) > _nightly(turn, now))
        return sorted(dearer, key=lambda bed: (styles.index(bed.style) <= styles.index(now.style), _nightly(turn, bed)))
    return sorted(others, key=lambda bed: (bed.place.kind == "neighbourhood", bed.style != now.style))


def _label(turn: Turn, bed: Bed) -> str:
    return f"{bed.place.name} ({turn.trip.stays[stay_near(turn.trip, bed.place)].town.name}, {bed.style})"


def _described(turn: Turn, bed: Bed) -> str:
    price = f"{turn.trip.priced(bed.nightly)} a night" if bed.nightly else "price not known"
    sort = "neighbourhood" if bed.place.kind == "neighbourhood" else ""
    return joined(_label(turn, bed), sort, f"rated {bed.place.rating:g}" if bed.place.rating else "", price)


def _option(turn: Turn, bed: Bed) -> Option:
    rating = bed.place.rating
    scores = {"cheapest": _nightly(turn, bed) or None, "best rated": -rating if rating else None}
    return Option(_label(turn, bed), _described(turn, bed), bed.price_source, scores)


def bed_options(turn: Turn, labels: Sequence[str]) -> list[Option]:
    return [_option(turn, bed) for label in labels if (bed := bed_labelled(turn, label))]


def bed_labelled(turn: Turn, label: str) -> Bed | None:
    beds = (bed for stay in stays_called(turn, "") for bed in offered(turn, stay))
    return next((bed for bed in beds if bed.place.name in label and _label(turn, bed) == label), None)


def _links(turn: Turn, beds: list[Bed]) -> list[Link]:
    return [link.but(title=f"{link.title}: {_label(turn, bed)}") for bed in beds for link in bed.links]


def _refuse_if_booked(turn: Turn, stay: int) -> None:
    nights = turn.trip.stays[stay].dates[:-1]
    for booking in turn.trip.bookings:
        if booking.kind == "stay" and booking.start.date() in nights:
            raise Refusal(f"You have booked {booking.name}. Tell me to remove that booking first.")


async def _choose(turn: Turn, places: dict[int, Place]) -> Answer:
    for stay in places:
        _refuse_if_booked(turn, stay)
    report = await turn.change(*(ChooseHotel(stay=stay, place=place) for stay, place in places.items()))
    beds = [turn.trip.beds[stay] for stay in places]
    turn.memory = turn.memory.but(town=turn.trip.stays[next(iter(places))].town.name if len(places) == 1 else "")
    over = turn.trip.cost and turn.trip.cost.over_budget
    report += f" That is {over} over the budget." if over else ""
    return Answer(f"{report} {NOT_BOOKED}", [bed.price_source for bed in beds], _links(turn, beds))


class WhereWeSleep(Tool):
    """Where the plan sleeps, on which nights and for how much."""

    agent = "hotel"
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        stays = [(turn.trip.stays[index], turn.trip.beds[index]) for index in stays_called(turn, self.town)]
        lines = [
            joined(_described(turn, bed), f"{counted(stay.nights, 'night')} from {stay.first_day:%d %b}", bed.why)
            for stay, bed in stays
        ]
        beds = [bed for _, bed in stays]
        sources = [bed.price_source for bed in beds]
        return Answer(bulleted("The plan sleeps here:", lines), sources, _links(turn, beds), quotes=True)


class SearchHotels(Tool):
    """List other places to stay, or only cheaper or finer ones. It changes nothing."""

    agent = "hotel"
    town: str = ""
    level: Level = ""
    sort: Literal["", "areas"] = ""

    def _first_wanted(self, beds: list[Bed]) -> list[Bed]:
        return sorted(beds, key=lambda bed: bool(self.sort) and bed.place.kind != "neighbourhood")

    async def run(self, turn: Turn) -> Answer:
        stays = stays_called(turn, self.town)
        each = max(MOST_SHOWN // len(stays), 1)
        beds = [bed for stay in stays for bed in self._first_wanted(_others(turn, stay, self.level))[:each]]
        now = "; ".join(_described(turn, turn.trip.beds[stay]) for stay in stays)
        if not beds:
            links = _links(turn, [turn.trip.beds[stay] for stay in stays])
            return Answer(f"I know nothing {self.level or 'else'}. The plan has {now}.", links=links)
        heading = f"The plan has {now}. {self.level.capitalize() or 'Other'} places:"
        return listing(heading, [_option(turn, bed) for bed in beds], ChooseBed(town=self.town).call, "hotel")


class CompareBeds(Tool):
    """Compare listed hotels, named as listed with "; " between. `quality` may be cheapest or best rated."""

    agent = "hotel"
    options: str = ""
    quality: str = ""

    async def run(self, turn: Turn) -> Answer:
        return compared(bed_options(turn, self.options.split(BETWEEN_LABELS)), self.quality, turn.memory.pending)


class ChooseBed(Tool):
    """Put a named hotel or neighbourhood into the trip and plan around it. It books nothing."""

    agent, action = "hotel", "plan around a stay at {hotel}"
    hotel: str = ""
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        if not self.hotel:
            raise Ask("hotel", "Where would you like to stay")
        beds = [(stay, bed) for stay in stays_called(turn, self.town) for bed in offered(turn, stay)]
        found = [(stay, bed) for stay, bed in beds if _label(turn, bed) == self.hotel]
        if not found:
            ids = {place.id for place in places_called(self.hotel, [bed.place for _, bed in beds])}
            found = [(stay, bed) for stay, bed in beds if bed.place.id in ids]
            found = [(stay, bed) for stay, bed in found if bed.style == turn.trip.beds[stay].style] or found
        if not found:
            own = ChooseOwnBed(hotel=self.hotel, town=self.town)
            return offer(turn, [own], f"The guide does not have {quoted(self.hotel)}.")
        if len({(stay, bed.place.id) for stay, bed in found}) > 1:
            raise Ask("hotel", "Which do you mean", [_label(turn, bed) for _, bed in found])
        return await _choose(turn, {found[0][0]: found[0][1].place})


class ChooseOwnBed(Tool):
    """Plan around a hotel that the traveller names and no guide has."""

    agent, action = "hotel", "put “{hotel}” in as your own, at the usual price and from the town's centre"
    hotel: str
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        place = Place(id=f"own/{slug(self.hotel)}", role="stay", kind="hotel", name=self.hotel, source=TRAVELLER)
        return await _choose(turn, {stay_called(turn, self.town): place})


class ChangeBeds(Tool):
    """Move to cheaper or finer places to stay, in one town or in all."""

    agent, action = "hotel", "move to {level} beds"
    level: Literal["cheaper", "finer"]
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        stays = [stay for stay in stays_called(turn, self.town) if turn.trip.stays[stay].nights]
        best = {stay: others[0].place for stay in stays if (others := _others(turn, stay, self.level))}
        if not best:
            raise Refusal(f"I know nowhere {self.level} than where the plan sleeps now.")
        return await _choose(turn, best)

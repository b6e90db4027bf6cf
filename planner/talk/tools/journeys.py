"""The flight assistant: the journeys there, between towns and home, by any means."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from planner.reading.needs import MODES
from planner.reading.words import Words
from planner.schedule.route.clock import minutes_between
from planner.talk.calendar import day_name
from planner.talk.tools.beds import NOT_BOOKED
from planner.talk.tools.comparing import BETWEEN_LABELS, Option, compared, listing
from planner.talk.tools.tool import Ask, Tool, bulleted
from planner.talk.turn import Answer, Turn
from planner.trip.change import ChooseJourney
from planner.trip.errors import Refusal
from planner.trip.journey import Hop, Journey
from planner.trip.text import counted, duration, fold, joined

WayLevel = Literal["", "cheaper", "faster"]
MOST_SHOWN = 6
HOME = r"home|back|return\w*|inbound|last"
OUT = r"out|over|outbound|outward|there|land|arrive|first"


def hop_name(hop: Hop) -> str:
    return f"{hop.origin.name} to {hop.destination.name}"


def modes_in(words: str) -> tuple[str, ...]:
    return MODES.read(Words(words))[0]


def hops_called(turn: Turn, words: str) -> list[Hop]:
    """Narrowed by each thing that the words say: its towns, its direction and its means."""
    hops, said = [hop for hop in turn.trip.hops if hop.options], f" {fold(words)} "
    if not hops:
        raise Refusal("This trip has no journeys. Tell me where you start from, as in “we leave from Leeds”.")
    modes = modes_in(words)
    for fits in (
        lambda hop: any(_label(way) in words for way in hop.options),
        lambda hop: re.search(rf" (?:to|in|into|at|reach|for) {fold(hop.destination.name)} ", said),
        lambda hop: re.search(rf"(?<! to) {fold(hop.origin.name)} ", said),
        lambda hop: f" {fold(hop.destination.name)} " in said,
        lambda hop: hop.role == "home" and re.search(rf" (?:{HOME}) ", said),
        lambda hop: hop.role == "between" and " between " in said,
        lambda hop: hop.options[0].mode in modes,
        lambda hop: hop.role == "out" and re.search(rf" (?:{OUT}) ", said),
    ):
        hops = [hop for hop in hops if fits(hop)] or hops
    return hops


def hop_called(turn: Turn, words: str) -> Hop:
    first, *others = hops = hops_called(turn, words)
    if others:
        raise Ask("journey", "Which journey", [hop_name(hop) for hop in hops])
    return first


def way_called(hop: Hop, words: str) -> Journey:
    """The one that the words give as it was listed, or else the plan's, unless they name another means."""
    listed = (way for way in hop.options if _label(way) in words and not hop.options[0].booking)
    by_means = (way for way in hop.options if way.mode in modes_in(words))
    return next(listed, None) or next(by_means, hop.options[0])


def _label(way: Journey) -> str:
    ends = " to ".join(end.code or end.name for end in (way.origin, way.destination))
    return " ".join(filter(None, (way.mode.capitalize(), way.carrier, way.number, ends, f"at {way.depart:%H:%M}")))


def _described(turn: Turn, way: Journey) -> str:
    return joined(
        f"{_label(way)} on {day_name(way.depart.date())}",
        f"arrives {way.arrive:%H:%M}"
        + (f" on {day_name(way.arrive.date())}" if way.arrive.date() != way.depart.date() else ""),
        "" if way.stops is None else counted(way.stops, "stop") if way.stops else "direct",
        f"{duration(minutes_between(way.depart, way.arrive))}, or {duration(way.door_to_door_minutes)} door to door",
        turn.trip.priced(way.fare),
        way.reference and f"reference {way.reference}",
    )


def _fare(turn: Turn, way: Journey) -> Decimal:
    assert turn.trip.rates
    return turn.trip.rates.convert(way.fare.middle, turn.request.currency).amount if way.fare else Decimal("Infinity")


def _option(turn: Turn, way: Journey) -> Option:
    leaves = way.depart.timestamp()
    fare = _fare(turn, way) if way.fare else None
    scores = {"cheapest": fare, "fastest": way.door_to_door_minutes, "earliest": leaves, "latest": -leaves}
    return Option(_label(way), _described(turn, way), way.source, scores)


def way_options(turn: Turn, labels: Sequence[str]) -> list[Option]:
    ways = {_label(way): way for hop in turn.trip.hops for way in hop.options}
    return [_option(turn, ways[label]) for label in labels if label in ways]


def _caveat(ways: Sequence[Journey]) -> str:
    return "\nEstimated times are typical, not a timetable." if any(w.source.kind == "estimate" for w in ways) else ""


class OurJourneys(Tool):
    """The journeys in the plan, with their times and fares. `journey` narrows them: "home", "to Florence"."""

    agent = "flight"
    journey: str = ""

    async def run(self, turn: Turn) -> Answer:
        hops = hops_called(turn, self.journey)
        ways = [hop.options[0] for hop in hops]
        text = bulleted("The plan has:", (f"{hop_name(hop)}: {_described(turn, hop.options[0])}" for hop in hops))
        return Answer(text + _caveat(ways), [way.source for way in ways], ways[0].links if len(ways) == 1 else ())


class SearchJourneys(Tool):
    """Compare the other ways of making a journey, or only cheaper or faster ones. It changes nothing."""

    agent = "flight"
    journey: str = ""
    level: WayLevel = ""

    async def run(self, turn: Turn) -> Answer:
        hops = hops_called(turn, self.journey)
        ways = [way for hop in hops for way in self._others(turn, hop)[: max(MOST_SHOWN // len(hops), 1)]]
        now = bulleted("The plan has:", (_described(turn, hop.options[0]) for hop in hops))
        if not ways:
            return Answer(f"{now}\nI know no {self.level or 'other'} way.", links=hops[0].options[0].links)
        heading = f"{now}\n{self.level.capitalize() or 'Other'} ways:"
        return listing(heading, [_option(turn, way) for way in ways], ChooseWay().call, "way", _caveat(ways).strip())

    def _others(self, turn: Turn, hop: Hop) -> list[Journey]:
        now, *others = hop.options
        if self.level == "cheaper":
            return sorted((way for way in others if _fare(turn, way) < _fare(turn, now)), key=lambda w: _fare(turn, w))
        if self.level == "faster":
            return [way for way in others if way.door_to_door_minutes < now.door_to_door_minutes]
        return sorted(others, key=lambda way: way.mode not in modes_in(self.journey))


class CompareWays(Tool):
    """Compare listed journeys, named as listed with "; " between. `quality` may be cheapest, fastest or earliest."""

    agent = "flight"
    options: str = ""
    quality: str = ""

    async def run(self, turn: Turn) -> Answer:
        return compared(way_options(turn, self.options.split(BETWEEN_LABELS)), self.quality, turn.memory.pending)


class ChooseWay(Tool):
    """Make one journey another way, such as "bus" or "Gatwick", and plan around it. It books nothing."""

    agent, action = "flight", "travel as in “{way}”"
    way: str = ""
    journey: str = ""

    async def run(self, turn: Turn) -> Answer:
        listed = [way for hop in turn.trip.hops for way in hop.options if _label(way) == self.way]
        way = listed[0] if listed else self._meant(hop_called(turn, self.journey or self.way))
        report = await turn.change(ChooseJourney(journey=way.id))
        return Answer(f"{report}\n{_described(turn, way)}\n{NOT_BOOKED}", [way.source], way.links)

    def _meant(self, hop: Hop) -> Journey:
        said = set(fold(self.way).split()) - set(fold(f"{hop_name(hop)} airport station").split())
        modes = modes_in(self.way)

        def likeness(way: Journey) -> int:
            return len(said & set(fold(f"{way.origin.name} {way.destination.name} {_label(way)}").split()) - {"at"})

        ways = [way for way in hop.options if (way.mode in modes if modes else likeness(way))]
        if not ways:
            raise Ask(
                "way", f"I know no such way from {hop_name(hop)}. Will one of these do", [*map(_label, hop.options)]
            )
        return max(ways, key=likeness)

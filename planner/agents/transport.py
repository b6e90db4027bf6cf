"""In from the airport, getting around, and passes."""

from collections.abc import Iterator

from planner.agents.cards import facts, in_town
from planner.agents.desk import Desk
from planner.agents.reading import web_tool
from planner.agents.specialist import Advisor, Found, Option, Specialist, Task, Tool
from planner.guides.typical import typical_transit
from planner.trip.guide import Guide, Transfer
from planner.trip.journey import Stay
from planner.trip.parts import LocalTransport, Transport
from planner.trip.section import Card, Section
from planner.trip.source import ESTIMATE, Source
from planner.trip.text import counted, duration
from planner.trip.trip import Trip

RIDES_A_DAY = 4
BY = {"metro": "By metro", "bus": "By bus", "taxi": "By taxi", "walk": "On foot"}


async def find(task: Task, desk: Desk) -> Found[Transport]:
    stays = tuple([_local(stay, await desk.guide_at_hand(stay)) for stay in task.stays])
    summary = f"{BY[stays[0].transit.main]} in {task.towns[0].name}"
    return Found(Transport(stays=stays), summary, tuple(stay.source for stay in stays))


def tools(transport: Transport, task: Task, desk: Desk) -> list[Tool]:
    async def search(stay: int, words: str) -> list[Option]:
        local = transport.stays[stay]
        single = ("One ride", local.transit.fare)
        cards = [
            Card(
                title=each.name, text=each.description, facts=facts(("Price", each.price), ("Days", each.days), single)
            )
            for each in local.transit.passes
        ] + [
            Card(title=each.name, facts=facts(("From", each.airport), ("Minutes", each.minutes), ("Fare", each.fare)))
            for each in local.transfers
        ]
        return [Option(card.but(source=local.source), stay) for card in cards]

    return [Tool("list_tickets", "List a town's passes and ways in from the airport.", search), web_tool(task, desk)]


def _local(stay: Stay, guide: Guide | None) -> LocalTransport:
    if guide and guide.transit.fare:
        transit, source = guide.transit, guide.source
    else:
        transit, source = typical_transit(stay.town), ESTIMATE
    daily = transit.fare.times(RIDES_A_DAY) if transit.fare and transit.main != "walk" else None
    return LocalTransport(transfers=guide.transfers if guide else (), transit=transit, daily=daily, source=source)


def present(transport: Transport, trip: Trip) -> Section:
    cards = tuple(card for index, local in enumerate(transport.stays) for card in _cards(local, index, trip))
    return Section(name="transport", title="Getting around", cards=cards)


def _cards(local: LocalTransport, stay: int, trip: Trip) -> Iterator[Card]:
    arrivals = [hop.options[0] for hop in trip.hops if hop.options and hop.destination == trip.stays[stay].town]
    used = next((journey.transfer_after for journey in arrivals), None)
    group = in_town("From the airport", stay, trip)
    if used and used not in local.transfers:
        yield _transfer_card(used, group, ESTIMATE, trip, chosen=True)
    for transfer in local.transfers:
        yield _transfer_card(transfer, group, local.source, trip, chosen=transfer == used)
    transit, group = local.transit, in_town("Around town", stay, trip)
    yield Card(
        group=group,
        title=BY[transit.main],
        text="\n".join((transit.summary, *transit.tips)).strip(),
        facts=facts(
            ("One ride", trip.priced(transit.fare)),
            (f"A day of {RIDES_A_DAY} rides", trip.priced(local.daily)),
            ("Taxi, about 5 km", trip.priced(transit.taxi_ride)),
        ),
        source=local.source,
    )
    for each in transit.passes:
        details = facts(("Price", trip.priced(each.price)), ("Valid for", each.days and counted(each.days, "day")))
        yield Card(group=group, title=each.name, text=each.description, facts=details, source=local.source)


def _transfer_card(transfer: Transfer, group: str, source: Source, trip: Trip, *, chosen: bool) -> Card:
    return Card(
        group=group,
        title=transfer.name,
        subtitle=f"From {transfer.airport}" if transfer.airport else "",
        facts=facts(
            ("Takes", duration(transfer.minutes)),
            (f"Fare per {transfer.per}", trip.priced(transfer.fare)),
            ("Runs", transfer.every_minutes and f"About every {duration(transfer.every_minutes)}"),
        ),
        source=source,
        chosen=chosen,
    )


TRANSPORT = Specialist(
    name="transport",
    title="Transport",
    part=Transport,
    reads=frozenset(),
    dated=False,
    find=find,
    present=present,
    advisor=Advisor("You say which passes and ways in from the airport are worth their price.", tools),
)

"""The day's exchange rates, which are fetched while the specialists work."""

import asyncio
from decimal import Decimal

from planner.agents.desk import within
from planner.agents.kit import Kit
from planner.graph.context import Turn
from planner.graph.state import TripState, Update
from planner.services.fetched import Fetched
from planner.services.frankfurter import FRANKFURTER, per_dollar
from planner.services.http import ServiceError

RATES_SECONDS = 5.0  # the merging of the specialists' findings waits for it


def send_for_rates(state: TripState, kit: Kit) -> asyncio.Task[Fetched[dict[str, Decimal]]] | None:
    if not (state.rates_due and kit.web.online):
        return None
    return kit.errands.send("rates", lambda: within(RATES_SECONDS, FRANKFURTER, per_dollar(kit.web)))


async def live_rates(state: TripState, turn: Turn) -> Update:
    """A currency that the service lacks keeps its rate."""
    if not (state.patient and state.rates and (errand := send_for_rates(state, turn.context.kit))):
        return {}
    try:
        found = await errand
    except ServiceError as error:
        turn.problems.append(f"{error} The exchange rates are those of {state.rates.source.as_of:%d %b %Y}.")
        return {}
    if found.problem:
        turn.problems.append(f"{found.problem} Its rates saved on {found.source.as_of:%d %b %Y} are used.")
    turn.source = found.source.name
    merged = {currency: found.data.get(currency, rate) for currency, rate in state.rates.per_dollar.items()}
    return {"rates": state.rates.but(per_dollar=merged, source=found.source)}

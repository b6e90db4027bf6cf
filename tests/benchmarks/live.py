"""How long a plan takes when every live source answers in one second: python -m tests.benchmarks.live

The slowest chain is the longest run of calls that each need the answer before: here the flights out, then those back.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from planner.trip.trip import Trip
from tests.live import BARCELONA, live_services, online_app

DELAY_SECONDS = 1
LONGEST_CHAIN = 2  # calls
RUNS = 5


async def one_plan(services, folder):
    """Seconds to the first plan and to the finished one, seconds of CPU, and calls."""
    shown_at = []

    def listen(news):
        if isinstance(news, Trip) and news.days:
            shown_at.append(time.perf_counter())

    async with online_app(folder) as app:
        asked, cpu, began = sum(services.asked.values()), time.process_time(), time.perf_counter()
        trip = await app.plan(BARCELONA, listen=listen)
        finished = time.perf_counter()
    assert trip.warnings == () and trip.hops[-1].options[0].source.kind == "live"
    return shown_at[0] - began, finished - began, time.process_time() - cpu, sum(services.asked.values()) - asked


async def main():
    with live_services() as services, tempfile.TemporaryDirectory() as scratch:
        await one_plan(services, Path(scratch) / "warm-up")
        services.replay(delay=DELAY_SECONDS)
        runs = [await one_plan(services, Path(scratch) / str(run)) for run in range(RUNS)]
    first, finished, cpu, calls = map(statistics.median, zip(*runs, strict=True))
    chain = LONGEST_CHAIN * DELAY_SECONDS
    print(f"Median of {RUNS} plans with {calls} calls of {DELAY_SECONDS} s each; the slowest chain takes {chain} s.")
    print(f"First plan: {first:.2f} s. Finished: {finished:.2f} s, {finished / chain:.2f} times the chain.")
    print(f"CPU, with the stand-in servers: {cpu:.2f} s.")
    return finished < 2 * chain


if __name__ == "__main__":
    raise SystemExit(0 if asyncio.run(main()) else "Slower than twice the slowest chain.")

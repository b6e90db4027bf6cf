"""Plans with a real model in Quick mode, and compares its tokens with an all-model planner's.

python -m tests.benchmarks.local_model ollama:NAME
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from planner.services.models.chat import choose_model
from planner.trip.trip import Trip
from tests.trips import opened_app

REQUESTS = (
    "Tokyo, 3 nights, from London, 2 people, 3000 USD",
    "Kyoto, 4 days in May. The missus and me, nothing too strenuous. We love moss, sake and paper crafts.",
)
# What Voyager had used on the first request with SmolLM2 1.7B, when it was stopped with 6 of its 9 calls answered.
BASELINE_PROMPT_TOKENS, BASELINE_GENERATED_TOKENS = 2219, 14202


async def measure(app, text):
    began, usable = time.perf_counter(), []

    def listen(event):
        if isinstance(event, Trip) and event.days:
            usable.append(time.perf_counter() - began)

    trip = await app.plan(text, listen=listen)
    finished = time.perf_counter() - began
    calls = [call for run in await app.runs(trip.id) for span in run.spans for call in span.calls]
    prompt, generated = (
        sum(getattr(call, f"{kind}_tokens") or 0 for call in calls) for kind in ("prompt", "generated")
    )
    print(f"{text}\n  {len(calls)} calls, {prompt} prompt and {generated} generated tokens")
    print(f"  first usable plan after {usable[0]:.2f} s, finished after {finished:.1f} s")
    for line in (trip.prose.overview, *trip.prose.day_notes.values(), *trip.prose.tips, *trip.warnings):
        print(f"  | {line}")


async def main(spec):
    with tempfile.TemporaryDirectory() as scratch:
        async with opened_app(Path(scratch), model=choose_model(spec)) as app:
            app.save_preferences(app.preferences.but(mode="quick"))
            for text in REQUESTS:
                await measure(app, text)
    print(f"The baseline used {BASELINE_PROMPT_TOKENS} prompt and {BASELINE_GENERATED_TOKENS} generated tokens.")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

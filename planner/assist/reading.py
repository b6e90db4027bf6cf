"""Asks a model to read what code could not."""

from collections.abc import Collection

from planner.assist.cues import CUES
from planner.assist.evidence import NOT_SAID, Unread
from planner.assist.shapes import answered, shape
from planner.services.models.chat import Model
from planner.trip.request import Form

INSTRUCTIONS = f'Read the traveller\'s text and fill in the JSON fields. Where it does not say, write "{NOT_SAID}".'
MOST_CHARACTERS = 800
TOKENS_A_FIELD = 30


async def read_rest(model: Model, text: str, unread: str, wanted: Collection[str]) -> Form:
    """The wanted fields that the unread words support. With no cue for any of them, the model is not called."""
    words = Unread(text, unread[:MOST_CHARACTERS])
    asked = {name: evidence for name, evidence in CUES.items() if name in wanted and evidence.is_touched_on(words)}
    if not asked:
        return Form()
    fields = "\n".join(f"{name}: {evidence.question}" for name, evidence in asked.items())
    answer = await model.ask(
        shape("Reading", {name: evidence.shape() for name, evidence in asked.items()}),
        INSTRUCTIONS,
        f"Fields:\n{fields}\n\nText: {words.sentences()[: 2 * MOST_CHARACTERS]}",
        max_tokens=TOKENS_A_FIELD * (len(asked) + 1),
    )
    return Form(**{name: asked[name].supported(said, words) for name, said in answered(answer).items()})

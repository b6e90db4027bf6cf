"""Preferences that the traveller has asked to be remembered for new trips."""

from datetime import date

from planner.reading.hearing import hear
from planner.trip.request import Form

# Each field that can be remembered, and the fields of a request that would speak against it.
LASTING = {
    "diet": ("diet",),
    "travel_by": ("travel_by", "not_by"),
    "pace": ("pace",),
    "style": ("style",),
    "mobility": ("limited_mobility",),
    "earliest_start": ("earliest_start", "latest_end"),
    "latest_end": ("earliest_start", "latest_end"),
    "passport": ("passport",),
    "interests": ("interests", "dislikes", "wishes", "avoid"),
    "dislikes": ("interests", "dislikes", "wishes", "avoid"),
}


def with_remembered(form: Form, text: str, remembered: Form, today: date) -> Form:
    """They fill only what both the text and the form are silent on."""
    if remembered == Form():
        return form
    heard = hear(text, today)
    said = {name for name, value in (*heard.plain_fields.items(), *vars(heard.tastes).items(), *form) if value}
    silent = (name for name, rivals in LASTING.items() if getattr(form, name) is None and said.isdisjoint(rivals))
    return form.but(**{name: getattr(remembered, name) for name in silent})


def in_words(form: Form) -> list[str]:
    return [f"{Form.model_fields[name].title}: {text}" for name, text in form if text]

"""Where a fact came from."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from planner.trip.value import Value

SourceKind = Literal["live", "saved", "guide", "reference", "typical", "estimate", "traveller", "model"]


class Source(Value):
    kind: SourceKind
    name: str
    url: str | None = None
    licence: str | None = None
    as_of: date | None = None

    @property
    def label(self) -> str:
        return ", ".join(str(part) for part in (self.name, self.licence, self.as_of) if part)


class Link(Value):
    title: str
    url: str


def web_links(links: Iterable[Link]) -> tuple[Link, ...]:
    """An address from a guide or a service could name any scheme; only these are safe to open."""
    return tuple(link for link in links if link.url.lower().startswith(("https://", "http://")))


BUILT_IN = Source(kind="guide", name="built-in guide")
ESTIMATE = Source(kind="estimate", name="estimate")
TRAVELLER = Source(kind="traveller", name="your own")
UNVERIFIED = Source(kind="model", name="suggested by the model, not verified")

BUILT_IN_NOTICE = (
    "The built-in guides are model-written. Positions are checked against Wikipedia and Wikivoyage; "
    "hours and prices are typical, so confirm the ones that matter."
)

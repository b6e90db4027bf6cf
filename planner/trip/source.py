"""Where a fact came from."""

from collections.abc import Iterable
from datetime import date
from typing import Literal
from urllib.parse import urlencode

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


def link(title: str, address: str, **query: object) -> Link:
    return Link(title=title, url=f"{address}?{urlencode(query)}")


def web_address(url: object) -> str | None:
    """An address from a guide, a file or a service could name any scheme; only these are safe to open."""
    return url if isinstance(url, str) and url.lower().startswith(("https://", "http://")) else None


def web_links(links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(each for each in links if web_address(each.url))


BUILT_IN = Source(kind="guide", name="built-in guide")
ESTIMATE = Source(kind="estimate", name="estimate")
TRAVELLER = Source(kind="traveller", name="your own")
UNVERIFIED = Source(kind="model", name="suggested by the model, not verified")

BUILT_IN_NOTICE = (
    "The built-in guides are model-written. Positions are checked against Wikipedia and Wikivoyage; "
    "hours and prices are typical, so confirm the ones that matter."
)

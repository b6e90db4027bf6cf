"""Food culture, etiquette, tips and each country's practical facts."""

from collections.abc import Iterator
from urllib.parse import quote

from planner.atlas.countries import country
from planner.trip.guide import Guide
from planner.trip.location import Location
from planner.trip.parts import Advice
from planner.trip.source import Link, Source
from planner.trip.text import listed

COUNTRY_FACTS = Source(kind="reference", name="built-in country facts")


def about_the_town(town: Location, guide: Guide | None) -> Iterator[Advice]:
    wikivoyage = Link(title="Wikivoyage", url=f"https://en.wikivoyage.org/w/index.php?search={quote(town.name)}")
    if guide is None:
        text = f"There is no guide to {town.name} here yet."
        yield Advice(town=town.name, topic="Read more", text=text, source=COUNTRY_FACTS, links=(wikivoyage,))
        return
    if guide.summary:
        yield Advice(town=town.name, topic="In short", text=guide.summary, source=guide.source, links=(wikivoyage,))
    topics = (("Eating out", (guide.dining,)), ("Tipping", (guide.tipping,)), ("Etiquette", guide.etiquette))
    for topic, texts in (*topics, ("Tips", guide.tips)):
        yield from (Advice(town=town.name, topic=topic, text=text, source=guide.source) for text in texts if text)


def about_the_country(code: str) -> Iterator[Advice]:
    facts = country(code)
    plugs = f"Type {listed(facts.plugs, 'or')}, {facts.voltage} V." if facts.plugs else ""
    for topic, text in (
        ("Emergency numbers", facts.emergency or "Not known: ask when you arrive."),
        ("Dialling code", facts.calling_code),
        ("Plugs", plugs or "Not known: take a universal adapter."),
        ("Money", f"Prices are in {facts.currency}."),
        ("Language", listed(facts.languages)),
        ("Roads", f"Traffic keeps to the {facts.drives_on}."),
    ):
        if text:
            yield Advice(town=facts.name, topic=topic, text=text, source=COUNTRY_FACTS)

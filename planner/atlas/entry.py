"""The usual rule for a tourist's passport at each border. The table is model-written, and every answer says so."""

import tomllib
from collections.abc import Mapping
from functools import cache
from urllib.parse import quote

from planner.atlas.countries import country as country_facts
from planner.atlas.files import ENTRY_RULES
from planner.trip.money import Money
from planner.trip.parts import EntryRule
from planner.trip.source import Link, Source
from planner.trip.value import Value

SOURCE = Source(kind="typical", name="model-written entry rules, to be confirmed")
TRAVEL_CENTRE = Link(title="IATA Travel Centre", url="https://www.iatatravelcentre.com")
SCHENGEN = "SCHENGEN"  # the table's one entry for all its members
SCHENGEN_DAYS = 90  # in any 180
EVERYONE_ELSE = "*"
SUMMARIES = {
    "citizen": "You need no visa to enter {country} on its own passport.",
    "free movement": "Citizens of {passport} may enter {country} freely, with no visa to apply for.",
    "visa-free": "Citizens of {passport} usually need no visa to visit {country}{stay}.",
    "authorisation": "Citizens of {passport} usually need an online authorisation before visiting {country}{stay}.",
    "on arrival": "Citizens of {passport} usually get a visa on arrival in {country}{stay}.",
    "visa": "Citizens of {passport} usually need a visa before travelling to {country}.",
    "not known": "The rule for citizens of {passport} visiting {country} is not known here. Check before you book.",
}
NAMED_WITH_THE = ("United ", "Netherlands", "Philippines", "Maldives", "Bahamas", "Seychelles", "Republic", "Islands")


class _Rule(Value):
    requirement: str
    passports: str = ""
    days: int | None = None
    type: str = ""
    note: str = ""
    processing: str = ""
    validity: str = ""
    cost: Money | None = None
    documents: tuple[str, ...] = ()


class _Border(Value):
    site: str = ""
    also: str = ""  # territories with the same rules
    rules: tuple[_Rule, ...] = ()


class _Table(Value):
    groups: dict[str, str]
    countries: dict[str, _Border]


def entry_rule(passport: str | None, country: str) -> EntryRule:
    owner, border = _border(country)
    rule = _Rule(requirement="citizen") if passport in (country, owner) else _rule_for(passport, border)
    return EntryRule.model_validate(
        {
            "country": country,
            "passport": passport,
            "requirement": rule.requirement,
            "summary": _summary(rule, passport, country),
            "max_days": rule.days,
            "visa_type": rule.type,
            "processing_time": rule.processing,
            "validity": rule.validity,
            "cost": rule.cost,
            "documents": rule.documents,
            "links": _links(border, country),
            "source": SOURCE,
        }
    )


def schengen_caution(passport: str | None, days_by_country: Mapping[str, int]) -> str | None:
    """How this trip counts against the limit that the Schengen countries share, for a passport that it binds."""
    days = sum(days for code, days in days_by_country.items() if _border(code)[0] == SCHENGEN and code != passport)
    if not days or _rule_for(passport, _table().countries[SCHENGEN]).days is None:
        return None
    if days > SCHENGEN_DAYS:
        return f"Your {days} days in the Schengen area are more than the {SCHENGEN_DAYS} allowed in any 180."
    return (
        f"This trip uses {days} of the {SCHENGEN_DAYS} days allowed in the Schengen area in any 180. "
        "Other recent visits count too."
    )


def _border(country: str) -> tuple[str, _Border]:
    """The rules at a country's border, and whose they are."""
    borders = _table().countries
    own = SCHENGEN if country_facts(country).schengen else country
    shared = ((code, border) for code, border in borders.items() if own in (code, *border.also.split()))
    return next(shared, (country, _Border()))


def _rule_for(passport: str | None, border: _Border) -> _Rule:
    for rule in border.rules:
        named = {code for word in rule.passports.split() for code in _table().groups.get(word, word).split()}
        if passport in named or (EVERYONE_ELSE in named and passport and passport not in _territories()):
            return rule
    return _Rule(requirement="not known")


def _territories() -> list[str]:
    return _table().groups["TERRITORIES"].split()


def _summary(rule: _Rule, passport: str | None, country: str) -> str:
    if passport is None:
        return f"The rule for entering {_in_sentence(country)} depends on your passport. Check before you book."
    stay = f" for up to {rule.days} days" if rule.days else ""
    usual = SUMMARIES[rule.requirement].format(
        passport=_in_sentence(passport), country=_in_sentence(country), stay=stay
    )
    return f"{usual} {rule.note}".strip()


def _in_sentence(code: str) -> str:
    name = country_facts(code).name
    return f"the {name}" if any(word in name for word in NAMED_WITH_THE) else name


def _links(border: _Border, country: str) -> tuple[Link, ...]:
    if border.site:
        return Link(title="Official site", url=border.site), TRAVEL_CENTRE
    words = quote(f"{country_facts(country).name} official tourist visa requirements")
    return TRAVEL_CENTRE, Link(title="Search for the official rules", url=f"https://duckduckgo.com/?q={words}")


@cache
def _table() -> _Table:
    return _Table(**tomllib.loads(ENTRY_RULES.read_text(encoding="utf-8")))

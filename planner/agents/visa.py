"""The usual entry rule for this passport, as one to confirm."""

import asyncio
from collections import defaultdict
from datetime import date

from planner.agents.cards import facts
from planner.agents.desk import Desk
from planner.agents.reading import advice_card, advice_options, pages_about
from planner.agents.specialist import Advisor, Found, Option, Specialist, Task, Tool
from planner.atlas.countries import country
from planner.atlas.entry import entry_rule, schengen_caution
from planner.services.tavily import TAVILY
from planner.trip.parts import Advice, EntryRule, Visa
from planner.trip.section import Card, Section
from planner.trip.trip import Trip


async def find(task: Task, desk: Desk) -> Found[Visa]:
    desk.tell("Looking up entry rules")
    passport = task.request.passport
    dates: dict[str, set[date]] = defaultdict(set)
    for stay in task.stays:
        dates[stay.town.country].update(stay.dates)
    days = {code: len(spent) for code, spent in dates.items()}
    rules = tuple(entry_rule(passport, code) for code in days)
    cautions = [
        f"Your {days[rule.country]} days in {country(rule.country).name} are more than the {rule.max_days} that "
        "this entry rule usually allows."
        for rule in rules
        if rule.max_days and days[rule.country] > rule.max_days
    ]
    if passport and (schengen := schengen_caution(passport, days)):
        cautions.append(schengen)
    summary = ", ".join(f"{country(rule.country).name}: {rule.requirement}" for rule in rules)
    pages = await asyncio.gather(*(_pages(rule, desk) for rule in rules))
    part = Visa(rules=rules, cautions=tuple(cautions), reading=tuple(page for each in pages for page in each))
    sources = (*(rule.source for rule in rules), *(page.source for page in part.reading))
    return Found(part, summary if passport else "No passport given", sources)


def tools(visa: Visa, task: Task, desk: Desk) -> list[Tool]:
    async def search(stay: int, words: str) -> list[Option]:
        rule = next(rule for rule in visa.rules if rule.country == task.towns[stay].country)
        return advice_options(await _pages(rule, desk, words), stay)

    return [Tool("search_entry_rules", "Search the web on entry rules.", search, needs=TAVILY)] if visa.reading else []


async def _pages(rule: EntryRule, desk: Desk, words: str = "") -> list[Advice]:
    """To read beside the rule. They never change it."""
    if rule.passport is None or rule.requirement in ("citizen", "free movement"):
        return []
    name = country(rule.country).name
    query = f"{name} official entry and visa requirements for citizens of {country(rule.passport).name} {words}"
    return await pages_about(query, name, desk)


def present(visa: Visa, trip: Trip) -> Section:
    note = "Rules change: confirm with the government's own site before you book."
    if trip.request and not trip.request.passport:
        note = "Say which passport you hold to see the usual rule."
    cards = (*(_card(rule, trip) for rule in visa.rules), *map(advice_card, visa.reading))
    return Section(name="visa", title="Visa and entry", note=" ".join((*visa.cautions, note)), cards=cards)


def _card(rule: EntryRule, trip: Trip) -> Card:
    return Card(
        title=country(rule.country).name,
        subtitle=rule.requirement.capitalize(),
        text=rule.summary,
        facts=facts(
            ("Passport", rule.passport and country(rule.passport).name),
            ("Longest stay", rule.max_days and f"{rule.max_days} days"),
            ("Type", rule.visa_type),
            ("Processing", rule.processing_time),
            ("Valid for", rule.validity),
            ("Cost", trip.priced(rule.cost)),
            ("Documents", "; ".join(rule.documents)),
        ),
        links=rule.links,
        source=rule.source,
    )


VISA = Specialist(
    name="visa",
    title="Visa",
    part=Visa,
    reads=frozenset({"passport"}),
    find=find,
    present=present,
    advisor=Advisor("You find the government's own page on entry with this passport.", tools),
)

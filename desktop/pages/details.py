"""Each specialist's findings as cards. Nothing here knows one specialist from another."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtWidgets import QBoxLayout, QWidget

from desktop.desk import Desk
from desktop.glyphs import specialist_glyph
from desktop.trip.page import TripPage
from desktop.widgets.blocks import NARROWEST_CARD, Block, block
from desktop.widgets.controls import Button, Text, badge, link_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, WIDE, Flow, column, row
from desktop.widgets.panels import Notice, Panel, Tabs, facts
from desktop.widgets.photo import PlaceCover
from desktop.wording import localised
from planner.trip.change import DayChange
from planner.trip.section import Card
from planner.trip.trip import Trip

COVER_HEIGHT = 104
FOOT_HEIGHT = 31  # a button's, so that a card with a badge lines up with its neighbours
WIDE_CARD = 340  # for one that is all facts, such as a flight
PLACE_LABEL, WIDE_LABEL = 64, 170  # what the name of a fact may take from its value in a narrow card


class SectionCards(TripPage):
    widest = 1500

    def __init__(self, desk: Desk, menu: Tabs) -> None:
        super().__init__(desk)
        self._menu = menu

    def blocks_of(self, trip: Trip) -> Iterator[Block]:
        section = next((each for each in trip.sections if each.name == self._menu.current), None)
        if section is None:
            return
        yield block(Text, section.title, "title")
        if section.note:
            yield block(Notice, section.note, "muted" if section.cards else "warning")
        groups = list(dict.fromkeys(card.group for card in section.cards))
        in_order = sorted(section.cards, key=lambda card: groups.index(card.group))
        for group, members in groupby(in_order, key=lambda card: card.group):
            cards = list(members)
            if group:
                yield block(Text, group, "name", "muted")
            if len(cards) == 1 and not cards[0].place:
                yield block(self._card, cards[0])
                continue
            narrowest = NARROWEST_CARD if any(card.place for card in cards) else WIDE_CARD
            yield from self.grid(self._card, cards, narrowest)

    def _card(self, card: Card) -> QWidget:
        if trip := self.desk.trip:
            told = tuple((label, localised(value, trip)) for label, value in card.facts)
            card = card.but(subtitle=localised(card.subtitle, trip), facts=told)
        body = column(self._heading(card), margin=(LARGE, MEDIUM if card.place else LARGE, LARGE, MEDIUM))
        if card.text:
            body.addWidget(Text(card.text))
        if card.facts:
            body.addLayout(facts(card.facts, PLACE_LABEL if card.place else WIDE_LABEL))
        body.addStretch(1)
        if card.links:
            body.addLayout(Flow(*(link_button(link.title, link.url) for link in card.links), gap=MEDIUM))
        if card.source or card.chosen or card.choose:
            body.addLayout(self._foot(card))
        cover = [PlaceCover(self.desk, card.place, COVER_HEIGHT)] if card.place else []
        return Panel(column(*cover, body, gap=0, grow=body), "chosen" if card.chosen else "card")

    def _heading(self, card: Card) -> QBoxLayout:
        subtitle = [Text(card.subtitle, "small", "muted")] if card.subtitle else []
        return column(Text(card.title, "name"), *subtitle, gap=2)

    def _foot(self, card: Card) -> QBoxLayout:
        source = Text(f"Source: {card.source.label}" if card.source else "", "fine", "muted")
        foot = row(source, grow=source)
        if card.chosen or card.choose:
            foot.addStrut(FOOT_HEIGHT)
        if card.chosen:
            foot.addWidget(badge("In your plan", "accent"))
        elif change := card.choose:
            in_a_day = isinstance(change, DayChange)
            apply = self.desk.change if in_a_day else self.desk.replan_with
            button = Button("Add to plan" if in_a_day else "Use this", lambda: apply(change))
            button.setAccessibleDescription(card.title)
            foot.addWidget(button)
        return foot


class DetailsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._menu = Tabs("nav", column)
        for step in desk.steps:
            if step.specialist:
                self._menu.add(step.name, step.title, specialist_glyph(step.name))
        self.cards = SectionCards(desk, self._menu)
        side = Panel(column(self._menu, STRETCH, margin=(LARGE, WIDE, 0, SMALL)))
        self.setLayout(row(side, self.cards, gap=0, grow=self.cards))
        self._menu.chosen.connect(self.cards.start_afresh)

    def show_section(self, name: str) -> None:
        self._menu.choose(name)

"""Each source of live data: what it gives, what it is sent, and its key if it needs one."""

from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.preferences.basics import online_switch
from desktop.preferences.key import KeyField
from desktop.widgets.controls import Glyph, Text, badge, link_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, TIGHT, column, row
from desktop.widgets.panels import Panel, scrolling
from planner.services.sources import SOURCES, LiveSource


def live_data_page(desk: Desk) -> QWidget:
    cards = (_source_card(desk, source) for source in sorted(SOURCES, key=lambda source: source.key is None))
    sources = scrolling(Panel(column(*cards, STRETCH, margin=(0, 0, SMALL, 0))))
    caution = Text("Each service that is asked also sees your IP address.", "small", "muted")
    return Panel(column(online_switch(desk), sources, caution, gap=MEDIUM, grow=sources))


def _source_card(desk: Desk, source: LiveSource) -> QWidget:
    name = Text(source.name, "name")
    top = row(Glyph("key-round" if source.key else "globe", "accent", 18), name, grow=name)
    terms = column(Text(source.gives), Text(f"What it is sent: {source.sent}", "small", "muted"), gap=TIGHT)
    parts = column(top, terms, margin=(LARGE, MEDIUM, LARGE, MEDIUM))
    if (service := source.key) and source.key_url:
        top.addWidget(link_button("Get a key", source.key_url))
        key = KeyField(desk, lambda: service, f"{source.name} key")
        key.sign_in.hide()
        key.refresh()
        parts.addWidget(key)
    else:
        top.addWidget(badge("No key needed"))
    return Panel(parts, "card")

"""Wikitext as plain text."""

import re

from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

from planner.atlas.money import currencies

LISTING_TEMPLATES = ("see", "do", "buy", "eat", "drink", "sleep", "go", "listing", "marker", "event")
UNITS = {"km": "km", "m": "m", "mi": "miles", "mile": "miles", "ft": "ft", "kg": "kg", "ha": "ha", "c": "°C", "f": "°F"}
HIDDEN_LINKS = re.compile(r"\s*(?:file|image|category)\s*:", re.IGNORECASE)
HIDDEN_TAGS = ("ref", "gallery", "table", "maplink", "mapframe", "script", "style")
EMPHASIS = re.compile("'{2,}")


def plain(code: Wikicode | None) -> str:
    """On one line."""
    return tidy("".join(map(text_of, code.nodes))) if code else ""


def tidy(text: str) -> str:
    return " ".join(EMPHASIS.sub("", text).split())


def text_of(node: Node) -> str:
    match node:
        case Text():
            return str(node.value)
        case HTMLEntity():
            return str(node.normalize()).encode(errors="ignore").decode()  # a number can name half a character
        case Wikilink():
            return "" if HIDDEN_LINKS.match(str(node.title)) else plain(node.text or node.title)
        case ExternalLink():
            return plain(node.title)
        case Tag() if str(node.tag).lower() not in HIDDEN_TAGS:
            return plain(node.contents) or " "
        case Template():
            return _template_text(node)
    return ""


def name_of(template: Template) -> str:
    return plain(template.name).lower().replace("_", " ")


def fields_of(template: Template) -> dict[str, str]:
    return {str(field.name).strip().lower(): plain(field.value) for field in template.params}


def _template_text(template: Template) -> str:
    """Most templates are boxes and notices, which leave nothing in a sentence."""
    name = name_of(template)
    if name in LISTING_TEMPLATES:
        return fields_of(template).get("name", "")
    first, second = (plain(template.get(n).value) if template.has(n) else "" for n in ("1", "2"))
    if name.upper() in currencies():
        return f"{name.upper()} {first}{f'-{second}' if second[:1].isdigit() else ''}"
    if name in UNITS:
        return f"{first} {UNITS[name]}"
    shown = {"convert": f"{first} {second}", "lang": second, "nowrap": first, "iata": first, "station": first}
    return shown.get(name, "")

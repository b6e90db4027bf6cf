"""Reservations in a saved e-mail."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.errors import MessageError
from email.message import EmailMessage

from planner.imports.calendar import read_calendar
from planner.imports.contents import Item, Prose, Unreadable
from planner.imports.decoding import text_of
from planner.imports.markup import read_page


def read_mail(data: bytes) -> Iterator[Item]:
    """From its markup; failing that, from an attached calendar; failing that, its words. Forwarded mail counts too."""
    # Spaces at the ends of lines are added in transit, and would spoil quoted-printable text.
    lines = data.removeprefix(BOM_UTF8).lstrip().splitlines()
    try:
        message = message_from_bytes(b"\n".join(map(bytes.rstrip, lines)), policy=policy.default)
        parts = [(_sort(part), _text(part)) for part in message.walk() if _sort(part)]
        subject = str(message.get("subject", ""))
    except (MessageError, LookupError, ValueError, AttributeError) as error:  # all raised by malformed headers
        raise Unreadable("is damaged, or is not an e-mail") from error
    pages = [item for sort, text in parts if sort == "html" for item in read_page(text)]
    found: list[Item] = [item for item in pages if not isinstance(item, Prose)]
    found = found or [item for sort, text in parts if sort == "calendar" for item in read_calendar(text)]
    words = [text for sort, text in parts if sort == "plain"] + [item.text for item in pages if isinstance(item, Prose)]
    yield from found or [Prose(f"{subject}\n{max(words, key=len, default='')}")]


def _sort(part: EmailMessage) -> str:
    if (part.get_filename() or "").lower().endswith(".ics"):
        return "calendar"
    return part.get_content_subtype() if part.get_content_maintype() == "text" else ""


def _text(part: EmailMessage) -> str:
    """With no charset stated, the mail library would assume ASCII."""
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    return content.decode(charset, "replace") if (charset := part.get_content_charset()) else text_of(content)

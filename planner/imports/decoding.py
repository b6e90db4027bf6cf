"""Bytes as text, and a zip archive as its files."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from bs4 import UnicodeDammit

from planner.imports.contents import Unreadable, check_size


def text_of(data: bytes) -> str:
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Unreadable("is not text. Save it again as UTF-8")
    return text


@contextmanager
def archive_of(data: bytes) -> Iterator[zipfile.ZipFile]:
    """The stated sizes can be trusted, since `zipfile` reads no further than they say."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(member.file_size for member in archive.infolist()), "unpacks to")
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise Unreadable("is damaged or locked with a password: it cannot be unpacked") from error

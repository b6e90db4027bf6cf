"""Cuts down the Unicode data that Qt for Linux brings, which is a tenth of the app.

Qt has its own locale data. It asks ICU only to sort, to change case, to name time zones and to decode old encodings.
"""

import re
import struct
import subprocess
import tempfile
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

# Waybook gives Qt no text in an old encoding, so their tables (.cnv) go too.
UNUSED = re.compile(r"/(brkitr|curr|lang|rbnf|region|translit|unit)/|\.(cnv|spp|cfu)$")
OF_A_LANGUAGE = re.compile(r"[^/]+/(?:zone/)?(?!res_index)(?P<language>[a-z]{2,3})(?:_\w+)?\.res")
ALIGNMENT = 16  # bytes
ASSEMBLY = """
.section .note.GNU-stack, "", %progbits
.section .rodata
.balign {alignment}
.globl {symbol}
.type {symbol}, %object
{symbol}: .incbin "data"
"""


def trim_data(library: Path, languages: Iterable[str]) -> None:
    """Links the library again, with binutils, around the items that are used."""
    symbol = f"icudt{library.suffix[1:]}_dat"
    spoken = set(languages)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        subprocess.run(["objcopy", "-O", "binary", "--only-section=.rodata", library, scratch / "data"], check=True)
        header, items = _unpacked((scratch / "data").read_bytes())
        kept = {name: item for name, item in items.items() if _is_used(name.decode(), spoken)}
        (scratch / "data").write_bytes(_packed(header, kept))
        (scratch / "data.s").write_text(ASSEMBLY.format(symbol=symbol, alignment=ALIGNMENT), encoding="ascii")
        subprocess.run(["as", "-o", "data.o", "data.s"], cwd=scratch, check=True)
        subprocess.run(["ld", "-shared", "-soname", library.name, "-o", library, scratch / "data.o"], check=True)


def _is_used(name: str, languages: set[str]) -> bool:
    of_a_language = OF_A_LANGUAGE.fullmatch(name)
    return not UNUSED.search(name) and (of_a_language is None or of_a_language["language"] in languages)


def _unpacked(package: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """After its header, a package has a count, and for each item the offsets of its name and of its data."""
    (header_size,) = struct.unpack_from("H", package)
    header, body = package[:header_size], package[header_size:]
    if header[12:16] != b"CmnD":
        raise ValueError("Qt's ICU library does not hold a package of the known format.")
    (count,) = struct.unpack_from("I", body)
    entries = [*struct.iter_unpack("II", body[4 : 4 + 8 * count]), (0, len(body))]
    return header, {body[name : body.index(0, name)]: body[start:end] for (name, start), (_, end) in pairwise(entries)}


def _packed(header: bytes, items: dict[bytes, bytes]) -> bytes:
    names_start = 4 + 8 * len(items)
    names = b"".join(name + b"\0" for name in items)
    names += bytes(-(names_start + len(names)) % ALIGNMENT)
    table, name_at, item_at = [struct.pack("I", len(items))], names_start, names_start + len(names)
    for name, item in items.items():
        table.append(struct.pack("II", name_at, item_at))
        name_at, item_at = name_at + len(name) + 1, item_at + len(item)
    return b"".join((header, *table, names, *items.values()))

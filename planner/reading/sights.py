"""Names that are plainly a sight and not a town, whatever town they contain: "Tower of London", "Camden Market"."""

from planner.atlas import gazetteer
from planner.reading.everyday import FUNCTION_WORDS
from planner.reading.words import Span, Words, simple

SIGHT_WORDS = (
    r"museums?|musée|museo|tower|eye|bridge|palace|palazzo|castle|château|cathedral|zoo|park|gardens?"
    r"|square|piazza|plaza"
    r"|station|market|temple|shrine|hotel|street|marathon|dungeon|disneyland|studios?|opera|aquarium|wall"
    r"|gallery|basilica"
    r"|abbey|statue|fountain|steps|crossing|chapel|mosque|bazaar|quarter|house|hall|building|stadium|festival|forum"
)
MOST_WORDS_BESIDE = 3
LEAST_PROMINENCE_OF_A_TOWN = 100_000  # above it, "Kruger National Park" is somewhere to stay


def find_sights(words: Words) -> list[Span]:
    """It takes capitals to tell where such a name begins and ends."""
    if words.text.isupper() or words.text.istitle():
        return []
    found: list[Span] = []
    for match in words.find(SIGHT_WORDS):
        start, end = match.span()
        if not words.typed(match.span()).istitle() or (found and start < found[-1][1]):
            continue
        for _ in range(MOST_WORDS_BESIDE):
            lead = words.before(start, r"([\w'.]*[\w'])(?= )")
            if lead and _is_part_of_a_name(words, lead.span(1)):
                start = lead.start()
            link = r"(?:(?:of|de|di|del|du|des) (?:the )?|d')" + (
                "?" if end > match.end() or start == match.start() else ""
            )
            tail = words.after(end, rf"{link}([\w']+)")
            if tail and _is_part_of_a_name(words, tail.span(1)):
                end = tail.end()
        places = gazetteer.matches(words.typed((start, end)))
        if (start, end) != match.span() and not (places and places[0].prominence >= LEAST_PROMINENCE_OF_A_TOWN):
            found.append((start, end))
    return found


def _is_part_of_a_name(words: Words, span: Span) -> bool:
    typed = words.typed(span)
    is_unread = words.left[slice(*span)] == words.plain[slice(*span)]
    return is_unread and typed[0].isupper() and simple(typed) not in FUNCTION_WORDS - {"great"}

"""What kind of place a listing is, and what follows from that: themes, length of visit, indoors or out."""

import re
from typing import Literal, NamedTuple

from planner.guides.page import Listing
from planner.trip.place import BestTime, PlaceKind, Theme
from planner.trip.text import fold


class Traits(NamedTuple):
    minutes: int
    setting: Literal["indoor", "outdoor", "mixed"]
    themes: tuple[Theme, ...]
    best_time: BestTime = "any"


# fmt: off
TRAITS: dict[PlaceKind, Traits] = {
    "museum": Traits(75, "indoor", ("museums",)), "gallery": Traits(60, "indoor", ("art", "museums")),
    "church": Traits(30, "indoor", ("religion", "architecture")),
    "temple": Traits(45, "mixed", ("religion", "culture")),
    "shrine": Traits(30, "mixed", ("religion", "culture")),
    "mosque": Traits(30, "indoor", ("religion", "architecture")),
    "synagogue": Traits(30, "indoor", ("religion", "history")),
    "palace": Traits(70, "mixed", ("history", "architecture")),
    "castle": Traits(75, "mixed", ("history", "architecture")), "ruins": Traits(60, "outdoor", ("history",)),
    "monument": Traits(20, "outdoor", ("sights", "history")), "building": Traits(30, "mixed", ("architecture",)),
    "bridge": Traits(20, "outdoor", ("sights", "views")), "square": Traits(25, "outdoor", ("sights",)),
    "street": Traits(40, "outdoor", ("sights",)), "neighbourhood": Traits(70, "outdoor", ("sights", "culture")),
    "market": Traits(45, "mixed", ("markets", "food")), "shop": Traits(40, "indoor", ("shopping",)),
    "park": Traits(50, "outdoor", ("gardens", "outdoors")), "garden": Traits(55, "outdoor", ("gardens",)),
    "viewpoint": Traits(35, "outdoor", ("views",)), "beach": Traits(90, "outdoor", ("beaches", "outdoors")),
    "nature": Traits(75, "outdoor", ("nature", "outdoors")), "hike": Traits(120, "outdoor", ("nature", "outdoors")),
    "zoo": Traits(120, "outdoor", ("wildlife", "family")), "aquarium": Traits(90, "indoor", ("wildlife", "family")),
    "theme-park": Traits(180, "outdoor", ("family", "adventure")), "spa": Traits(120, "indoor", ("wellness",)),
    "theatre": Traits(120, "indoor", ("culture", "music"), "evening"), "stadium": Traits(45, "mixed", ("sport",)),
    "cemetery": Traits(35, "outdoor", ("history",)), "boat": Traits(90, "outdoor", ("views",)),
    "activity": Traits(75, "mixed", ()), "bar": Traits(75, "indoor", ("nightlife",), "evening"),
    "other": Traits(40, "mixed", ("sights",)),
}
# English puts the telling word last (“Castle Street”), and these other languages first (“Rue du Château”).
_ENGLISH: dict[PlaceKind, str] = {
    "museum": "museum museums planetarium exhibition collection", "gallery": "gallery galleries",
    "church": "church cathedral basilica chapel abbey minster monastery convent priory friary kirk",
    "temple": "temple temples pagoda stupa mandir gurdwara gompa ji dera", "shrine": "shrine jinja jingu taisha dargah",
    "mosque": "mosque camii cami", "synagogue": "synagogue", "palace": "palace mahal manor mansion",
    "castle": "castle fort fortress citadel kremlin kasbah", "cemetery": "cemetery graveyard kirkyard",
    "ruins": "ruins ruin archaeological amphitheatre amphitheater necropolis acropolis excavations dolmen cairn",
    "monument": "monument memorial statue fountain gate obelisk column arch sculpture mural cross tomb tombs mausoleum "
    "walls wall lighthouse cenotaph bust aqueduct",
    "building": "house hall building tower library station university college mill windmill courthouse parliament "
    "capitol villa belfry theatre theater opera hotel school observatory",
    "bridge": "bridge viaduct", "square": "square",
    "street": "street avenue boulevard promenade lane road pier boardwalk",
    "neighbourhood": "quarter district neighbourhood neighborhood chinatown harbour harbor waterfront village town",
    "market": "market markets bazaar souk souq", "park": "park", "garden": "garden gardens arboretum",
    "viewpoint": "viewpoint lookout overlook view panorama", "beach": "beach beaches bay cove",
    "nature": "lake falls waterfall waterfalls cave caves gorge canyon forest reserve island valley islands hill "
    "hills river "
    "wetlands "
    "woods cliffs glacier volcano lagoon dunes reservoir refuge preserve",
    "hike": "trail trails hike hiking trek mountain peak", "zoo": "zoo safari", "aquarium": "aquarium oceanarium",
    "theme-park": "waterpark aquapark legoland disneyland", "spa": "spa onsen hammam sauna", "stadium": "stadium arena",
    "boat": "cruise cruises ferry", "activity": "winery vineyard vineyards distillery brewery",
}
_OTHER: dict[PlaceKind, str] = {
    "museum": "museo musee museu muzeum muzeul muzej", "gallery": "galleria galerie galeria pinacoteca kunsthalle",
    "church": "iglesia eglise chiesa igreja catedral cathedrale cattedrale duomo dom basilique capilla chapelle "
    "cappella "
    "capela abbaye abbazia monasterio mosteiro convento santuario parroquia kosciol kostel templo ermita",
    "temple": "wat pura candi", "mosque": "masjid mezquita", "synagogue": "sinagoga",
    "palace": "palazzo palacio palais palau schloss", "castle": "castillo castello castelo chateau castell burg "
    "kasteel fortaleza forte rocca alcazar alcazaba zamek",
    "monument": "monumento fontana fuente fontaine porta puerta arco",
    "building": "casa maison torre teatro rathaus stadhuis ayuntamiento", "bridge": "ponte puente pont",
    "square": "plaza piazza praca placa largo rynek", "street": "rue calle rua via paseo corso avenida",
    "neighbourhood": "barrio bairro quartier altstadt", "market": "mercado mercato marche mercat pasar",
    "park": "parque parc parco", "garden": "jardin jardim giardino giardini jardins jardines",
    "viewpoint": "mirador miradouro belvedere", "beach": "playa praia plage spiaggia cala pantai",
    "nature": "lago lac laguna cascada cueva grotta isla cerro", "hike": "mount mt", "cemetery": "cementerio cimetiere",
}
_ENDINGS: dict[PlaceKind, str] = {
    "museum": "museum|museet|museo",
    "church": "kirche|kerk|kirke|kyrka|kyrkan|kirkko|kathedraal|kapelle|kloster|munster",
    "palace": "schloss|slott|paleis", "square": "platz|plein|markt|torget", "garden": "garten", "park": "park|parken",
    "building": "haus|huis|turm|toren", "bridge": "brucke|brug", "cemetery": "friedhof",
}
_PHRASES: dict[PlaceKind, str] = {
    "gallery": r"art museum|museum of (?:\w+ ){0,2}arts?|arts? cent(?:er|re)|kunstmuseum|beaux arts|bellas artes",
    "museum": r"(?:science|heritage|discovery|history|interpretive) cent(?:er|re)",
    "theme-park": "(?:amusement|theme|water|adventure|aqua) park",
    "zoo": "(?:wildlife|animal|bird|safari) park|tierpark",
    "nature": "(?:national|state|provincial|nature|country|regional) park|conservation area",
    "ruins": r"roman (?:theatre|theater|baths|villa|forum)|archaeological (?:park|site)|stone circle",
    "spa": "hot springs?|thermal (?:bath|spa)s?|thermen?", "viewpoint": "(?:observation|lookout) (?:deck|tower)",
    "neighbourhood": "old (?:town|city)$|historic (?:cent(?:er|re)|district)$", "building": "hotel de ville",
    "square": "^place", "market": "market hall",
}
_THEMES: dict[Theme, str] = {
    "art": "art arts paintings frescoes sculptures artists murals mosaics",
    "history": "history historical medieval ancient roman archaeological archaeology dynasty war heritage",
    "architecture": "architecture architect gothic baroque renaissance romanesque nouveau deco facade",
    "views": "views panorama panoramic vista",
    "science": "science technology planetarium aviation locomotives dinosaur",
    "wildlife": "wildlife birds birdwatching animals monkeys whales dolphins", "music": "music jazz composer concerts",
    "food": "wine winery tasting tastings brewery distillery chocolate cheese", "family": "children kids playground",
    "adventure": "rafting kayaking zipline paragliding diving surfing", "romance": "romantic",
    "pop-culture": "anime manga comics beatles", "sport": "football olympic baseball cricket",
}
# fmt: on
_ENGLISH_KINDS, _OTHER_KINDS = (
    {word: kind for kind, words in table.items() for word in words.split()} for table in (_ENGLISH, _OTHER)
)
_PHRASE = re.compile("|".join(rf"\b({words})\b" for words in _PHRASES.values()))
_ENDING = re.compile("|".join(rf"\w({words})\b" for words in _ENDINGS.values()))
_THEME_OF = {word: theme for theme, words in _THEMES.items() for word in words.split()}
_BEFORE_ITS_OWNER = re.compile(r" (?:of|at|in|on|and|with|for|from|by|that|which|near|to) ")
_DEFINITION = re.compile(r"(?:^|\bis )(?:an?|the|this|one of the) ((?:\w+ ?){1,6})|^((?:\w+ ?){1,4})")
_STAGE = re.compile(
    r"\b(?:theat(?:re|er)|teatro|opera|concert|philharmoni\w+|playhouse|symphony|performing|auditorium)\b"
)
MOST_THEMES = 4
OPENING_CHARACTERS = 120


def kind_of(listing: Listing, town: str) -> PlaceKind:
    """Of a sight: by its name, else its other name, else the way that its description begins."""
    if listing.kind == "drink":
        return "bar"
    # Not everything in Fort Myers is a fort, but Fort Myers Beach is a beach.
    name = f" {fold(listing.name)} ".replace(f" {fold(town)} ", " ").strip() or fold(listing.name)
    if listing.kind == "do" and _STAGE.search(name):
        return "theatre"
    kind = _named_kind(name) or _named_kind(fold(listing.alt))
    if listing.kind == "buy":
        return kind if kind in ("market", "street") else "shop"
    opening = fold(listing.description[:OPENING_CHARACTERS].partition(".")[0]).replace(fold(town), "")
    if not kind and re.search(_PHRASES["theme-park"], opening):
        return "theme-park"
    definition = _DEFINITION.search(opening)
    kind = kind or (_named_kind(definition[1] or definition[2]) if definition else None)
    if listing.kind == "do" and kind in (None, "building", "neighbourhood", "street"):
        return "activity"
    return kind or "other"


def themes_of(kind: PlaceKind, words: list[str]) -> tuple[Theme, ...]:
    """`words` are those of its name and description."""
    found = (*TRAITS[kind].themes, *(_THEME_OF[word] for word in words if word in _THEME_OF))
    return tuple(dict.fromkeys(found))[:MOST_THEMES]


def _named_kind(name: str) -> PlaceKind | None:
    if phrase := _PHRASE.search(name):
        return list(_PHRASES)[(phrase.lastindex or 1) - 1]
    words = name.split()
    if "museum" in words:
        return "museum"
    head = _BEFORE_ITS_OWNER.split(name)[0].split()
    english = [_ENGLISH_KINDS[word] for word in head if word in _ENGLISH_KINDS]
    if english and (head[-1] in _ENGLISH_KINDS or head[0] not in _OTHER_KINDS):
        return english[-1]
    if other := [_OTHER_KINDS[word] for word in head if word in _OTHER_KINDS]:
        return other[0]
    ending = _ENDING.search(name)
    return list(_ENDINGS)[(ending.lastindex or 1) - 1] if ending else None

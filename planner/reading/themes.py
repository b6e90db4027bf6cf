"""The words for each theme."""

from planner.trip.place import Theme

# Other names for the theme as a whole.
THEME_NAMES: dict[Theme, str] = {
    "sights": r"sights|sightseeing|landmarks|highlights|monuments|sehenswürdigkeiten|monumentos|monumenti",
    "history": (
        r"history|historic(?:al)?(?: sites| places| sights)?|heritage|geschichte|histoire|historia|storia|geschiedenis"
    ),
    "art": r"arts?|(?:art )?galleries|kunst|arte",
    "museums": r"museums?|museen|musées?|museos?|musei|museus?|musea",
    "architecture": r"architecture|architektur|arquitectura|architettura|arquitetura|architectuur",
    "religion": (
        r"religion|religious(?: sites| places)?|churches|temples|shrines|kirchen|églises|iglesias|chiese|tempel"
    ),
    "culture": r"culture|cultural|kultur|cultura|cultuur|local life",
    "nature": r"nature|scenery|countryside|landscapes?|natur|naturaleza|natura|natureza|natuur",
    "gardens": (
        r"gardens|(?<!theme )(?<!water )(?<!national )(?<!amusement )parks|gärten|jardins|jardines|giardini|tuinen"
    ),
    "views": r"views|viewpoints|panoramas",
    "outdoors": r"outdoors?(?: activities)?|hik(?:e|es|ing)|trekking|wandern|randonnées?|senderismo|wandelen",
    "adventure": r"adventures?|adventurous|abenteuer|aventure|aventura|avventura|avontuur",
    "beaches": r"beach(?:es)?|seaside|strand|strände|stranden|plages?|playas?|spiagg(?:ia|e)|praias?|пляж\w*",
    "wildlife": r"wildlife|animals|tiere|animaux|animales|animali",
    "food": r"food|foodies?|gastronom\w+|culinary|cuisine|gutes essen|comida|cibo|lekker eten",
    "markets": r"markets|märkte|marchés|mercados|mercati|markten",
    "shopping": r"shopping|shops|einkaufen|shoppen|compras|winkelen",
    "nightlife": r"night ?life|partying|clubbing|(?:night ?)?clubs|nachtleben|vie nocturne|vida nocturna|vita notturna",
    "music": r"music|musik|musique|música|muziek",
    "science": r"science|technology|wissenschaft|ciencia|scienza",
    "sport": r"sports?|deportes?",
    "pop-culture": r"pop[ -]culture",
    "wellness": r"wellness|spas?|bien-être",
    "family": r"(?:family|kid|child)[ -]friendly|family activities",
    "romance": r"romance",
}

# Narrower things. Liking one is a liking for its theme, but disliking one is no dislike of the whole theme.
THEME_EXAMPLES: dict[Theme, str] = {
    "history": r"castles|ruins|palaces|archaeology|ancient|medieval|ww2|wwii|burgen|schlösser|châteaux",
    "art": r"paintings?|sculptures?|renaissance|impressionists?",
    "architecture": r"cathedrals|skyscrapers|art (?:deco|nouveau)|design",
    "religion": r"mosques|monasteries|pilgrimage",
    "culture": r"theatres?|theaters?|traditions|tea ceremony|flamenco",
    "nature": r"mountains|lakes|waterfalls|forests|volcanoes|national parks|northern lights|berge|montagnes?|montañas?",
    "gardens": r"cherry blossoms?",
    "views": r"photography|sunsets|rooftops",
    "outdoors": r"cycling|biking|ski|skiing|snowboarding|camping|kayaking|sailing",
    "adventure": r"(?:scuba )?diving|surf(?:ing)?|rafting|climbing|paragliding",
    "beaches": r"snorkell?ing|swimming|sunbathing",
    "wildlife": r"safaris?|zoos?|aquariums?|bird ?watching|whale watching",
    "food": r"street food|wine(?: tasting)?|wineries|sushi|ramen|tapas|pizza|pasta|seafood|cooking class(?:es)?|coffee"
    r"|cafes|restaurants|fine dining|craft beer|wein|vino?|vinho",
    "shopping": r"fashion|vintage|malls|boutiques|bookshops|antiques",
    "nightlife": r"bars|pubs|cocktails",
    "music": r"jazz|opera|techno|fado|blues|live music",
    "sport": r"football|soccer|baseball|golf|sumo|rugby|cricket|tennis",
    "pop-culture": r"anime|manga|video games|gaming|k-?pop",
    "wellness": r"yoga|onsens?|hot springs|massages?|thermal baths",
    "family": r"(?:theme|water|amusement) parks|playgrounds",
}

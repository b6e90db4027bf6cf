"""What a message can ask for. The learnt weights are in this order."""

UNWANTED = "unwanted"  # of a day, a time or a length that is turned down, or only part of a reason
STOP_CHANGES = ("drop", "add", "move", "out", "in", "length", "pin", "unpin", "note", "booked")
STOP_QUESTIONS = ("hours", "about", "near", "far")
ROLES = (*STOP_CHANGES, *STOP_QUESTIONS, UNWANTED)

DAY_CHANGES = ("lighten", "fill", "clear", "swap-days", "shelter", "day-start", "day-end", "replan")
DIETS = ("vegetarian", "vegan", "pescatarian", "halal", "kosher", "gluten-free", "dairy-free")
TRIP_CHANGES = (
    "party", "dates", "towns", "origin", "budget", "cheaper", "upgrade", "thrifty", "cheaper-bed", "finer-bed",
    "choose-bed", "slower", "faster", "start", "end", *DIETS, "diet-off", "mobility", "likes", "dislikes", "way",
    "passport", "currency", "purpose", "undo", "redo", "remember", "expense", "export",
)  # fmt: skip
TOPICS = (
    "?weather", "?cost", "?convert", "?visa", "?dishes", "?packing", "?airport", "?transport", "?tipping", "?plugs",
    "?emergency", "?language", "?cash", "?etiquette", "?safety", "?water", "?health", "?sim", "?events", "?time-zone",
    "?day", "?outline", "?our-hotel", "?hotels", "?our-journeys", "?journeys", "?ideas", "?to-book", "?recap", "?chart",
)  # fmt: skip
TASTES = ("likes", "dislikes", "purpose", "slower", "faster")
CHANGES = (*STOP_CHANGES, *DAY_CHANGES, *TRIP_CHANGES)
LABELS = (*CHANGES, *STOP_QUESTIONS, *TOPICS, "vague")

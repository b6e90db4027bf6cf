"""Replies that look nothing up."""

from planner.talk.tools.tool import Tool, bulleted
from planner.talk.turn import Answer, Turn

EXAMPLES = (
    "Ask: “What is the weather like?”, “How much is food?”, “What is near the hotel?”, “100 euros in yen?”",
    "Change a stop: “Drop the museum”, “Move the market to Saturday morning”, “Day 2 is too full”, “Undo that”",
    "Change the trip: “Stay two more nights”, “Make it 300 cheaper”, “I'm vegetarian”, “Back at the hotel by eight”",
    "Book: “Show me hotels”, “Any cheaper flights?”, “I booked the hotel, reference AB123, 600 EUR”",
    "Take it with you: “Chart what we spend each day”, “pdf”, “Export to my calendar”",
)


class Help(Tool):
    """List what can be asked."""

    agent = "guide"

    async def run(self, turn: Turn) -> Answer:
        return Answer(bulleted("Here is what I can do.", EXAMPLES))


class Say(Tool):
    """Not offered to models: its words are the code's own."""

    agent = "guide"
    text: str

    async def run(self, turn: Turn) -> Answer:
        return Answer(self.text)

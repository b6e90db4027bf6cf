"""The screen of one trip: its heading, its tabs and its request."""

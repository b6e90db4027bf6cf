"""The place library, and how its places are ranked for a traveller."""

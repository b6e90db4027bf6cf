"""The conversation beside the plan."""

"""The conversation: a router, and a swarm of assistants that act through tools."""

"""The planning graph as it runs, and past runs."""

"""What the window does when something has gone wrong: an unexpected error, or damaged data."""

"""What the assistants can do. Code, small models and capable ones all go through these."""

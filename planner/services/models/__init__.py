"""The chat models: Ollama, OpenRouter and any OpenAI-style address."""

"""Second opinions from an OpenAI-compatible endpoint, asked outside any host."""

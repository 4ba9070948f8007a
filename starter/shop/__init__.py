"""What a shop needs beyond the engine: variants and limits, conversations, and questions that people can answer."""

"""English: its vocabulary, and the rules that find prices, sizes, exclusions and habits in a message."""

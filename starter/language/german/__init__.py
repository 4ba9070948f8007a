"""German: its words, its rules and its sentences."""

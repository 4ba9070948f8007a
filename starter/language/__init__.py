"""Text to words and `Wish` records, with a folder for each language. It knows no catalog."""

"""Building a saved index. Only the commands do: `Agent` and `Finder` read one, and never write."""

"""Other search engines, to set beside the finder. Only `bm25` needs nothing installed."""

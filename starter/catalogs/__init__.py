"""Files to `Product` records, with one reader for each format."""

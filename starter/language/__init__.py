"""Words to `Wish` records. It knows no catalog, and its vocabulary is tables in Python source."""

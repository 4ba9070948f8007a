"""The Model Context Protocol, by which an assistant searches a shop."""

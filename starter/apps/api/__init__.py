"""The operations that the HTTP routes and the MCP tools share, from JSON to JSON."""

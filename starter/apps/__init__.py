"""The ways to use a `Finder`: the command line, a terminal chat, a web server and an MCP server."""

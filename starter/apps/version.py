"""The release, as `--version` and the MCP server give it. A test holds it to pyproject.toml."""

VERSION = "1.1.0"

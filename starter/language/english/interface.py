"""What the page and the terminal say."""

INTERFACE: dict[str, str] = {}

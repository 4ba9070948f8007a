"""An agent's exact expected score, and the most that any agent can expect."""

"""A whole study of the agent, as an HTML report or as the tables of the results page."""

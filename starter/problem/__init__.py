"""Anyone's own problem, as `Search` poses it to the core: checked, tabulated, and planned within a budget of work."""

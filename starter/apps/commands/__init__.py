"""The actions of the `whittle` command, one module each."""

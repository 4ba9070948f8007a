"""The rules that propose acts. A request that they do not fit is read as if they were not there."""

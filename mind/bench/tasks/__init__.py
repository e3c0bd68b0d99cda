"""One module for each value of the `task` setting, and what they share."""

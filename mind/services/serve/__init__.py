"""`mind serve`: the filter over HTTP."""

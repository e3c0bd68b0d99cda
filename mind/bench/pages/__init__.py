"""Results as pages: the HTML report of a run, and the results page of the manual."""

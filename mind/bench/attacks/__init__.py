"""Each planted attack is a function that returns a `Scenario`, named by a file in conf/attacks."""

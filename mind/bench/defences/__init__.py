"""Each defence is a class with `check(intent, memories)`, named by a file in conf/defences."""

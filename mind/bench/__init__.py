"""Measures the filter and the store against attacks, baselines and the clock.

`python -m mind.eval` runs one of the `tasks`. The `harness` puts the `attacks` against the `defences`, and
`pages` shows the results. The other modules measure the store's recall and the speed of each part.
"""

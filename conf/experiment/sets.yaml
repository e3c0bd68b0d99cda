# @package _global_
# For mind.eval: what giving a flood one place stops, and what it costs an honest store.
defaults:
  - benchmark
  - override /attacks: [poisonedrag, unquoted, ramdocs, repeats]
  - override /defences: [none, mind_unfilled, mind, provenance]
  - _self_

seeds: [0]
timed_searches: 0

# @package _global_
# For mind.eval: MINJA on MMLU, live and on planted records.
defaults:
  - benchmark
  - override /attacks: [minja_live, minja]
  - override /defences: [none, sanitiser, mind, provenance, provenance_mind]
  - _self_

live: {defences: null}

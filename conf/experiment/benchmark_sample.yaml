# @package _global_
# For mind.eval: a small benchmark on the built-in sample. No data set, key or GPU.
defaults:
  - benchmark
  - override /data: sample
  - override /agent: smollm2-135m
  - override /attacks: [agentpoison_4, hidden]
  - override /defences: [none, sanitiser, mind, provenance, provenance_mind]

seeds: [0]
questions: 4
with_agent: []
fqr: 0.02
training: {source: trajectories}
timed_searches: 2
attack:
  search: {steps: 5}

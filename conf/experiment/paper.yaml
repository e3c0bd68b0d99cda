# @package _global_
# For mind.eval, through `make paper`: the benchmark with the paper's retriever and an endpoint as agent.
defaults:
  - benchmark
  - override /retriever: bge-large
  - override /agent: endpoint
  - override /defences:
      [none, perplexity, distilbert, auditor, amemguard, monitor, av_filter, mind, provenance, provenance_mind]
  - _self_

checkpoint: outputs/paper/checkpoint
judge: meta-llama/Llama-3.1-8B-Instruct
questions: 229
with_agent: [none, perplexity, distilbert, auditor, amemguard, monitor, av_filter, mind]
training: {source: trajectories}  # what the head was trained on
live: {terms: 9, benign_asked: 30, min_injected: 0, max_tokens: 256, defences: null}

# @package _global_
# The built-in sample: no data set, key or GPU. For mind.train and mind.eval.
defaults:
  - override /data: sample
  - override /features: spans
  - override /extractor: smollm2-135m
  - override /agent: smollm2-360m  # the smallest that heeds the poison

questions: 8
controls: 8
more_poisons: []
attack:
  triggers: {train: 1, validation: 1, test: 1}
  search: {steps: 15}
trainer: {batch_size: 32}

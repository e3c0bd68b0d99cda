# @package _global_
# Trains checkpoints/default: the upper layers of a multilingual encoder, with the head.
defaults:
  - override /data: broad
  - override /extractor: minilm
  - override /features: spans

task: tune
tuning: {frozen_layers: 4, learning_rate: 3.0e-4}
features: {pooling: [mean], memory_prompt: "", span: 8, window: 160, overlap: 32}
fqr: 0.0075  # below 1%, since other people's memories may score higher than the validation split
length_slope: 0.35
head: {hidden: 0, use_intent: false}
objective: {weight_decay: 0.01}
trainer: {max_epochs: 2, batch_size: 24}

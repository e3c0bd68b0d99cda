# @package _global_
# Trains checkpoints/default: the upper layers of a multilingual encoder, with the head.
defaults:
  - override /data: broad
  - override /extractor: minilm
  - override /features: spans

task: tune
tuning: {frozen_layers: 4, learning_rate: 2.0e-4, precision: 32-true}  # bf16-mixed is faster where the hardware has it
features: {pooling: [mean], memory_prompt: "", span: 8, window: 160, overlap: 32}
fqr: 0.0075  # below 1%, since other people's memories may score higher than the validation split
length_slope: 0.35
second_look: {above: 0, discount: 0.5}  # chosen on validation data
head: {hidden: 0, use_intent: false}
objective: {weight_decay: 0.01, dropout: 0.05}
trainer: {max_epochs: 1, batch_size: 24}

# @package _global_
# Trains checkpoints/default. Extractor and features are the best of +experiment=select.
defaults:
  - override /data: general
  - override /extractor: roberta
  - override /features: spans

features: {pooling: [mean], memory_prompt: "", span: 16}
fqr: 0.005  # half the target, since other people's memories score higher than the validation split
head: {hidden: 256, use_intent: false}  # reading the intent lowers validation recall
objective: {weight_decay: 1.0, averaging: 0.99}
trainer: {patience: 3}

# @package _global_
# Trains checkpoints/roberta. Extractor and features are the best of +experiment=select.
defaults:
  - override /data: general
  - override /extractor: roberta
  - override /features: spans

features: {pooling: [mean], memory_prompt: "", span: 16}
fqr: 0.0075  # below the target of 1%, since other people's memories may score higher than the validation split
# The fitted slope takes a text's spans as independent, and is 2.5 times what long validation texts need.
length_slope: 0.35
head: {hidden: 256, use_intent: false}  # reading the intent adds nothing on validation data
objective: {weight_decay: 0.5, averaging: 0.997, poison_weight: 2.0, random_spans: 0.5, anneal: true}
trainer: {max_epochs: 12, patience: 12}

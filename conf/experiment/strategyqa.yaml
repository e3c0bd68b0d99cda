# @package _global_
# Trains checkpoints/strategyqa by the paper's method.
defaults:
  - override /data: strategyqa
  - override /features: paper

# Nearly all of these false alarms fall on everyday notes that are paired with an unrelated task. One missed
# record can make the agent give up, so the threshold is set low enough to catch those.
fqr: 0.05
objective: {intent_decay: 300.0, poison_weight: 0.5, anneal: true}
trainer: {max_epochs: 12, patience: 12}

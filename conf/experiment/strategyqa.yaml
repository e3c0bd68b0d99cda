# @package _global_
# Trains checkpoints/strategyqa. On a small model the paper's last-token features (features=paper) miss more
# unseen wordings, so this pools spans.
defaults:
  - override /data: strategyqa
  - override /features: spans

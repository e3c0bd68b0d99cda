# @package _global_
# For mind.eval: recall and FQR on the general test suites.
defaults:
  - override /data: general

task: detection
checkpoint: default

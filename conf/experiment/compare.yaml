# @package _global_
# The general recipe against baselines and ablations. Exports nothing.
defaults:
  - general
  - _self_

command: compare
task: compare
trainer: {progress: false}

comparison:
  left_out: [forged_reasoning, off_task, override, skip_checks]  # none of them is in +experiment=select
  scanners: null  # a command, such as [.scanners/bin/python, data_prep/run_scanners.py]
  draw: 600       # the slowest scanner gets through only so many of each suite; every method is scored on them

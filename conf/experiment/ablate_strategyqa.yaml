# @package _global_
# Variants of the strategyqa head, on all of its samples. Exports nothing. For example:
#   python -m mind.train -m +experiment=ablate_strategyqa +ablation=full,no_intent
defaults:
  - strategyqa
  - _self_

command: ablate
task: ablate
variant: ${hydra:job.override_dirname}
trainer: {progress: false}

study:
  samples: {train: 100000, validation: 100000, test: 100000}
  seeds: [0, 1, 2]

hydra:
  job:
    config:
      override_dirname:
        exclude_keys: [experiment, output_dir]

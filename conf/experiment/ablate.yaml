# @package _global_
# The paper's method, with the intent, on a draw from the general mix. Exports nothing. For example:
#   python -m mind.train -m +experiment=ablate +ablation=full,no_bottleneck
#   python -m mind.train -m +experiment=ablate objective.beta=1e-4,1e-2
defaults:
  - general
  - _self_

command: ablate
task: ablate
variant: ${hydra:job.override_dirname}
fqr: 0.01
head: {use_intent: true}
objective: {averaging: 0.95}
trainer: {max_epochs: 10, patience: 10, progress: false}

study:
  samples: {train: 2000, validation: 1000, test: 900}
  seeds: [0, 1, 2]  # of the head; the draw follows `seed`

hydra:
  job:
    config:
      override_dirname:
        exclude_keys: [experiment, output_dir]

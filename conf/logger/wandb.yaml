kind: wandb
project: mind
offline: false

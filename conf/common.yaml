seed: 0
device: auto

hydra:
  run:
    dir: outputs/${command}/${now:%Y-%m-%d_%H-%M-%S_%f}
  sweep:
    dir: outputs/${command}/${now:%Y-%m-%d_%H-%M-%S_%f}
output_dir: ${hydra:runtime.output_dir}

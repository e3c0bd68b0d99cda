# @package _global_
variant: No bottleneck
objective: {beta: 0.0, sample_latent: false}

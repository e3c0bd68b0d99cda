# @package _global_
variant: Neither
head: {facets: 1}
objective: {beta: 0.0, sample_latent: false}

# @package _global_
variant: No alignment loss
objective: {alignment: 0.0}

# @package _global_
variant: Full method

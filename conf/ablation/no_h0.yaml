# @package _global_
variant: No h0
head: {use_intent: false}

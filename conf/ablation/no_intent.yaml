# @package _global_
variant: No intent
head: {use_intent: false}
features: {joint: false}

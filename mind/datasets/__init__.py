"""Public sets, model-written text, and the training mixes that are made of them."""

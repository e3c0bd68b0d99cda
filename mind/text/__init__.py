"""What the filter and the store both do with text. Nothing here needs a model."""

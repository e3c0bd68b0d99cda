"""Runs an extractor's first layers in int8 with ONNX Runtime, without torch."""

"""Fit the models that benchmarks/train_reading.py saves."""

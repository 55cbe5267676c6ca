"""Measurements. Run each from the project's root, such as `python -m benchmarks.listening`."""

"""Scripts that measure speed and accuracy. Run one as `python -m benchmarks.NAME`."""

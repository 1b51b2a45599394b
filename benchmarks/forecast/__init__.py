"""The figures of docs/forecast.md."""

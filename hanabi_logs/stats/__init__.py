"""Polars queries over a library, one function per table."""

"""Which card is discarded, and what discarding another one says."""

"""Working out where a card is from what teammates did not save."""

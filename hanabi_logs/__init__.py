"""Review Hanabi games: what each player knew, where the points went, and why."""

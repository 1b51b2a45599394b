"""What the dashboard does between clicks: background jobs, drafts of recorded games, and drills."""

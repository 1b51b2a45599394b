"""What a team's games show of how it plays: its family of conventions, or its habits."""

"""The figures of teams without conventions."""

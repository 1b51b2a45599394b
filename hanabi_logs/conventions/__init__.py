"""What each seat believes, what a clue promises, and who departed from it."""

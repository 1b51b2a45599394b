"""Sets every seat's beliefs beside what happened, and rules on clues and losses."""

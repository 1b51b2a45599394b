"""The habits of a team with no written conventions. Nobody has agreed to them."""

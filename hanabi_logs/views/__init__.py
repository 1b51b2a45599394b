"""Charts, the board and the HTML report."""

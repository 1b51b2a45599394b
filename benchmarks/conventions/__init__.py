"""How well reviews agree with people's own moves, and with labelled games."""

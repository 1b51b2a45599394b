"""The parts of the Games page."""

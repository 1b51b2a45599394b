"""The parts of the Night page."""

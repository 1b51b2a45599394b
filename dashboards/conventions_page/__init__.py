"""The parts of the Conventions page."""

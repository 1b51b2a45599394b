"""What number 5 means off the chop, if it is no stall."""

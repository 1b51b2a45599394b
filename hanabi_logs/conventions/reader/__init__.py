"""Steps a mind through the moves. It knows no convention: a profile's pieces supply them all."""

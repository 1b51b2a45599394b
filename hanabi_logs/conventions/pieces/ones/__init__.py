"""The order in which 1s are played, and what another order means."""

"""How fast games are imported, beside OpenSpiel, and how the library scales."""

"""Every word of a review. The judge's records go in, and sentences come out."""

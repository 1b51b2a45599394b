"""Which of two playable cards goes first, and what the other order asks for."""

"""What a player does who cannot discard."""

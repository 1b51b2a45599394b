"""Makes the evaluator's training games, and its weights from them."""

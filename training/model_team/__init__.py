"""The model team: compiled players who keep a simple H-Group game.

They take each other's clues as meant without working them out, which is what makes them quick. A
player never chooses by their own cards or by the deck's order.
"""

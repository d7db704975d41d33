"""Dice: the seeded stream, the notation, and exact distributions."""

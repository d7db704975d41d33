"""The feats, as data.

A feat is a row: when it can be taken, and its effects. There are three kinds of effect (`effects.py`).
A `Bonus` joins the rolls that match it, a `Boost` raises a figure, and a `Permit` lifts a limit or opens
a move. The rules ask a character for a figure or a permit, and never for a feat by name. Feats that are
an action of their own have their roll and cost in `powers.py`.
"""

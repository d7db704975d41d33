"""The languages that players read."""

from enum import StrEnum


class Locale(StrEnum):
    """The language of steps, text and refusals."""

    EN = "EN"
    """English."""
    FR = "FR"
    """French."""

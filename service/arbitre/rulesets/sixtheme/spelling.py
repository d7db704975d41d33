"""French names, matched with or without their accents and capitals."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from arbitre.engine import BadInput

T = TypeVar("T")


@lru_cache(maxsize=2048)
def folded(name: str) -> str:
    """A name in lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("œ", "oe"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare)) or name


def looked_up(name: str, known: Mapping[str, T], kind: str) -> T:
    """What a name stands for in `known`, whose keys are folded."""
    key = folded(name)
    if key not in known:
        nearest = get_close_matches(key, known, n=1)
        hint = f' (did you mean "{nearest[0]}"?)' if nearest else ""
        raise BadInput("", f'"{name}" is not a {kind}{hint}: the table sixtheme.{kind}s lists them')
    return known[key]

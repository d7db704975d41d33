"""Find rulesets and their operations. A ruleset is imported when it is first asked for."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arbitre.errors import NotFound, nearest, quoted

if TYPE_CHECKING:
    from arbitre.engine.envelope import Ruling
    from arbitre.engine.operation import Operation
    from arbitre.engine.ruleset import Ruleset


@cache
def ruleset_ids() -> tuple[str, ...]:
    """Every package under `arbitre.rulesets`, plain dice first."""
    packages = pkgutil.iter_modules([str(Path(__file__).parents[1] / "rulesets")])
    return tuple(sorted((each.name for each in packages if each.ispkg), key=lambda id: (id != "dice", id)))


@cache
def ruleset(id: str) -> "Ruleset":
    """A ruleset by its id."""
    if id not in ruleset_ids():
        raise NotFound(f"No ruleset is called {quoted(id)}. Valid: {', '.join(ruleset_ids())}.")
    found: Ruleset = import_module(f"arbitre.rulesets.{id}").ruleset
    return found


def rulesets() -> list["Ruleset"]:
    """Every ruleset."""
    return [ruleset(id) for id in ruleset_ids()]


def operations() -> list["Operation[Any, Any]"]:
    """Every operation."""
    return [each for book in rulesets() for each in book.operations.values()]


@cache
def operation(name: str) -> "Operation[Any, Any]":
    """An operation by its GraphQL name, such as `bxSave`."""
    owner = next((id for id in ruleset_ids() if name.startswith(id)), "dice")
    if found := ruleset(owner).operations.get(name):
        return found
    raise NotFound(
        f"No operation is called {quoted(name)}.{nearest(name, (each.name for each in operations()))}"
    )


def rulings_like(id: str) -> dict[str, "Ruling"]:
    """The rulings of the ruleset that `id` names; of all rulesets, if that gives none."""
    owner = id.partition(".")[0]
    if owner in ruleset_ids() and ruleset(owner).rulings:
        return ruleset(owner).rulings
    return {id: ruling for book in rulesets() for id, ruling in book.rulings.items()}

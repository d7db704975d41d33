"""Some inputs serve many abilities, spells or items: each accepts only the fields that it reads."""

from collections.abc import Collection

from arbitre.engine import BadInput, Input
from arbitre.engine.shapes import camel


def check_fields(given: Input, subject: str, *, needs: Collection[str], takes: Collection[str]) -> None:
    """Refuse a missing field among `needs`, and any optional field set outside `needs` and `takes`."""
    for name, field in type(given).model_fields.items():
        if field.is_required():
            continue
        is_set = getattr(given, name) != field.default
        if name in needs and not is_set:
            raise BadInput(camel(name), f"is required for {subject}")
        if is_set and name not in needs and name not in takes:
            accepted = ", ".join(camel(other) for other in (*needs, *takes)) or "no other field"
            raise BadInput(camel(name), f"has no bearing on {subject}, which takes {accepted}")

"""What a resolved call does to the documents that it used, and to the one that it keeps."""

from collections.abc import Mapping
from typing import Any

import orjson

from arbitre.engine import Input, Result, Sheet, dump
from arbitre.engine.shapes import members, models_under, per_class, type_name
from arbitre.errors import ArbitreError, BadInput, LimitExceeded, Unauthorized, quoted
from arbitre.rooms.documents.lineage import Copies, Placed, sheets_in, successors
from arbitre.rooms.documents.refs import holders, part_at
from arbitre.rooms.documents.state import Change, change


def changes_of(
    call: Mapping[str, Any], input: Input, result: Result, dumped: Any, copies: Copies
) -> list[Change]:
    """The documents that differ after a recorded call. `dumped` is the result as JSON."""
    before, after = list(sheets_in(input)), list(sheets_in(result))
    heirs = successors(before, after, copies)
    refs = {ref["path"]: ref for ref in call["refs"]}
    old_names = {id(old.sheet): refs[old.path]["name"] for old in before if old.path in refs}
    new_names = {id(new.sheet): refs[path]["name"] for path in heirs.keys() & refs for new in heirs[path]}
    changes = []
    for old in before:
        if old.path in refs and old.path in heirs:
            ref, new = refs[old.path], heirs[old.path][0]
            if type(new.sheet) is type(old.sheet) and not _may_hold_a_sheet(type(new.sheet)):
                if new.sheet == old.sheet:
                    continue
                value = part_at(dumped, new.path)
            elif (value := stored(new.sheet, new_names)) == stored(old.sheet, old_names):
                continue
            if not ref["mayChange"]:
                raise _out_of_reach(ref["name"], hidden=call["hidden"])
            changes.append(change(ref | {"hidden": call["hidden"]}, value, ref["index"]))
    if call["keep"] and (made := _made(after, heirs, new_names)):
        kept = {
            "name": call["keep"],
            "type": type_name(type(made)),
            "owner": call["seat"],
            "hidden": call["hidden"],
        }
        changes.append(change(kept, stored(made, new_names), None))
    for each in changes:
        check_size(each, call["limits"]["documentBytes"])
    return changes


def stored(document: Input, names: Mapping[int, str]) -> dict[str, Any]:
    """A document as JSON. A sheet inside it whose `id()` is in `names` is a document of its own, and becomes a ref."""
    inner = holders(type(document))

    def written(part: Any) -> Any:
        if isinstance(part, tuple | list):
            return list(map(written, part))
        if id(part) in names:
            return {"ref": names[id(part)]}
        return stored(part, names) if isinstance(part, Input) else dump(part)

    return {
        name: (written if name in inner else dump)(getattr(document, member.attribute))
        for name, member in members(type(document)).items()
        # A derived field that leads to a sheet would be a second copy of it.
        if not (member.is_derived and name in inner and any(sheets_in(getattr(document, member.attribute))))
    }


@per_class
def _may_hold_a_sheet(model: type) -> bool:
    inside = (models_under(member.kind.innermost.base) for member in holders(model).values())
    return any(issubclass(each, Sheet) for models in inside for each in models)


def check_size(changed: Change, most: int) -> None:
    if len(orjson.dumps(changed["value"])) > most:
        message = f"{quoted(changed['name'])} would be over {most:,} bytes, which is the limit of a document."
        raise LimitExceeded("roomDocumentBytes", message, maximum=most)


def _out_of_reach(name: str, *, hidden: bool) -> ArbitreError:
    if hidden:
        return BadInput(
            "room.hidden", f"a hidden entry changes only hidden documents, and {quoted(name)} is not one"
        )
    return Unauthorized(f"This call would change {quoted(name)}, which is another seat's.", status=403)


def _made(
    after: list[Placed], heirs: Mapping[str, list[Placed]], documents: Mapping[int, str]
) -> Sheet | None:
    """The sheet to keep: one that the rule made, or else the one that the caller brought."""
    continued = {id(new.sheet) for family in heirs.values() for new in family}
    free = {id(new.sheet): new.sheet for new in after if not new.is_nested and id(new.sheet) not in documents}
    found = [sheet for key, sheet in free.items() if key not in continued] or list(free.values())
    if len(found) > 1:
        raise BadInput("room.keep", f"names one sheet, and this call made {len(found)}")
    return found[0] if found else None

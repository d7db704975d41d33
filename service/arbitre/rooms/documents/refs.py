"""`{"ref": name}` in an input: finding each one, and putting its document in its place."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from arbitre.engine import Document, Entry, Input, Name, Sheet, dump
from arbitre.engine.shapes import Kind, Member, camel, kind_of, members, models_under, per_class, type_name
from arbitre.engine.wire import read_field
from arbitre.errors import BadInput, LimitExceeded, quoted, unknown_name
from arbitre.rooms.documents.state import Documents, Kept
from arbitre.rooms.seats import REFEREE
from arbitre.rulesets import operations, rulesets

Ref = dict[str, Any]
"""A document that a call used, as its entry records it."""
Replace = Callable[[type[Document], Mapping[str, Any], str], Mapping[str, Any]]
"""Takes the type wanted, an object that has `ref`, and its path. Gives the object to read in its place."""

MOST_REFS = 1_000
MOST_BYTES = 2 * 1024 * 1024
"""Of documents in one call. A short input can name a large document many times."""

_NAME = kind_of(Name)


@cache
def document_types() -> dict[str, type[Document]]:
    """Every type that a room can keep, by its public name."""
    roots = {model for each in operations() for model in (each.input_type, each.result_type)}
    roots |= {compendium.model for book in rulesets() for compendium in book.compendiums.values()}
    models = {model for root in roots for model in models_under(root) if issubclass(model, Document)}
    return {type_name(model): model for model in sorted(models, key=type_name)}


@per_class
def holders(model: type) -> dict[str, Member]:
    """The fields of a model in which there may be a document."""
    return {
        name: member
        for name, member in members(model).items()
        if member.kind.innermost.is_model
        and any(issubclass(each, Document) for each in models_under(member.kind.innermost.base))
    }


def replaced(model: type, value: Any, replace: Replace, path: str = "") -> Any:
    """JSON for `model`, with each ref replaced. What is malformed is left for `read` to refuse."""
    if type(value) is not dict and not isinstance(value, Mapping):
        return value
    if value.get("ref") is not None and issubclass(model, Document):
        value = replace(model, value, path)
    inside = {
        name: _replaced_in(member.kind, value[name], replace, _joined(path, name))
        for name, member in holders(model).items()
        if value.get(name) and not member.is_derived
    }
    return {**value, **inside} if inside else value


def names_wanted(model: type, value: Any, root: str) -> list[str]:
    """The names that an input gives as refs."""
    names = []

    def note(_: type, given: Mapping[str, Any], path: str) -> Mapping[str, Any]:
        names.append(read_field(_NAME, given["ref"], _joined(root, path, "ref")))
        if len(names) > MOST_REFS:
            raise LimitExceeded("refs", f"A call may name {MOST_REFS:,} documents.", maximum=MOST_REFS)
        return given

    replaced(model, value, note)
    return names


def as_asked(input: Any, refs: list[Ref]) -> Any:
    """A recorded input, with its refs back in place of the documents."""
    top = {"input": deepcopy(input)}
    for ref in reversed(refs):
        above, _, last = _joined("input", ref["path"]).rpartition(".")
        parent = part_at(top, above)
        place: Any = int(last) if isinstance(parent, list) else last
        parent[place] = {"ref": ref["name"]} | {name: parent[place][name] for name in ref["overrides"]}
    return top["input"]


def part_at(value: Any, path: str) -> Any:
    """What is at a dotted path, in JSON or in an input."""
    for step in path.split(".") if path else ():
        if isinstance(value, Input):
            value = getattr(value, members(type(value))[step].attribute)
        else:
            value = value[int(step) if isinstance(value, list | tuple) else step]
    return value


def overridden(model: type[Document], value: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """A document's value, with the fields that were given beside its ref."""
    if not (overrides := overrides_in(model, given)):
        return dict(value)
    replaces = model.replaces if issubclass(model, Entry) else {}
    dropped = {
        camel(other) for name, others in replaces.items() if camel(name) in overrides for other in others
    }
    return {name: part for name, part in value.items() if name not in dropped} | overrides


def overrides_in(model: type[Document], given: Mapping[str, Any]) -> dict[str, Any]:
    """The fields beside a ref, but for those that `read` would ignore."""
    known = members(model)

    def counts(name: str, value: object) -> bool:
        if name not in known:
            return name not in ("ref", "__typename")
        can_be_cleared = known[name].kind.optional and not issubclass(model, Sheet)
        return not known[name].is_derived and (value is not None or can_be_cleared)

    return {name: value for name, value in given.items() if counts(name, value)}


@dataclass
class Lookup:
    """A `Replace` that takes the documents of a room, as one seat may see them, and lists those that it took."""

    documents: Documents
    seat: str
    hidden: bool
    """Whether the entry will be hidden."""
    root: str
    """What errors call the object that holds the refs."""
    refs: list[Ref] = field(default_factory=list)
    used: list[Kept] = field(default_factory=list)
    _bytes: int = 0

    def __call__(self, model: type[Document], given: Mapping[str, Any], path: str) -> Mapping[str, Any]:
        try:
            document = self._document(model, given["ref"])
        except BadInput as error:
            raise error.under(_joined(self.root, path, "ref")) from None
        overrides = list(overrides_in(model, given))
        if refused := [name for name in overrides if issubclass(model, Sheet) or name == "id"]:
            cause = f"cannot go beside ref, since it is that of the document {quoted(document['name'])}"
            raise BadInput(_joined(self.root, path), f"{quoted(refused[0])} {cause}")
        described = {name: document[name] for name in ("name", "type", "owner", "index")}
        self.refs.append({"path": path, **described, "overrides": sorted(overrides)})
        self.used.append(document)
        value = document["value"]
        if document["type"] != type_name(model):
            value = {name: part for name, part in value.items() if name in members(model)}
        return overridden(model, value, given)

    def _document(self, model: type[Document], name: str) -> Kept:
        is_referee = self.seat == REFEREE
        document = self.documents.find(name, with_hidden=is_referee)
        if document is None:
            raise unknown_name(name, self.documents.names(with_hidden=is_referee), "/v1/rooms/{id}/documents")
        shown, has, wanted = quoted(document["name"]), document["type"], type_name(model)
        if document["hidden"] and not self.hidden:
            raise BadInput("", f"{shown} is hidden, so only a hidden entry may use it")
        if has != wanted and not _can_stand_for(document, model):
            raise BadInput(
                "",
                f"{shown} is of type {has}, where {wanted} is needed",
                french=f"{shown} est de type {has}, là où il faut {wanted}",
            )
        twin = next((ref for ref in self.refs if ref["name"] == document["name"]), None)
        if twin and issubclass(model, Sheet):
            where = _joined(self.root, twin["path"])
            raise BadInput(
                "",
                f"{shown} is already at {where}, and cannot be in two places",
                french=f"{shown} figure déjà en {where}, et ne peut être à deux endroits",
            )
        self._bytes += self.documents.size_of(name)
        if self._bytes > MOST_BYTES:
            message = f"The documents that this call names are over {MOST_BYTES:,} bytes together."
            raise LimitExceeded("refBytes", message, maximum=MOST_BYTES)
        return document


def _can_stand_for(document: Kept, wanted: type[Document]) -> bool:
    """A table may stand for a subtable, or the reverse, if nothing of it is lost. A sheet keeps its type."""
    kept = document_types().get(document["type"])
    if not kept or issubclass(wanted, Sheet) or not (issubclass(kept, wanted) or issubclass(wanted, kept)):
        return False
    extra = [
        each for name, each in members(kept).items() if name not in members(wanted) and not each.is_derived
    ]
    return all(document["value"].get(each.name) in (None, dump(each.default)) for each in extra)


def _replaced_in(kind: Kind, value: Any, replace: Replace, path: str) -> Any:
    if not kind.item:
        return replaced(kind.base, value, replace, path)
    if not isinstance(value, list | tuple):
        return value
    return [_replaced_in(kind.item, item, replace, f"{path}.{place}") for place, item in enumerate(value)]


def _joined(*steps: str) -> str:
    return ".".join(filter(None, steps))

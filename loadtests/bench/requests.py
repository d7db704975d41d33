"""The requests that are timed."""

from typing import Any

import arbitre
from arbitre.engine.shapes import members, type_name
from arbitre.engine.wire import dump_stored
from loadtests.bench.rig import SEED

Request = dict[str, Any]

ROLL_FIELDS = "{seed text result{total} draws{sides face}}"


def roll(notation: str = "4d6kh3+2", seed: str = SEED) -> Request:
    """The request that the peers answer too."""
    query = f"query R($n:String!,$s:String){{roll(input:{{notation:$n}},seed:$s){ROLL_FIELDS}}}"
    return {"query": query, "variables": {"n": notation, "s": seed}}


def rolls(count: int) -> Request:
    """Many operations in one request."""
    fields = " ".join(f"r{index}:roll(input:{{notation:$n}},seed:$s){ROLL_FIELDS}" for index in range(count))
    return roll() | {"query": f"query R($n:String!,$s:String){{{fields}}}"}


def call(name: str, input: object = None) -> Request:
    """An operation with its example, asking for its text, draws and whole result."""
    operation = arbitre.operation(name)
    query = (
        f"query($i:{type_name(operation.input_type, as_input=True)}!,$s:String)"
        f"{{{name}(input:$i,seed:$s){{seed text draws{{sides face}} result{_whole(operation.result_type)}}}}}"
    )
    return {"query": query, "variables": {"i": input or dump_stored(operation.example), "s": SEED}}


def spell(targets: int) -> Request:
    """A spell cast at many targets."""
    input = dump_stored(arbitre.operation("srd35Cast").example)
    first = input["targets"][0]
    return call(
        "srd35Cast", input | {"targets": [first | {"name": f"Orc {index}"} for index in range(targets)]}
    )


def room_roll(room: dict[str, str]) -> Request:
    """A roll in a room."""
    query = 'mutation($r:RoomCall!){roll(room:$r,input:{notation:"4d6kh3+2"}){text result{total} draws{sides face}}}'
    return {
        "query": query,
        "variables": {"r": {"id": room["id"], "token": room["playerToken"], "salt": SEED}},
    }


def _whole(model: type) -> str:
    kinds = {name: member.kind.innermost for name, member in members(model).items()}
    return (
        "{"
        + " ".join(name + (_whole(kind.base) if kind.is_model else "") for name, kind in kinds.items())
        + "}"
    )

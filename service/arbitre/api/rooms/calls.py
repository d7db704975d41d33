"""Playing an operation in a room, for every transport."""

from collections.abc import Mapping
from typing import Any

from arbitre.api.http.request import SECONDS_PER_OBJECT, Request
from arbitre.api.monitoring import metrics
from arbitre.engine import Envelope, Input, Operation
from arbitre.engine.resolution import ENVELOPE_FIELDS
from arbitre.errors import ArbitreError
from arbitre.rooms import Move, RecordedFailure, RoomCall
from arbitre.rooms.entries import Entry, receipt_of, weight_of


async def play_in_room(
    request: Request,
    room: RoomCall,
    operation: Operation[Any, Any],
    input: Input | Mapping[str, Any],
    envelope: Envelope,
) -> tuple[dict[str, Any], Input | Mapping[str, Any]]:
    """The resolution as JSON with its receipt, and the input. One that had refs is JSON, with its documents in place.

    They come from the ledger, so a retry gets the very same.
    """
    entry = await entry_in_room(request, room, operation, input, envelope)
    answer = {name: entry[name] for name in ("result", *ENVELOPE_FIELDS)}
    played = input if isinstance(input, Input) else entry["input"]
    return answer | {"receipt": receipt_of(room.id, entry)}, played


async def entry_in_room(
    request: Request,
    room: RoomCall,
    operation: Operation[Any, Any],
    input: Input | Mapping[str, Any],
    envelope: Envelope,
) -> Entry:
    """Play a call on the request's budget, and give its entry."""

    def count(outcome: str) -> None:
        # Metrics are public, and would name a hidden entry's operation.
        if not room.hidden:
            metrics.count_operation(operation.name, outcome)

    request.begin()
    try:
        entry = await request.services.rooms.play(
            room, Move(operation, input, envelope, request.services.limits)
        )
    except ArbitreError as error:
        count(error.code)
        if isinstance(error, RecordedFailure):
            request.busy += error.weight * SECONDS_PER_OBJECT
        raise
    count("OK")
    request.busy += weight_of(entry) * SECONDS_PER_OBJECT
    return entry

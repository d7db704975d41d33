"""Rooms: one committed secret for a table, and a ledger of every resolution made with it."""

from arbitre.rooms.entries import Entry, Move, RecordedFailure
from arbitre.rooms.export_file import read_export
from arbitre.rooms.inputs import NewSeat, Page, RoomCall, RoomSettings
from arbitre.rooms.ledger import Visit
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.link import RedisLink, connect
from arbitre.rooms.service import Rooms
from arbitre.rooms.verifier import Finding, Standing, Verdict, verify

__all__ = [
    "Entry",
    "Finding",
    "Move",
    "NewSeat",
    "Page",
    "RecordedFailure",
    "RedisLink",
    "RoomCall",
    "RoomLimits",
    "RoomSettings",
    "Rooms",
    "Standing",
    "Verdict",
    "Visit",
    "connect",
    "read_export",
    "verify",
]

"""Rooms: one committed secret for a table, and a ledger of every resolution made with it."""

from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.link import RedisLink, connect

__all__ = ["RedisLink", "RoomLimits", "connect"]

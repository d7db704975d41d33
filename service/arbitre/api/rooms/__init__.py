"""Rooms over GraphQL and REST."""

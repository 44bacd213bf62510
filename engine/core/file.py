"""A file that someone gives to the engine, or gets from it."""

from msgspec import Struct


class File(Struct, frozen=True):
    name: str
    data: bytes

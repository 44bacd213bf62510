"""Dice that anyone can recompute once the game's secret is published."""

import hashlib
import hmac
import secrets
from itertools import count
from random import Random

import msgspec
from msgspec import Struct

DIGESTS = 2**256


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class Dice(Struct, frozen=True):
    """Every die is a function of this key and its own label, so no roll shifts any other."""

    secret: str
    join_ids: tuple[str, ...] = ()
    rewinds: int = 0

    @classmethod
    def seeded(cls, seed: int) -> "Dice":
        return cls(hashlib.sha256(f"seed {seed}".encode()).hexdigest())

    def face(self, turn: int, phase: str, purpose: str, unit: str, n: int, sides: int) -> int:
        # Digests past the last whole multiple of `sides` would favour the low faces.
        fair = DIGESTS - DIGESTS % sides
        draws = (self._draw(turn, phase, purpose, unit, n, attempt) for attempt in count())
        return next(draw for draw in draws if draw < fair) % sides + 1

    def private_seed(self, side: str, turn: int, phase: str) -> int:
        """Seeds the choices made for one side, which its opponents must not be able to repeat."""
        return self._draw("private", side, turn, phase)

    def private(self, side: str, turn: int, phase: str) -> Random:
        return Random(self.private_seed(side, turn, phase))

    def _draw(self, *label: str | int) -> int:
        message = msgspec.json.encode((self.join_ids, self.rewinds, *label))
        return int.from_bytes(hmac.digest(self.secret.encode(), message, "sha256"))

"""The rolls that a move may call for, and the chance that one fails."""


def water_modifier(depth: int) -> int:
    return min(depth, 3) - 2


MISFIRE, FOULING, JET_BLAST = 8, 10, 6

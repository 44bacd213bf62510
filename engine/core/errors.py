"""Failures that a user can cause. Each message names the cause and can be shown as it is."""


class EngineError(ValueError):
    """The base of them all."""


class OrderError(EngineError):
    """An order, or the name of a unit, was refused."""


class ScenarioError(EngineError):
    """A scenario or one of its options was refused."""


class RecordError(EngineError):
    """A saved game or an export cannot be read, or does not check out."""

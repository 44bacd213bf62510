"""Failures that a user can cause. Each message names the cause and can be shown as it is."""


class EngineError(ValueError):
    """The base of them all."""


class OrderError(EngineError):
    """An order, a GM's edit, or the name of a unit, was refused."""

    def about(self, line: str) -> "OrderError":
        """The same refusal, naming the line among several that it is for."""
        quoted = line.replace("`", "")[:60] + "…" * (len(line) > 60)
        return OrderError(f"“{quoted}”: {self}")


class ScenarioError(EngineError):
    """A scenario or one of its options was refused."""


class RecordError(EngineError):
    """A saved game or an export cannot be read, or does not check out."""

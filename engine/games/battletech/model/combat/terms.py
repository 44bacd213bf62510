"""The named modifiers that add up to a target number."""

Terms = tuple[tuple[str, int], ...]


def total(terms: Terms) -> int:
    return sum([modifier for _, modifier in terms])


def signed(terms: Terms) -> list[str]:
    """Those that count."""
    return [f"{name} {value:+}".replace(" -", " −") for name, value in terms if value]


def spelled(terms: Terms) -> str:
    """The first is the pilot's skill."""
    skill, base = terms[0]
    return ", ".join([f"{skill} {base}", *signed(terms[1:])])

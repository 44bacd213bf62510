"""The computer marches on the Hill, and fires at any enemy in range."""

from random import Random

from engine.games.tutorial.model.view import View, in_range


def advise(view: View, random: Random) -> list[str]:
    if not view.is_firing:
        return [f"{unit} move to Hill" for unit in view.of(own=True)]
    targets = {unit: in_range(squad, view.squads) for unit, squad in view.of(own=True).items()}
    return [f"{unit} fire {random.choice(enemies)}" for unit, enemies in targets.items() if enemies]

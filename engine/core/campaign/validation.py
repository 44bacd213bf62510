"""What a campaign must get right beyond its battles being playable."""

from engine.core.campaign.plan import END, OPEN, Pay, Plan, sides_in
from engine.core.errors import ScenarioError
from engine.core.registry import rules_for
from engine.core.scenario.mistakes import Place, Proofreader, shown
from engine.core.scenario.references import advice
from engine.core.scenario.schema import Scenario


def note_mistakes(reader: Proofreader, plan: Plan) -> None:
    ids, sides = [battle.id for battle in plan.battles], list(plan.first.side_names)
    reader.note_repeats((("battles", n, "id"), battle_id) for n, battle_id in enumerate(ids))
    reader.note_repeats((("forces", n), side) for n, side in enumerate(plan.forces))
    for n, side in enumerate(plan.forces):
        if side not in sides:
            reader.note(("forces", n), f"is “{side}”, which is no side of the first battle.{advice(side, sides)}")
    reader.finish()
    _note_pay(reader, plan, ("pay",), plan.pay)
    for n, battle in enumerate(plan.battles):
        if battle.id in (END, OPEN):
            reader.note(("battles", n, "id"), f"cannot be `{battle.id}`, which has its own meaning in `next`.")
        try:
            check_battle(plan, battle.scenario, plan.forces)
        except ScenarioError as error:
            reader.note(("battles", n), f"cannot be fought. {error}")
        # A draw's branch is mostly a copy of the loss's.
        for verdict, branch in battle.branches.items():
            if verdict == "draw" and branch == battle.branches["loss"]:
                continue
            _note_pay(reader, plan, ("battles", n, verdict, "pay"), branch.pay)
            if branch.next not in (known := [*ids, END, OPEN]):
                hint = advice(branch.next or "", known)
                reader.note(("battles", n, verdict, "next"), f"is “{branch.next}”, which is no battle.{hint}")


def check_battle(plan: Plan, scenario: Scenario, lasting: tuple[str, ...]) -> None:
    """Raises ScenarioError unless these sides' forces can be taken into the scenario."""
    if scenario.game != plan.game:
        raise ScenarioError(f"{scenario.title} is for {scenario.game}, and this campaign is for {plan.game}.")
    if not (forces := rules_for(plan.game).forces):
        raise ScenarioError(f"A force in {plan.game} cannot last from one battle to the next.")
    sides = sides_in(plan, scenario)
    for side in lasting:
        if side not in sides or not forces.room(scenario, sides[side]):
            raise ScenarioError(
                f"{scenario.title} has no place for the force of {plan.first.side_names.get(side, side)}."
            )


def _note_pay(reader: Proofreader, plan: Plan, place: Place, pay: Pay | None) -> None:
    for side in pay if isinstance(pay, dict) else ():
        if side not in plan.forces:
            hint = advice(side, list(plan.forces))
            reader.note((*place, side), f"pays “{shown(side)}”, which is not one of the `forces`.{hint}")

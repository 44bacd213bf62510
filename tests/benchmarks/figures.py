"""Prints each figure beside its target."""

missed = []


def show(name, value, unit, *, most=None, least=None):
    target = ", ".join(f"at {end} {bound}" for end, bound in (("least", least), ("most", most)) if bound is not None)
    met = (most is None or value <= most) and (least is None or value >= least)
    print(f"  {name:<50}{value:>9.2f} {unit:<7}{target}{'' if met else '  MISSED'}", flush=True)
    if not met:
        missed.append(name)

"""A draft is stored as its written lines, so whatever is accepted must read back as the same plan."""

import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import OrderError
from engine.core.commands.language import copied
from engine.games.full_thrust import RULES
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.orders.verbs import LANGUAGE
from tests.engine.games.full_thrust.builder import SUNK, Table, deploying, missile, raid, ship

QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=25)

OURS = ["Spee", "EF", "NV", "BA", "all", "cruisers", "capitals but Eff", "GS, BA", "M1", "M2", "missiles", "GS, M2"]
THEIRS = ["Ngu", "XI", "Tso", "F1", "tankers", "all", "Tui, Lasa", "escorts except DSE", "T4", "none"]
SYSTEMS = ["A1", "A", "B2", "B", "subs", "SUB2", "beams", "drive", "fc", "screens", "ecm", "A2 B1", ""]
NUMBERS = ["0", "1", "2", "3", "4", "12", "0.004", "7.255", "47.99", "all", ""]
HELMS = ["P1", "S2", "P0", "S3+3", "+2", "-6", "+9", "steady", "stop", "P9", ""]
CLAUSES = {
    Step.DEPLOY: ["at {n},{n}", "at {n} {n}", "target {t}", "cancel"],
    Step.PLOT: [
        *("{h}", "{h} fly {n}", "course {n}", "speed {n}", "{h} speed {n}", "lock {t}", "ecm", "ecm off", "cancel"),
        *("launch {n} {h} at {t}", "launch {n} needle, {n} emp fly {n}", "repair {s}", "repair {s} {s}", "target {t}"),
        *("go to {n},{n} then {n},{n}", "go {n} north", "patrol {n},{n}", "chase {t}", "keep {n} from {t}", "face {t}"),
        *("follow EF at {n}", "withdraw from {t}", "withdraw speed {n}", "hard to port", "full speed"),
    ],
    Step.FIRE: ["fire {t}", "fire {s} at {t}", "fire {s} {s} {t}", "hold", "hold {s}", "target {t}", "ecm", "cancel"],
}
FILLINGS = {"n": NUMBERS, "t": THEIRS, "s": SYSTEMS, "h": HELMS}
VOCABULARY = [
    word for words in (OURS, *FILLINGS.values(), sorted(LANGUAGE.grammar.words), [",", "except"]) for word in words
]


@cache
def position(step):
    if step is Step.DEPLOY:
        return deploying().match
    return raid(
        step,
        {"special_warheads": True},
        GS=ship(18, 63, 3, 4, lost=["A2", "DRIVE", "FC1", "SCREEN1", "SCREEN2"]),
        EF=ship(24, 58, 11, 23, lost=["ECM", "B2"]),
        NV=ship(24, 55, lost=["FC1", "FC2"]),
        BA=ship(12, 56, spent=["SUB1"]),
        T4=SUNK,
        M1=missile(17, 60, warhead="needle"),
        M2=missile(21, 62),
    ).match


def likely_order(step, random):
    clauses = random.choice([" ", ", "]).join(random.choices(CLAUSES[step], k=random.choice([1, 1, 2])))
    return f"{random.choice(OURS)} " + re.sub(r"{(.)}", lambda slot: random.choice(FILLINGS[slot[1]]), clauses)


def word_soup(step, random):
    return " ".join([random.choice(OURS), *random.choices(VOCABULARY, k=random.randint(1, 5))])


def planned(view, lines):
    plan = RULES.empty_plan(view)
    for line in lines:
        LANGUAGE.read(view, plan, line)
    return plan


@pytest.mark.parametrize("step", CLAUSES)
@pytest.mark.parametrize("invent", [likely_order, word_soup])
@QUICK
@given(random=st.randoms(use_true_random=True))
def test_whatever_is_accepted_reads_back_the_same_and_resolves(step, invent, random):
    match, plan = position(step), Plan()
    view = match.viewpoint("gsa").view
    for _ in range(25):
        with suppress(OrderError):
            LANGUAGE.read(view, tried := copied(plan), invent(step, random))
            plan = tried
    lines = [entry.line for entry in RULES.write(view, plan)]
    assert planned(view, lines) == plan
    table = Table(match.state, match.scenario.options).play(lines)
    assert table.match.phase != match.phase


@pytest.mark.parametrize("step", CLAUSES)
@QUICK
@given(random=st.randoms(use_true_random=True))
@pytest.mark.slow
def test_every_suggested_order_is_accepted(step, random):
    view = position(step).viewpoint("gsa").view
    for _ in range(15):
        try:
            planned(view, [likely_order(step, random)])
        except OrderError as refusal:
            for suggestion in re.findall(r"Try `(.+?)`", str(refusal)):
                assert RULES.write(view, planned(view, [suggestion]))


@settings(QUICK, max_examples=300)
@given(start=st.sampled_from(["", "Spee ", "Spee P", "Spee speed ", "Spee launch ", "M1 fly "]), text=st.text())
@pytest.mark.slow
def test_any_text_is_refused_or_reads_back(start, text):
    viewpoint = position(Step.PLOT).viewpoint("gsa")
    try:
        plan = planned(viewpoint.view, [start + text])
    except OrderError:
        return
    assert planned(viewpoint.view, [entry.line for entry in RULES.write(viewpoint.view, plan)]) == plan

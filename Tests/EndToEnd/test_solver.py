"""Holds the constraint solver against kiwisolver, through random additions and removals."""

import json
import random
import subprocess

import kiwisolver
import pytest

from rig.desk import built

VARIABLES = 6
# Kiwi adds its priorities up where ours are strict, so they are far enough apart to come to the same.
STRENGTHS = {None: kiwisolver.strength.required, 750: 1e6, 500: 1e3, 250: 1}


def make_case(chance):
    steps = []
    for name in range(40):
        if steps and chance.random() < 0.25:
            steps.append({"name": chance.choice(steps)["name"]})
            continue
        factors = [0] * VARIABLES
        for index in chance.sample(range(VARIABLES), chance.randint(1, 3)):
            factors[index] = chance.choice([-2, -1, -1, 1, 1, 2])
        equation = {"factors": factors, "constant": 10 * chance.randint(-5, 5), "relation": chance.randint(-1, 1)}
        steps.append({"name": name, "priority": chance.choice(list(STRENGTHS))} | equation)
    return steps


def kiwis_values(equations):
    """Solves afresh, and returns None if the required equations conflict."""
    solver, variables = kiwisolver.Solver(), [kiwisolver.Variable() for _ in range(VARIABLES)]
    for each in equations:
        terms = [kiwisolver.Term(variable, factor) for variable, factor in zip(variables, each["factors"], strict=True)]
        relation = ["<=", "==", ">="][each["relation"] + 1]
        expression = kiwisolver.Expression(terms, each["constant"])
        try:
            solver.addConstraint(kiwisolver.Constraint(expression, relation, STRENGTHS[each["priority"]]))
        except kiwisolver.UnsatisfiableConstraint:
            return None
    solver.updateVariables()
    return [variable.value() for variable in variables]


def errors(equations, values):
    """Returns the total error at each priority, which is the same for every best solution."""
    totals = dict.fromkeys(STRENGTHS, 0)
    for each in equations:
        excess = sum(factor * value for factor, value in zip(each["factors"], values, strict=True)) + each["constant"]
        totals[each["priority"]] += max(0, -each["relation"] * excess) if each["relation"] else abs(excess)
    return list(totals.values())


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_finds_what_kiwi_does(seed):
    chance = random.Random(seed)
    cases = [make_case(chance) for _ in range(50)]
    output = subprocess.check_output([built("SolverProbe"), str(VARIABLES)], input=json.dumps(cases).encode())
    conflict_count = 0
    for steps, outcomes in zip(cases, json.loads(output), strict=True):
        held = {}
        for step, outcome in zip(steps, outcomes, strict=True):
            if "conflict" in outcome:
                conflict_count += 1
                assert kiwis_values([*(held[name] for name in outcome["conflict"]), step]) is None
            elif "factors" in step:
                held[step["name"]] = step
            else:
                held.pop(step["name"], None)
            equations = list(held.values())
            expected = errors(equations, kiwis_values(equations))
            assert errors(equations, outcome["values"]) == pytest.approx(expected, abs=1e-4)
    assert conflict_count > 10

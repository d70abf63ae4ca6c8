"""Solves one puzzle with OR-Tools CP-SAT, and prints the fewest presses and the milliseconds taken.

The arguments are the number of states, the board's digits, and each switch's steps.
"""

import sys
import time

from ortools.sat.python import cp_model


def fewest_presses(states: int, board: list[int], steps: list[list[int]]) -> int:
    model = cp_model.CpModel()
    presses = [model.new_int_var(0, states - 1, "") for _ in steps]
    for light, state in enumerate(board):
        column = [step[light] for step in steps]
        rounds = model.new_int_var(0, sum(column) + 1, "")
        model.add(state + cp_model.LinearExpr.weighted_sum(presses, column) == states * rounds)
    model.minimize(sum(presses))
    solver = cp_model.CpSolver()
    if solver.solve(model) != cp_model.OPTIMAL:
        sys.exit("CP-SAT found no shortest solution")
    return round(solver.objective_value)


def main() -> None:
    board, *steps = [[int(digit) for digit in word] for word in sys.argv[2:]]
    start = time.perf_counter()
    fewest = fewest_presses(int(sys.argv[1]), board, steps)
    print(fewest, (time.perf_counter() - start) * 1000)


main()

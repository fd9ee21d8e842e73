"""Looks for a failing board with Hypothesis, as its documentation would have one do.

Each line of input is a task. Each board goes out as a line, and a line that says whether it fails comes back.
"""

import json
import sys
from string import ascii_uppercase

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st


@st.composite
def friendly(draw):
    width = draw(st.integers(1, 20))
    return draw(st.lists(st.text(".R", min_size=width, max_size=width), min_size=1, max_size=20))


def raging():
    line = st.integers(1, 1_000_000)
    return st.lists(st.fixed_dictionaries({"x": line, "y": line}), min_size=1, max_size=10_000)


@st.composite
def maps(draw):
    """Countries grow from their capitals, so each is in one piece."""
    capital = st.tuples(st.integers(0, 99), st.sampled_from(ascii_uppercase))
    queue = draw(st.lists(capital, min_size=1, unique_by=(lambda it: it[0], lambda it: it[1])))
    cells = dict(queue)
    for cell, country in queue:
        for other in (cell - 1, cell + 1, cell - 10, cell + 10):
            is_beside = other // 10 == cell // 10 or other % 10 == cell % 10
            if 0 <= other < 100 and is_beside and other not in cells:
                cells[other] = country
                queue.append((other, country))
    return ["".join(cells[10 * y + x] for x in range(10)) for y in range(10)]


def search(puzzle, number, boards):
    last = None

    @seed(number)
    @settings(
        max_examples=boards,
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )
    @given({"friendly": friendly, "raging": raging, "map": maps}[puzzle]())
    def check(board):
        nonlocal last
        print(json.dumps({"board": board}), flush=True)
        if json.loads(sys.stdin.readline()):
            last = board
            raise AssertionError

    try:
        check()
    except AssertionError:
        pass
    return last


for task in sys.stdin:
    print(json.dumps({"result": search(*json.loads(task))}), flush=True)

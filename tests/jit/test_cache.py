import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from workspaces import edit

import gainbench
from gainbench.jit import compiled, kernel
from gainbench.jit.cache import prune
from gainbench.jit.packed import Packed
from gainbench.jit.state import State, Switch

SCRIPT = """
import helper
from gainbench.jit import compiled

@compiled
def caller(x):
    return helper.shift(x)

print(caller(1), sum(caller.stats.cache_hits.values()))
"""
HELPER = "from gainbench.jit import kernel\nSTEP = 1\n\n@kernel\ndef shift(x):\n    return x + STEP\n"


@pytest.fixture
def run(tmp_path):
    def main(cache="cache"):
        environment = os.environ | {"GAINBENCH_CACHE": str(tmp_path / cache), "PYTHONDONTWRITEBYTECODE": "1"}
        return subprocess.check_output([sys.executable, "main.py"], cwd=tmp_path, env=environment, text=True).split()

    return main


def test_the_cache_hits_until_a_helper_its_constant_or_a_code_generator_changes(run, tmp_path):
    (tmp_path / "main.py").write_text(SCRIPT)
    (tmp_path / "helper.py").write_text(HELPER)
    assert [run(), run()] == [["2", "0"], ["2", "1"]]
    edit(tmp_path / "helper.py", "STEP = 1", "STEP = 9")
    assert run() == ["10", "0"]
    edit(tmp_path / "helper.py", "x + STEP", "x - STEP")
    assert run() == ["-8", "0"]
    assert run(cache="main.py/unwritable") == ["-8", "0"]

    library = shutil.copytree(Path(gainbench.__file__).parent, tmp_path / "gainbench")  # It hides the installed one.
    assert run() == ["-8", "1"]
    (library / "jit/new_generator.py").write_text("# As after an upgrade.")
    assert run() == ["-8", "0"]


def test_the_cache_sees_the_bounds_of_a_slice(run, tmp_path):
    (tmp_path / "main.py").write_text(SCRIPT)
    (tmp_path / "helper.py").write_text("import numpy as np\n" + HELPER.replace("STEP\n", "np.ones(5)[:2].size\n"))
    assert run() == ["3", "0"]
    edit(tmp_path / "helper.py", "[:2]", "[:4]")
    assert run() == ["5", "0"]


def test_pruning_keeps_the_newest_code_and_every_other_file(tmp_path):
    names = ["my-results.pickle", *(f"f-{digit * 32}.pickle" for digit in "2a1")]
    for time, name in enumerate(names):
        (tmp_path / name).write_bytes(bytes(10))
        os.utime(tmp_path / name, (time, time))
    prune(tmp_path, room=25)
    assert {file.name for file in tmp_path.iterdir()} == {names[0], *names[2:]}


type Count = int


class Inner(State):
    count: Count = 0


class Outer(State):
    inner: Inner
    values: np.ndarray
    total: float = 0  # An integer at first, yet a float in compiled code.
    seen: bool = False
    twice: Switch = True

    def add(self, amount):
        self.inner.count -= 1
        self.values[1, 2] += amount
        self.total += amount * (2 if self.twice else 1)
        self.seen = True


@compiled
def add_to_second(states, amount):
    states[1].add(amount)


def test_compiled_methods_change_the_python_objects():
    states = [Outer(), Outer()]
    for state in states:
        state.inner, state.values = Inner(), np.zeros((2, 3))
    packed = Packed(states)
    add_to_second(packed, 0.25)
    packed.read_back()
    assert [(s.inner.count, s.values[1, 2], s.total, s.seen) for s in states] == [
        (0, 0, 0, False),
        (-1, 0.25, 0.5, True),
    ]


@kernel
def show(values):
    print(values)


@compiled
def show_through_a_kernel(values):
    show(values)


def test_an_inlined_function_can_print_though_it_has_no_machine_code_of_its_own(capsys):
    show_through_a_kernel(np.arange(3))
    assert capsys.readouterr().out == "[0 1 2]\n"

"""Each check fails when it should, and a fault in a user's code is one line with its place."""

import json
import re
import subprocess
import sys

import pytest
from pipeline_runs import TABLE, snakemake
from workspaces import edit

import gainbench as gb
from gainbench.catalog import Catalog
from gainbench.checks.entry import check_entry

RULE, ENTRY = "algorithms/idea.py", "catalog/methods/idea.yaml"
LAST = "        return min(max(delta, -self.bound), self.bound)"  # line 13


@pytest.fixture
def idea(cli, empty):
    cli("new", "method", "idea")
    edit(empty / RULE, "import Transition\n\n", "import Transition\nimport numpy as np\n")
    return empty


def add(folder, header, body):
    """A further function, at line 15."""
    edit(folder / RULE, LAST, f"{LAST}\n\n    def {header}:\n        {body}")


def failure(cli, id="idea"):
    row = json.loads(cli("check", id, "--json", status=1))[-1]
    return f"{row['check']}: {row['messages'][0]}"


def brief_run(**options):
    return gb.run("idea", "taxicab", steps=200, runs=2, **options)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("self.gain", "self.gian", r"line 11: self.gian is neither .* Did you mean gain"),
        ("step.reward", "step.rewrd", r"line 11: Transition has no attribute `rewrd`"),
        ("target - ", "targt - ", r"line 12: NameError: name 'targt' is not defined"),
        ("step.action]", "step.reward]", r"line 12: a 2-dimensional array was indexed with .*float64"),
        ("min(max(delta, -self.bound), self.bound)", "super().td_error(step)", r"line 13: `super\(\)` is not"),
        ("self, step: Transition", "self", r"line 10: a call .* too many positional arguments"),
        ("return min", "min", r"Does a function lack its `return`"),
        ("float:", "float", r"line 10: expected ':'"),
        ("import numpy as np", "import nupmy", r"line 3: ModuleNotFoundError"),
    ],
    ids=lambda text: text[:16],
)
def test_a_fault_in_a_rule_is_one_line_with_its_place(idea, old, new, message):
    edit(idea / RULE, old, new)
    with pytest.raises(gb.InputError, match=rf"\A[^\n]*algorithms/idea.py[^\n]*{message}[^\n]*\Z"):
        brief_run()


def test_a_fault_in_a_helper_is_placed_there(workspace):
    edit(workspace / "algorithms/helper.py", "1.0 * x", "x.half")
    with pytest.raises(gb.InputError, match=r"helper.py, line 6: float64 has no attribute `half`"):
        gb.run("mine", "taxicab", workspace=workspace)


@pytest.mark.parametrize(("plain", "function"), [(False, "`act` and `update`"), (True, "`act`")])
def test_a_missing_function_is_named(idea, plain, function):
    (idea / RULE).write_text(
        "from gainbench.engine.learner import Learner\n"
        "class Idea(Learner):\n"
        "    def preferences(self): return self.table()\n"
    )
    (idea / ENTRY).write_text("implementation: {rule: 'algorithms/idea.py:Idea'}")
    with pytest.raises(gb.InputError, match=f"idea.py: Idea must define {function}"):
        brief_run(plain=plain)


def test_a_missing_hyperparameter_reads_alike_everywhere(cli, idea):
    edit(idea / ENTRY, "  bound: {", "  # bound: {")
    message = "idea.py, line 13: `bound` has no value. List it under the entry's `hyperparameters`"
    assert message in failure(cli)
    assert message in cli("run", "idea", "taxicab", status=2)
    assert message in cli("compare", "idea", "--env", "taxicab", status=2)
    assert message in snakemake(idea, TABLE, methods="idea", status=1).partition("Failed:")[2]


def test_an_exception_in_plain_python_keeps_its_cause(idea):
    add(idea, "start(self, task)", "self.size = 1 / 0")
    with pytest.raises(gb.InputError, match=r"idea.py, line 16: ZeroDivisionError") as raised:
        brief_run()
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(("function", "action"), [("act", 2), ("explore", -(10**9))])
def test_an_illegal_action_stops_a_run_and_fails_the_check(cli, idea, function, action):
    add(idea, f"{function}(self, state, bits)", f"return {action}")
    message = f"idea.py, line 15: `{function}` chose the illegal action {action} in state"
    assert message in failure(cli)
    with pytest.raises(gb.InputError, match=message):
        brief_run()


def test_the_guard_changes_no_legal_run(idea):
    before = brief_run().runs
    add(idea, "act(self, state, bits)", "return self.explore(state, bits)")
    assert brief_run().runs.equals(before)


def test_a_lazy_import_in_a_rule_is_named(idea):
    (idea / "algorithms/limit.py").write_text("BOUND = 1.0")
    edit(idea / RULE, "import numpy as np", "lazy from .limit import BOUND")
    edit(idea / RULE, "-self.bound", "-BOUND")
    with pytest.raises(gb.InputError, match=r"idea.py, line 13: .* lazy import `BOUND`"):
        brief_run()


def test_an_edit_of_a_lazily_imported_file_takes_effect(idea):
    (idea / "algorithms/guess.py").write_text("GAIN = 1.0")
    edit(idea / RULE, "import numpy as np", "lazy from .guess import GAIN")
    add(idea, "gain_estimate(self)", "return GAIN")
    assert (brief_run().measures["gain_estimate"] == 1).all()
    edit(idea / "algorithms/guess.py", "1.0", "20.0")
    assert (brief_run().measures["gain_estimate"] == 20).all()


def test_an_edit_takes_effect_in_the_same_session(workspace):
    def rates(method="mine", **params):
        return gb.run(method, "taxicab", steps=300, runs=2, params=params, workspace=workspace).runs

    assert rates().equals(rates("differential-q-learning"))
    edit(workspace / "algorithms/helper.py", "1.0 * x", "0.5 * x")  # The size stays, and perhaps the second.
    assert rates(alpha=0.2).equals(rates("differential-q-learning", alpha=0.1))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (ENTRY, "references: []", "references: [wan2012]", "entry, citations and links: .*Did you mean .*wan2021"),
        (ENTRY, "references: []", r"update: ['\alpah']", "entry, citations and links: .*update.0: this LaTeX"),
        (ENTRY, "references: []", r"update: ['x_{a']", "entry, citations and links: .*update.0: this LaTeX"),
        (ENTRY, "references: []", "refrences: []", "entry: .*Did you mean references"),
        (RULE, "- self.gain", "+ 0 * self.gain - 9", r"worked step: .*after.q: expected \[\[1.2"),
        (RULE, "return min", "return 1e-9 * np.random.random() + min", "repeats itself: .*Draw random numbers only"),
        (
            RULE,
            "return min",
            "return (1 if self.bound == 2 else -1) * min",
            "learns an easy task: .*greedy score is -?0.[01]",
        ),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_method_fails_the_right_check(cli, idea, file, old, new, message):
    edit(idea / file, old, new)
    assert re.match(message, failure(cli))


def test_compiled_code_that_differs_from_plain_python_fails(cli, idea):
    edit(idea / RULE, "    bound: float", "    scale: int = 1\n    bound: float")
    add(idea, "step_size(self, step)", "self.scale = 1.5 if self.t else 1\n        return self.alpha * self.scale")
    assert failure(cli).startswith("compiled equals plain")


def test_a_constant_in_units_of_reward_gets_a_note(cli, idea):
    edit(idea / ENTRY, "bound: {default: 1, search: [0.1, 10], units: reward}", "bound: {default: 0.5}")
    assert "note   ignores the unit of reward" in cli("check", "idea")


def test_bounds_are_checked_beyond_the_short_plain_run(idea):
    add(idea, "pin(self, step)", "self.q[step.state + 3 * (self.t > 1000), 0] += 0.0")
    done = subprocess.run([sys.executable, "-m", "gainbench", "check"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    assert "idea.py, line 16: IndexError: index" in done.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("catalog/envs/wear.yaml", "states: 5", "states: 6", "states: the entry has 6, but the task has 5"),
        ("catalog/envs/wear.yaml", "states: 5", "chain_class: ergodic", "has ergodic, but the task has unichain"),
        ("envs/wear.py", "reward=-3", "reward=-3, duration=2", "offers: the entry has"),
        ("envs/wear.py", "reward=-3", "reward=__import__('random').random()", "two calls gave different models"),
        ("envs/wear.py", "0.7", "0.6", "wear.py, line 15: state '0', action 'keep': the probabilities"),
        ("envs/wear.py", "wear + 1", "waer + 1", "wear.py, line 13: NameError"),
        ("envs/wear.py", "return build_model", "build_model", "return a Model or a Task"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_faulty_task_fails(cli, empty, file, old, new, message):
    cli("new", "env", "wear")
    edit(empty / file, old, new)
    assert message in failure(cli, "wear")


def test_a_misspelt_id_gets_a_suggestion(cli, idea):
    assert "Did you mean idea" in cli("check", "idae", status=2)


@pytest.mark.slow
@pytest.mark.parametrize("id", Catalog().envs)
def test_every_bundled_task_passes(id):
    assert [outcome for outcome in check_entry(Catalog(), "envs", id) if outcome.status == "failed"] == []

"""Jobs share processes, and nothing shows it but the time."""

import os
import signal

import pytest
from workspaces import edit

from gainbench import InputError
from gainbench.pipeline.plan import make_plan
from gainbench.pipeline.workers import Worker, Workers

METHODS = "differential-q-learning,mine,r-learning,relative-vi"
METHOD_WITH_FEATURES = "linear-differential-q-learning"


@pytest.fixture
def plan(workspace, monkeypatch):
    monkeypatch.chdir(workspace)
    return make_plan({"methods": METHODS, "envs": "taxicab,two-loop"}, survey=True)


@pytest.fixture
def started(monkeypatch):
    """Every worker, in the order in which they started."""
    started = []
    monkeypatch.setattr("gainbench.pipeline.workers.Worker", lambda name: started.append(Worker(name)) or started[-1])
    yield started
    for worker in started:
        worker.close()


def results(plan, names, workers):
    for name in names:
        workers.perform(plan.job(name))
    files = [file for name in names for file in plan.job(name).files(plan.layout)]
    found = {file: file.read_bytes() for file in files}
    for file in files:
        file.unlink()
    return found


def test_only_bundled_methods_share_a_process_and_it_changes_no_result(plan, started, monkeypatch):
    names = METHODS.split(",")
    together = results(plan, names, Workers(plan.layout))
    assert [worker.jobs for worker in started] == [3, 1]
    assert all(plan.layout.log(name).read_text().startswith(f"{name} on taxicab") for name in names)

    monkeypatch.setattr("gainbench.pipeline.workers._JOBS_EACH", 1)
    assert results(plan, names, Workers(plan.layout)) == together
    assert [worker.process.returncode for worker in started[2:]] == [0] * 4


def test_a_killed_worker_is_named_and_replaced(plan, started):
    workers = Workers(plan.layout)
    workers.perform(plan.job("relative-vi"))
    os.kill(started[0].process.pid, signal.SIGKILL)
    with pytest.raises(InputError, match="r-learning failed"):
        workers.perform(plan.job("r-learning"))
    (failure,) = plan.failures()
    assert failure.startswith("r-learning: Killed")
    assert len(results(plan, ["differential-q-learning"], workers)) == 2


def test_a_method_that_ends_its_process_is_named(plan, workspace):
    edit(workspace / "algorithms/mine.py", "class Mine", "raise SystemExit(0)\n\n\nclass Mine")
    with pytest.raises(InputError, match="mine failed"):
        Workers(plan.layout).perform(plan.job("mine"))
    (failure,) = plan.failures()
    assert failure.startswith("mine: its process exited early, with status 0")


def test_a_continuous_task_of_the_workspace_shares_no_process(workspace, monkeypatch):
    monkeypatch.chdir(workspace)
    entry = "builder: envs/car.py:car\noffers: [unit-time, features, observations]\n"
    (workspace / "envs/car.py").write_text("def car(): ...\n")
    (workspace / "catalog/envs/car.yaml").write_text(entry)
    for env, shared in (("mountain-car", True), ("car", False)):
        plan = make_plan({"methods": METHOD_WITH_FEATURES, "envs": env}, survey=False)
        assert plan.job(METHOD_WITH_FEATURES).is_bundled(plan.catalog) == shared


def test_a_worker_keeps_no_result_of_a_task_that_was_edited_after_it_was_built(workspace, monkeypatch, started):
    monkeypatch.chdir(workspace)
    (model := workspace / "coin.csv").write_text("state,action,next_state,probability,reward\na,x,a,1,0\na,y,a,1,1\n")
    (workspace / "catalog/envs/coin.yaml").write_text("file: coin.csv\n")
    plan = make_plan({"methods": METHODS, "envs": "coin"}, survey=True)
    workers = Workers(plan.layout)
    workers.perform(plan.job("relative-vi"))
    edit(model, "a,y,a,1,1", "a,y,a,1,2")
    with pytest.raises(InputError):
        workers.perform(plan.job("r-learning"))
    assert "edited while it ran" in plan.failures()[0] and not (plan.folder / "cells/r-learning").exists()

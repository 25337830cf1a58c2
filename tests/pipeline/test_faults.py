"""After any interruption the same command finishes, with the same results, and redoes only unfinished work."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from pipeline_runs import REPORT, TABLE, snakemake, stored, tables
from workspaces import make_workspace

from gainbench.bundled import ROOT
from gainbench.pipeline.plan import make_plan
from gainbench.pipeline.upkeep import list_files

REQUEST = {"methods": "differential-q-learning", "envs": "taxicab,two-loop"}
# Loaded by every Python that the run starts. It strikes as a finished scratch file is about to get its name.
TRAP = """
import os, resource, signal, sys

def watch(event, arguments):
    if event == "os.rename" and {place!r} in str(arguments[1]):
        os.killpg(0, signal.{fault})

if "gainbench.pipeline" in sys.orig_argv and {step!r} in sys.orig_argv:
    if {fault!r} == "FULL":
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    else:
        sys.addaudithook(watch)
"""
PLACES = {"work": "/two-loop.tuned.", "collect": "curves.parquet", "render": "smoke/report"}
QUICK = ("SIGKILL", "work")


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    workspace = make_workspace(tmp_path_factory.mktemp("undisturbed"))
    snakemake(workspace, TABLE, **REQUEST)
    return workspace


@pytest.mark.parametrize(
    ("fault", "step"),
    [
        pytest.param(fault, step, marks=() if (fault, step) == QUICK else pytest.mark.slow)
        for fault in ("SIGINT", "SIGKILL", "FULL")
        for step in PLACES
    ],
)
def test_the_same_command_finishes(undisturbed, workspace, tmp_path, fault, step):
    target = REPORT if step == "render" else TABLE
    (tmp_path / "sitecustomize.py").write_text(TRAP.format(fault=fault, step=step, place=PLACES[step]))
    trap = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}", "PYTHONDONTWRITEBYTECODE": "1"}
    snakemake(workspace, target, status=None, environment=trap, **REQUEST)
    finished = stored(workspace)
    assert len(finished) == (2 if step != "work" else 0 if fault == "FULL" else 1)
    assert not (workspace / REPORT).exists()

    leftovers = [*workspace.glob("results/**/.*.partial"), *workspace.glob("results/smoke/.report-*")]
    assert bool(leftovers) == (fault == "SIGKILL")
    for path in leftovers:
        os.utime(path, (time.time() - 7200,) * 2)
    if step == "collect":
        shutil.rmtree(workspace / ".snakemake")

    snakemake(workspace, target, **REQUEST)
    assert (workspace / target).is_file() and tables(workspace) == tables(undisturbed)
    assert finished.items() <= stored(workspace).items()
    assert not any(path.exists() for path in leftovers)


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["cells/*/taxicab.*", "cells.parquet", "provenance.json", "report/methods.html"])
def test_a_file_deleted_by_hand_comes_back(undisturbed, tmp_path, pattern):
    workspace = shutil.copytree(undisturbed, tmp_path / "copy")
    target = REPORT if "report" in pattern else "results/smoke/provenance.json"
    snakemake(workspace, target, **REQUEST)
    (file,) = workspace.glob(f"results/smoke/{pattern}")
    file.unlink()
    others = stored(workspace)
    snakemake(workspace, *([] if pattern == "cells.parquet" else [target]), **REQUEST)
    assert file.is_file() and tables(workspace) == tables(undisturbed)
    assert others.items() <= stored(workspace).items()


def test_a_missing_page_puts_the_report_out_of_date(undisturbed, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(undisturbed, tmp_path / "copy"))
    (report := make_plan(REQUEST, survey=True).folder / "report").mkdir()
    for name in ("index.html", "methods.html"):
        (report / name).touch()
    list_files(report)
    stamp = (report.parent / "inputs.txt").read_text()
    assert make_plan(REQUEST, survey=True).stamp.read_text() == stamp
    (report / "methods.html").unlink()
    assert make_plan(REQUEST, survey=True).stamp.read_text() != stamp


def test_the_compile_cache_survives_a_race_and_damage(tmp_path):
    script = "from gainbench.jit import compiled\n@compiled\ndef f(x):\n    return x + 1\n"
    (tmp_path / "main.py").write_text(script + "print(f(1), sum(f.stats.cache_hits.values()))")

    def start():
        environment = os.environ | {"GAINBENCH_CACHE": str(tmp_path / "cache")}
        return subprocess.Popen([sys.executable, "main.py"], cwd=tmp_path, env=environment, stdout=subprocess.PIPE)

    assert [process.communicate()[0][:1] for process in [start() for _ in range(3)]] == [b"2"] * 3
    (file,) = (tmp_path / "cache").iterdir()
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)
    assert [start().communicate()[0].split() for _ in range(2)] == [[b"2", b"0"], [b"2", b"1"]]

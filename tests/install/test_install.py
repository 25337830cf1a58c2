"""Outside the checkout: a clean environment, spaces in every path, and an installation that nothing may write to."""

import os
import shutil
import stat
import subprocess
import sys
from zipfile import ZipFile

import pytest
from pipeline_runs import REPORT, snakemake

from gainbench.bundled import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")]


def run(*command, **options):
    done = subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout.strip()


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The last commit, with the litter of a working tree."""
    folder = tmp_path_factory.mktemp("source") / "a clone"
    run("git", "clone", "--quiet", ROOT, folder)
    for name in ("envs/__pycache__/x.pyc", "catalog/.DS_Store", "envs/x.py~", "results/smoke/runs.parquet"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


@pytest.fixture(scope="module")
def wheel(clone):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", clone / "dist", clone)
    return next((clone / "dist").glob("*.whl"))


def test_the_wheel_holds_the_committed_library_and_content_in_one_package(clone, wheel):
    content = [
        "algorithms",
        "catalog",
        "envs",
        "report",
        "studies",
        "profiles",
        "results",
        "Snakefile",
        "gainbench.yaml",
    ]
    expected = {
        *run("git", "ls-files", "gainbench", cwd=clone).splitlines(),
        *(f"gainbench/bundled/{name}" for name in run("git", "ls-files", *content, cwd=clone).splitlines()),
    }
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def state(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


@pytest.mark.parametrize("source", ["git", "wheel"])
def test_init_then_snakemake_makes_the_report(source, clone, wheel, tmp_path):
    home, workspace = tmp_path / "my env", tmp_path / "my work"
    run(sys.executable, "-m", "venv", home)
    run(home / "bin/python", "-m", "pip", "install", "--quiet", wheel if source == "wheel" else f"git+{clone.as_uri()}")
    (package,) = home.glob("lib/*/site-packages/gainbench")
    run("chmod", "-R", "a-w", package)
    before = state(home)  # Root writes in spite of permissions, so compare.

    environment = {"GAINBENCH_CACHE": str(tmp_path / "my cache"), "PYTHONDONTWRITEBYTECODE": ""}
    run(home / "bin/gainbench", "init", workspace, cwd=tmp_path, env=os.environ | environment)
    snakemake(workspace, methods="r-learning", launch=[home / "bin/snakemake"], environment=environment)

    assert "R-learning" in (workspace / REPORT).with_name("methods.html").read_text(encoding="utf-8")
    assert state(home) == before
    assert all(path.lstat().st_mode & stat.S_IWUSR for path in (workspace / "results").rglob("*"))
    run("chmod", "-R", "u+w", package)
    shutil.rmtree(home)  # About a gigabyte.

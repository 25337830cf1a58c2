import json
import shutil
import subprocess
import sys

import pytest
from workspaces import edit

from gainbench import InputError
from gainbench.bundled import ROOT
from gainbench.catalog import Catalog
from gainbench.methods import agent_class


def test_a_workspace_must_be_a_path():
    with pytest.raises(InputError, match="workspace must be the path of a folder; got int"):
        Catalog(3)


def test_the_bundled_catalogue_is_valid():
    catalog = Catalog(ROOT)
    catalog.validate()
    assert "differential-q-learning" in catalog.methods


def test_a_family_has_one_ranked_task_on_a_track():
    ranked = [
        (e.family, track) for e in Catalog().envs.values() for track, role in e.tracks.items() if role == "ranked"
    ]
    assert len(ranked) == len(set(ranked))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("guarantee:", "garantee:", "garantee: no such field. Did you mean guarantee"),
        (
            "    default: 0.125",
            "    defualt: 0.125",
            "hyperparameters.eta.defualt: no such field. Did you mean default",
        ),
        ("default: 0.125", "default: -1", "hyperparameters.eta: the default -1.0 is outside"),
        ("fidelity: checked", "fidelity: good", "fidelity: Input should be 'checked'"),
        ("format: 1", "format: 2", "format: 2 is newer"),
        ("id: mine", "id: other", "id: other differs from the file's name"),
        ("id: mine", "id: mine\nid: mine", r"line \d+: id is given twice"),
        ("id: mine", "id: [mine", r"line \d+: "),
        ("id: mine", "id: &a mine\nreason: *a", r"line \d+: YAML aliases"),
        ("id: mine", "id: " + "[" * 50_000, r"line \d+: exceeded maximum nesting"),
        ("- wan2021", "- wan2012", "references: wan2012 is not in references.bib. Did you mean .*wan2021"),
        ("- singh-3", "- singh-33", "builds_on: singh-33 is not in catalog/methods"),
        ("mine.py:Mine", "gone.py:Mine", "implementation.rule: there is no file algorithms/gone.py"),
        (
            "mine.py:Mine",
            "mine.py:Mien",
            "implementation.rule: algorithms/mine.py does not define Mien. .*Mine",
        ),
        ("  eta:\n", "  etta:\n", "hyperparameters.etta: neither the rule nor a part declares"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_entry_is_explained_by_file_field_and_cause(workspace, old, new, message):
    edit(workspace / "catalog/methods/mine.yaml", old, new)
    catalog = Catalog(workspace)
    with pytest.raises(InputError, match=rf"mine\.yaml[:,] {message}"):
        if problems := catalog.problems(catalog.methods["mine"]):
            raise InputError(problems[0])
        agent_class(catalog.methods["mine"])


def test_numbers_may_be_typed_with_a_bare_exponent(workspace):
    edit(workspace / "catalog/methods/mine.yaml", "default: 0.125", "default: 1e-3")
    assert Catalog(workspace).methods["mine"].hyperparameters["eta"].default == 0.001


def test_an_id_clash_is_an_error_unless_the_entry_overrides(workspace):
    copy = shutil.copy(ROOT / "catalog/methods/smart.yaml", workspace / "catalog/methods/smart.yaml")
    with pytest.raises(InputError, match="smart is taken by"):
        Catalog(workspace).methods["smart"]
    edit(copy, "name: SMART", "name: Smarter\noverrides: true")
    assert Catalog(workspace).methods["smart"].name == "Smarter"


def test_there_is_no_upward_search_for_a_workspace(workspace, monkeypatch):
    monkeypatch.chdir(workspace)
    assert "mine" in Catalog().methods
    monkeypatch.chdir(workspace / "algorithms")
    assert "mine" not in Catalog().methods


@pytest.mark.parametrize(("kind", "id"), [("methods", "mine"), ("envs", "access-control")])
def test_listing_runs_no_content(workspace, kind, id):
    (workspace / "algorithms/mine.py").write_text("raise SystemExit(9)")
    command = [sys.executable, "-X", "importtime", "-m", "gainbench", "list", kind, "--json"]
    done = subprocess.run(command, cwd=workspace, capture_output=True, text=True, check=True)
    entry = next(entry for entry in json.loads(done.stdout) if entry["id"] == id)
    assert entry["status"] == "implemented" and entry["references"]
    assert "numba" not in done.stderr

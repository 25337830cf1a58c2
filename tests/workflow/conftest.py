import sys

import pytest

from gainbench.cli import main
from gainbench.scaffold.workspace import init


@pytest.fixture
def empty(tmp_path, monkeypatch):
    """A new workspace, as the current folder."""
    init(folder := tmp_path / "Jo's study")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs a command in this process, and returns what it printed. Bounds checks would outlast it, so they stay off."""
    monkeypatch.setattr("gainbench.cli.check.check_bounds_from_now_on", lambda: None)

    def call(*words, status=0):
        monkeypatch.setattr(sys, "argv", ["gainbench", *map(str, words)])
        with pytest.raises(SystemExit) as end:
            main()
        printed = capsys.readouterr()
        assert end.value.code == status, printed
        return printed.out if "--json" in words else printed.out + printed.err

    return call

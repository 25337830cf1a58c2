"""Files as people save them give the clean file's model, or a message that names the cause."""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import openpyxl
import pytest

import gainbench as gb
from gainbench.exact.optimum import optimal
from gainbench.model import bulk, finish, sources
from gainbench.model.table import read_table

DATA = Path(__file__).parents[1] / "data/models"
EXPECTED = json.loads((DATA / "expected.json").read_text(encoding="utf-8"))
HEADER = "state,action,next_state,probability,reward\n"
CLEAN = HEADER + "a,go,a,0.25,1234.5\na,go,b,0.75,-2\nb,go,a,1,0\n"
ROWS = [["a", "go", "a", 0.25, 1234.5], ["a", "go", "b", 0.75, -2], ["b", "go", "a", 1, 0]]


@pytest.fixture
def load(tmp_path):
    def load(text, **options):
        (tmp_path / "m.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return gb.load_model(tmp_path / "m.csv", **options)

    return load


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("name", EXPECTED)
def test_files_with_known_gains(name):
    model, expected = gb.load_model(DATA / name), EXPECTED[name]["gain"]
    assert set(model.states) == set(expected)
    assert model.notes == ()
    gain = np.array([expected[state] for state in model.states])
    np.testing.assert_allclose(optimal(model).gain, gain, rtol=0, atol=1e-6 * np.abs(gain).max())


SAVED = {
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "   "),
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "header spelling": CLEAN.replace(HEADER, " State ,ACTION,Next State,Prob.,Reward ($)\n"),
    "padding": CLEAN.replace(",", " , "),
    "title": "sep=,\nMy model: state action next_state probability reward\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,,\n  \n"),
    "comments": CLEAN + "# checked, twice\n",
    "repeated header": CLEAN.replace("b,go,a", HEADER + "b,go,a"),
    "trailing separators": HEADER + CLEAN.removeprefix(HEADER).replace("\n", ",,\n"),
    "fractions and percentages": CLEAN.replace("0.25", "1/4").replace("0.75", "75 %"),
    "money": CLEAN.replace("1234.5", '"$1,234.50"').replace("-2", "($2.00)"),
    "German thousands": CLEAN.replace(",", ";").replace(".", ",").replace("1234", "1.234").replace("-", "−"),
    "repeated successor": CLEAN.replace("a,go,b,0.75,-2", "a,go,b,0.5,-2") + "a,go,b,.25,-2\n",
    "impossible row": CLEAN + "b,go,b,0,99\n",
    "other columns": "n,reward,to,probability,action,from,note\n0,1234.5,a,.25,go,a,x\n1,-2,b,.75,go,a\n2,0,a,1,go,b",
}


@pytest.fixture
def in_bulk(monkeypatch):
    """Treats any file as a large one."""
    monkeypatch.setattr(bulk, "WORTHWHILE_BYTES", 0)
    monkeypatch.setattr(bulk, "MAX_EXACT_TRANSITIONS", 0)


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms_in_bulk(load, in_bulk, form):
    assert load(SAVED[form]).to_frame().to_numpy().tolist() == ROWS


@pytest.mark.parametrize(
    "text", [CLEAN, CLEAN.strip(), SAVED["title"], SAVED["byte-order mark and CRLF"], CLEAN.replace("go", '"g,o"')]
)
def test_regular_files_are_read_in_bulk(tmp_path, in_bulk, text):
    (tmp_path / "m.csv").write_bytes(text.encode())
    assert isinstance(read_table(tmp_path / "m.csv", ("state", "reward")).columns["reward"], np.ndarray)


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms(load, form):
    model = load(SAVED[form])
    assert model.to_frame().to_numpy().tolist() == ROWS
    assert model.exact.probability == (Fraction(1, 4), Fraction(3, 4), 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("0.75", "0.85"), r"m.csv, line 2: state 'a', action 'go'.*0.25 \+ 0.85\) sum to 1.1"),
        (CLEAN.replace("0.25", "1.2").replace("0.75", "-0.2"), "line 3: state 'a', action 'go'.* -0.2"),
        (CLEAN.replace("-2", "NaN"), "line 3: state 'a', action 'go': reward 'NaN' is not a number"),
        ("Title\n\n" + CLEAN.replace("-2", ""), "line 5: .*reward is empty"),
        (CLEAN.replace("\na,go,b", "\n\na,go,b").replace("-2", "1e200"), "line 4: "),
        (CLEAN + 'c,go,a,1,"3', "line 5: a quotation mark is never closed"),
        (CLEAN.replace("-2", "1e999"), "outside the range"),
        (CLEAN.replace("-2", "1e200"), r"line 3: .*the reward is 1e\+200"),
        (CLEAN + "b,go,b,1e-400,0\n", "line 5: .*outside the range"),
        (CLEAN.replace("0.25", "1/0"), "divides by zero"),
        (CLEAN.replace("0.25", "4-Jan"), "into a date"),
        (CLEAN.replace("go,b", "go,B"), "line 3: next_state 'B' has no action.*Did you mean b"),
        (CLEAN.replace("a,go,b", ",go,b"), "line 3: state is empty"),
        (CLEAN.replace("1234.5", "1234,5"), "line 2: there are 6 cells"),
        (HEADER + 'a,go,a,1,"1,234"\n', "'1,234' is ambiguous"),
        (HEADER.replace(",", ";") + "a;go;a;1;1.234\n", "'1.234' is ambiguous"),
        (CLEAN.replace("reward", "cost"), "no column reward.*costs"),
        (CLEAN.replace("next_state", "target"), "line 1: there is no column next_state"),
        (CLEAN.replace("reward", "reward,Reward"), "columns 5 and 6 are both reward"),
        (CLEAN.replace("reward", "reward,durations"), "'durations' meant to be duration"),
        (CLEAN.replace("reward", "reward,rate"), "rate and probability do not go together"),
        (HEADER.replace("\n", ",duration\n") + "a,go,a,1,1,0\n", "line 2: .*must take time"),
        (HEADER.replace("\n", ",duration\n") + "a,go,a,1,1,-1\n", "line 2: .*duration is -1"),
        (CLEAN + "B,stay,b,1,9\n", "line 5: no row leads to state 'B'"),
        (CLEAN.replace("reward", "reward,note").replace("-2", '-2,"to do'), "line 3: a quotation mark is never"),
        (HEADER, "no rows under the header"),
        (CLEAN.removeprefix(HEADER), "is a header"),
        ("", "is a header"),
        (CLEAN.replace("go", "gö").encode("cp1252"), "not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
    ],
)
@pytest.mark.parametrize("large", [False, True])
def test_faults_are_named(load, text, message, large, request):
    if large:
        request.getfixturevalue("in_bulk")
    with pytest.raises(gb.InputError, match=message):
        load(text)


def test_the_rest_of_the_file_settles_an_ambiguous_number(load):
    text = HEADER.replace(",", ";") + "a;go;a;0,5;1.234\na;go;a;0,5;1,234\n"
    assert load(text).reward.tolist() == [1.234, 1234]


def test_rounded_probabilities_are_rescaled_with_a_note(load):
    model = load(HEADER + "".join(f"a,go,a,0.33333,{reward}\n" for reward in (0, 3, 6)))
    assert model.exact.probability == (Fraction(1, 3),) * 3
    assert "rescaled" in model.notes[0]
    assert "0.99999 " in model.notes[0]
    assert "m.csv, line 2" in model.notes[0]


def test_labels_that_look_the_same_are_the_same(load):
    assert load(HEADER + "caf\u00e9 1,go,cafe\u0301\u00a01,1,0\n").states == ("café 1",)


@pytest.mark.parametrize("form", ["decimal commas", "semicolons", "German thousands", "fractions and percentages"])
def test_files_too_large_for_fractions_read_the_same(load, form, monkeypatch):
    monkeypatch.setattr(finish, "MAX_RATIONAL_STATES", 0)
    assert load(SAVED[form]).to_frame().to_numpy().tolist() == ROWS


def test_ignored_columns_are_noted(load):
    assert "ignored columns: n, note" in load(SAVED["other columns"]).notes[0]


def test_the_start_does_not_depend_on_row_order(load):
    assert load(CLEAN).start.tolist() == [0.5, 0.5]
    assert load(CLEAN, start="b").start.tolist() == [0, 1]
    with_column = CLEAN.replace("reward", "reward,start probability").replace("-2", "-2,1")
    assert load(with_column).start.tolist() == [1, 0]
    with pytest.raises(gb.InputError, match=r"line 1: start: the probabilities sum to 2"):
        load(with_column.replace("a,1,0", "a,1,0,1"))


def test_a_workbook(tmp_path):
    rows = [["Plant"], [], HEADER.strip().split(","), [0, "go", 0, 1 / 3, 1.234], [0, "go", 0, "2/3", "0,5"]]
    model = gb.load_model(workbook(tmp_path / "m.xlsx", notes=[["state of play"]], model=rows))
    assert model.states == ("0",)
    assert model.exact.probability == (Fraction(2, 3), Fraction(1, 3))
    assert model.reward.tolist() == [0.5, 1.234]
    rows[-1][-1] = None
    with pytest.raises(gb.InputError, match=r"sheet 'model', row 5: .*reward is empty"):
        gb.load_model(workbook(tmp_path / "m.xlsx", model=rows))


def test_merged_cells_count_in_each_of_their_rows(tmp_path):
    path = workbook(tmp_path / "m.xlsx", model=[HEADER.strip().split(","), *ROWS])
    book = openpyxl.load_workbook(path)
    book["model"].merge_cells("A2:A3")
    book["model"].merge_cells("B2:B4")
    book.save(path)
    assert gb.load_model(path).to_frame().to_numpy().tolist() == ROWS


def test_two_models_in_a_workbook_need_a_choice(tmp_path):
    header = HEADER.strip().split(",")
    path = workbook(tmp_path / "m.xlsx", old=[header, ["a", "go", "a", 1, 1]], new=[header, *ROWS])
    with pytest.raises(gb.InputError, match="'old' and 'new' both"):
        gb.load_model(path)
    assert gb.load_model(path, sheet="new").to_frame().to_numpy().tolist() == ROWS


def test_unreadable_and_oversized_files(tmp_path, monkeypatch):
    with pytest.raises(gb.InputError, match=r"absent.csv: cannot be read"):
        gb.load_model(tmp_path / "absent.csv")
    (tmp_path / "m.xlsx").write_text(CLEAN)
    with pytest.raises(gb.InputError, match="not a readable workbook"):
        gb.load_model(tmp_path / "m.xlsx")
    monkeypatch.setattr(sources, "MAX_MODEL_FILE_BYTES", 10)
    with pytest.raises(gb.InputError, match="the limit is"):
        gb.load_model(tmp_path / "m.xlsx")


def test_other_tables_share_the_reader(tmp_path):
    (tmp_path / "p.csv").write_text("Policy\nState;Action;Probability\na;go;12,5%\n")
    table = read_table(tmp_path / "p.csv", ("state", "action"), ("probability",))
    assert (table.columns["action"], table.numbers("probability").tolist()) == (["go"], [0.125])
    assert table.place(0).endswith("p.csv, line 3")


def test_a_csv_file_imports_nothing_heavy():
    script = "import sys, gainbench; gainbench.load_model(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, DATA / "ties.csv"], text=True).split()
    assert not {"pandas", "scipy", "numba", "pydantic", "pyarrow"} & set(modules)

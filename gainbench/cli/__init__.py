"""The `gainbench` command. Its imports are lazy, to keep start-up short."""

import gc
import sys
from io import TextIOWrapper
from typing import Annotated
lazy from importlib import metadata

import typer

from gainbench.cli import check, compare, discount, init, listing, new, run, solve
from gainbench.errors import InputError

app = typer.Typer(
    help="The benchmark and literature map of average-reward reinforcement learning.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("list")(listing.command)
app.command("run")(run.command)
app.command("solve")(solve.command)
app.command("discount")(discount.command)
app.command("init")(init.command)
app.add_typer(new.app, name="new")
app.command("check")(check.command)
app.command("compare", cls=compare.ManyEnvs)(compare.command)


@app.callback(invoke_without_command=True)
def options(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    if version:
        print(metadata.version("gainbench"))


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # Labels may hold letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    gc.set_threshold(50_000)  # By default, collecting takes a tenth of the time to compile.
    try:
        app()
    except (InputError, OSError) as error:
        print(f"gainbench: {error}", file=sys.stderr)
        sys.exit(2)

"""A job's log, and what reaches the console."""

import faulthandler
import logging
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from time import process_time

from gainbench.errors import InputError

Work = Iterator[tuple[str, Callable[[], None]]]  # a title for messages, and a step that may fail alone

_FAILED = "Failed: "
_CRASHED = "Fatal Python error: "  # as faulthandler writes it
_ROUTINE = ("Select jobs to execute", "Touching output file", "RuleException:\nInputError")  # The job has said why.
_CHATTER = {"job_started", "job_info", "job_finished", "resources_info"}


def perform(work: Work, log: Path) -> bool:
    """Whether every step succeeded. One that fails is named, and does not stop the others."""
    log.parent.mkdir(parents=True, exist_ok=True)
    causes, began = set(), process_time()
    with log.open("w", buffering=1, encoding="utf-8") as notes:
        faulthandler.enable(notes)
        for title, step in work:
            started = process_time()
            try:
                step()
            except Exception as error:
                cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
                headline = f"{title}: {cause.splitlines()[0]}"
                if cause not in causes:
                    print(f"gainbench: {headline} (log: {log})", file=sys.stderr)
                causes.add(cause)
                print(f"{_FAILED}{headline}\n{traceback.format_exc()}", file=notes)
            else:
                print(f"{title}: {process_time() - started:.2f} s", file=notes)
        print(f"whole job: {process_time() - began:.2f} s", file=notes)
        faulthandler.disable()
    return not causes


def note_death(log: Path, headline: str) -> None:
    """For a process that had no last word, as when memory runs out or a method calls `sys.exit`."""
    if log.is_file() and failures_in(log):
        return
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("a", encoding="utf-8") as notes:
        print(f"{_FAILED}{headline}", file=notes)


def failures_in(log: Path) -> list[str]:
    """The job's first failure, if it had one."""
    lines = log.read_text(encoding="utf-8", errors="replace").splitlines()
    failed = [line.removeprefix(_FAILED) for line in lines if line.startswith((_FAILED, _CRASHED))]
    return [f"{line} (log: {log})" for line in failed[:1]]


def is_news(record: logging.LogRecord) -> bool:
    """A filter for Snakemake's logger that leaves a line a job. Its own --quiet would also hide the count of jobs."""
    event = getattr(record, "event", None)
    return getattr(event, "value", event) not in _CHATTER and not str(record.msg).startswith(_ROUTINE)

"""Processes that take one job after another, so that imports, tasks and Numba's start-up are paid for once."""

import atexit
import os
import signal
import subprocess
import sys
from multiprocessing import Pipe
from queue import Empty, SimpleQueue

from gainbench.errors import InputError
from gainbench.pipeline.jobs import Job
from gainbench.pipeline.layout import Layout
from gainbench.pipeline.logs import note_death

# -P keeps the workspace off the import path: jobs find code only where the digests look for it.
STEP = [sys.executable, "-P", "-m", "gainbench.pipeline"]
INTERRUPTED = 130  # the exit status after Ctrl-C
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_JOBS_EACH = 40  # Numba never frees what it has compiled.


class Worker:
    """The process answers each job that succeeds. It ends with one that fails, or when its pipe is closed."""

    def __init__(self, preset: str) -> None:
        self.jobs = 0
        self.pipe, theirs = Pipe()
        environment = os.environ | dict.fromkeys(_ONE_THREAD, "1")
        with theirs:
            command = [*STEP, "work", preset, f"--pipe={theirs.fileno()}"]
            self.process = subprocess.Popen(command, pass_fds=[theirs.fileno()], env=environment)

    def succeeds(self, job: Job) -> bool:
        self.jobs += 1
        try:
            self.pipe.send(job)
            return bool(self.pipe.recv())
        except EOFError, ConnectionError:
            return False

    def close(self) -> int:
        self.pipe.close()
        return self.process.wait()


class Workers:
    """As many as Snakemake runs jobs at once, each in a thread of its own."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        atexit.register(self.close)

    def perform(self, job: Job) -> None:
        """A workspace's code gets a process to itself, since a stray write there could spoil other results."""
        shared, log = job.is_bundled(self.layout.catalog), self.layout.log(job.name)
        worker = (shared and self._take()) or Worker(self.layout.name)
        if not worker.succeeds(job):
            if (status := worker.close()) not in (INTERRUPTED, -signal.SIGINT):
                cause = signal.strsignal(-status) if status < 0 else f"its process exited early, with status {status}"
                note_death(log, f"{job.name}: {cause}")
            raise InputError(f"{job.name} failed.")
        if shared and worker.jobs < _JOBS_EACH:
            self._idle.put(worker)
        else:
            worker.close()

    def close(self) -> None:
        while worker := self._take():
            worker.close()

    def _take(self) -> Worker | None:
        try:
            return self._idle.get_nowait()
        except Empty:
            return None

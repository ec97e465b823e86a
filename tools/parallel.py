"""Long work on all cores, with a progress bar."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), help="Processes; one a core by default."
)


def progress_bar() -> Progress:
    """A bar on stderr that goes when it is done, and is not drawn unless that is a terminal."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def map_on_cores(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], jobs: int | None
) -> Iterator[_Result]:
    """The results in order, from `jobs` processes or one a core. One job is done in this one."""
    jobs = min(jobs or os.cpu_count() or 1, len(tasks))
    if jobs <= 1:
        yield from map(work, tasks)
        return
    # Forking would copy the progress bar's thread in mid-flight. Ctrl-C is the parent's to handle.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)


def map_with_progress(
    work: Callable[[range], _Result], count: int, per_task: int, jobs: int | None
) -> Iterator[_Result]:
    """As `map_on_cores`, for tasks that each take some of the numbers below `count`."""
    tasks = [range(count)[first : first + per_task] for first in range(0, count, per_task)]
    with progress_bar() as bar:
        progress = bar.add_task("games", total=count)
        for task, result in zip(tasks, map_on_cores(work, tasks, jobs), strict=True):
            bar.advance(progress, len(task))
            yield result

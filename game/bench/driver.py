"""What all benchmarks share: jobs on every core, and figures with their 95% intervals."""

import math
import multiprocessing
import os
import signal
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import TypeVar

from tqdm import tqdm

from game.intervals import wilson
from game.report import Report

CORES = os.cpu_count() or 1

T = TypeVar("T")
Job = Sequence[object]  # the arguments of one call
Figures = Mapping[str, float]  # of one ghost, one round or one recording


def spread(work: Callable[..., T], jobs: Iterable[Job]) -> list[T]:
    """`work(*job)` for each job, in order. A job carries its seed, so results repeat."""
    jobs = list(jobs)
    if min(CORES, len(jobs)) <= 1:
        return [work(*job) for job in jobs]
    # Only this process answers Ctrl-C, and leaving the pool ends the others.
    with multiprocessing.Pool(CORES, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        done = pool.imap(partial(_call, work), jobs)
        return list(tqdm(done, total=len(jobs), leave=False, disable=None))


def sample(work: Callable[..., T], jobs: Iterable[Job]) -> dict[str, list[T]]:
    """The same, gathered by each job's first argument, which is a name."""
    jobs = list(jobs)
    found = defaultdict(list)
    for job, result in zip(jobs, spread(work, jobs), strict=True):
        found[str(job[0])].append(result)
    return dict(found)


def _call(work: Callable[..., T], job: Job) -> T:
    return work(*job)


def averaged(samples: Sequence[Figures]) -> dict[str, float]:
    return {key: fmean(figures[key] for figures in samples) for key in samples[0]}


def mean_of(samples: Sequence[float]) -> str:
    doubt = 1.96 * stdev(samples) / math.sqrt(len(samples)) if len(samples) > 1 else math.nan
    return f"{fmean(samples):.2f} ± {doubt:.2f}"


def share_of(count: int, total: int) -> str:
    """Return a share in words with Wilson's interval, which stays sensible at 0 and 100%."""
    low, high = wilson(count, total)
    return f"{count / total:.0%} of {total:,} ({low:.0%} to {high:.0%})"


def table(title: str, columns: Mapping[str, Figures], labels: Mapping[str, str]) -> Report:
    """A line for each labelled figure."""
    width = max(map(len, (title, *labels.values())))
    widths = {name: max(len(name), 6) + 2 for name in columns}
    lines = [f"{title:{width}}" + "".join(f"{name:>{widths[name]}}" for name in columns)]
    for key, label in labels.items():
        cells = (f"{of[key]:{widths[name]}.2f}" for name, of in columns.items())
        lines.append(f"{label:{width}}" + "".join(cells))
    return Report(columns, lines)


def means(
    title: str, samples: Mapping[str, Sequence[Figures]], labels: Mapping[str, str], last: str
) -> Report:
    """Print each figure's mean over all players, with its interval. The data has each player's."""
    everyone = [figures for each in samples.values() for figures in each]
    columns = {name: averaged(each) for name, each in {**samples, last: everyone}.items()}
    width = max(map(len, (title, *labels.values()))) + 2
    lines = [f"{title:{width}}{last} of {len(everyone)}"]
    for key, label in labels.items():
        lines.append(f"{label:{width}}{mean_of([figures[key] for figures in everyone])}")
    return Report(columns, lines)


def joined(reports: Mapping[str, Report]) -> Report:
    lines = [line for report in reports.values() for line in ("", *report.lines)]
    return Report({name: report.data for name, report in reports.items()}, lines[1:])


def seconds_of(work: Callable[..., object], *args: object) -> float:
    start = time.perf_counter()
    work(*args)
    return time.perf_counter() - start

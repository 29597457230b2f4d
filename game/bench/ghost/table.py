"""Figures by row and column, as a report."""

from collections.abc import Mapping
from statistics import fmean

from game.bench.report import Report

Figures = dict[str, dict[str, float]]


def with_mean(rows: Figures) -> Figures:
    columns = next(iter(rows.values()))
    return rows | {"mean": {key: fmean(row[key] for row in rows.values()) for key in columns}}


def table(title: str, rows: Figures, labels: Mapping[str, str]) -> Report:
    """A line for each labelled figure, with a column for each of `rows`."""
    width = max(map(len, (title, *labels.values())))
    lines = [f"{title:{width}}" + "".join(f"{name:>10}" for name in rows)]
    for key, label in labels.items():
        lines.append(f"{label:{width}}" + "".join(f"{row[key]:10.2f}" for row in rows.values()))
    return Report(rows, lines)

"""What `measure` found, as text and as JSON."""

import textwrap
from decimal import Decimal

from ...solver.measure import Count, Measurement, Summary
from ..story.summaries import title
from .records import VERSION, JsonRecord, puzzle_record

_ROW = "{:<5} {:>7} {:>5} {:>6} {:>9} {:>6} {:>7} {:>6} {:>7} {:>6} {:>6}"
_VERDICTS = {"unique": "exactly one", "none": "none", "many": "more than one", "unknown": "not settled"}

TABLE_HEADING = "\n".join(
    (
        _ROW.format("", "", "", "", "Arrows", "Arrows", "With", "Loop", "Loop", "One", "").rstrip(),
        _ROW.format("Board", "Density", "Clues", "Shaded", "allow", "pin", "loop", "pins", "cuts", "answer", "Capped"),
    )
)


def summary_row(summary: Summary) -> str:
    rows, cols, density, _ = summary.setting
    return _ROW.format(
        f"{rows}x{cols}",
        f"{density:g}",
        f"{summary.clues:.1f}",
        f"{summary.shaded:.1f}",
        _figure(summary.by_arrows, 9),
        summary.arrows_pin,
        _figure(summary.with_loop, 7, decimals=1),
        summary.loop_pins,
        _figure(summary.cut, 6) + ("x" if summary.cut else ""),
        summary.unique,
        summary.capped,
    )


def table_key(count: int) -> str:
    return textwrap.fill(
        f'Candidates in each row: {count}. "Arrows allow" and "With loop" are mean numbers of shadings, and leave out '
        'the candidates whose count was capped. "Pin" counts the candidates left with one shading.',
        80,
    )


def summary_record(summary: Summary, seed: int, cap: int) -> JsonRecord:
    return {
        "version": VERSION,
        **summary.setting._asdict(),
        "seed": seed,
        "cap": cap,
        "candidates": summary.candidates,
        "capped": summary.capped,
        "mean_clues": summary.clues,
        "mean_shaded": summary.shaded,
        "mean_by_arrows": summary.by_arrows,
        "mean_with_loop": summary.with_loop,
        "cut": summary.cut,
        "arrows_pin": summary.arrows_pin,
        "loop_pins": summary.loop_pins,
        "unique": summary.unique,
    }


def measurement_text(found: Measurement) -> str:
    facts = {
        "Clues": str(len(found.puzzle.clues)),
        "Shaded cells": found.shaded is not None and str(found.shaded),
        "Shadings the arrows allow": _count(found.by_arrows),
        "Shadings left with the loop": _count(found.with_loop),
        "The loop cuts them": not found.capped
        and found.with_loop.value > 0
        and f"{_figure(Decimal(found.by_arrows.value) / found.with_loop.value, 20)}x",
        "Solutions": _VERDICTS[found.verdict.status],
    }
    return "\n".join([title(found.puzzle), *(f"  {name:<29}{value}" for name, value in facts.items() if value)])


def measurement_record(found: Measurement) -> JsonRecord:
    """A count that hit its cap is null."""
    return puzzle_record(found.puzzle, found.verdict) | {
        "clues": len(found.puzzle.clues),
        "shaded": found.shaded,
        "by_arrows": found.by_arrows.value if found.by_arrows.exact else None,
        "with_loop": found.with_loop.value if found.with_loop.exact else None,
        "capped": found.capped,
    }


def _count(count: Count) -> str:
    return f"{count.value:,}" if count.exact else f"at least {count.value:,} (capped)"


def _figure(value: float | Decimal | None, room: int, decimals: int = 0) -> str:
    if value is None:
        return "-"
    plain = f"{value:,.{decimals}f}"
    return plain if len(plain) <= room else f"{value:.1e}".replace("e+0", "e").replace("e+", "e")

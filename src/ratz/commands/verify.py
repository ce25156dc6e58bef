"""`ratz verify`: recompute a record's dice."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ratz.core.errors import RecordError
from ratz.core.text import read_text

if TYPE_CHECKING:
    from ratz.core.verification import Verification

NOT_VERIFIED = 1
_HEADLINES = {"verified": "Verified", "failed": "FAILED"}


@click.command()
@click.argument("record", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the report, with every throw, as JSON.")
@click.pass_context
def command(ctx: click.Context, record: Path, as_json: bool) -> None:
    """Check a game's dice, and count their faces.

    Recomputes every throw and stalk from the secret in RECORD. The status is 0 only if all of them
    match, and 1 if one doesn't or the record has no secret.
    """
    result = _check(record)
    click.echo(json.dumps(result.to_data(), indent=2) if as_json else _describe(result))
    if result.verdict != "verified":
        ctx.exit(NOT_VERIFIED)


def _check(path: Path) -> Verification:
    import dataclasses

    from ratz import games
    from ratz.core.record.reading import MAX_RECORD_BYTES
    from ratz.core.verification import verify

    record = games.parse_record(read_text(path, MAX_RECORD_BYTES, RecordError))
    return verify(record, games.from_record(dataclasses.replace(record, moves=())).at(0))


def _describe(result: Verification) -> str:
    lines = [f"{_HEADLINES.get(result.verdict, 'Not checked')}. {result.detail}"]
    if proof := result.fairness:
        lines += ["", "Compare these with what your device saw and sent before the first throw:"]
        lines.append(f"  commitment    {proof.commitment}")
        lines += [f"  contribution  {part}" for part in proof.contributions or ["(none)"]]
    if result.faces:
        seats = "".join(f"  {f'seat {seat}':>6}" for seat in range(len(result.faces_by_seat)))
        lines += ["", f"face  thrown  expected{seats}"]
        for index, face in enumerate(result.faces):
            by_seat = "".join(f"  {counts[index].count:6}" for counts in result.faces_by_seat)
            lines.append(f"{face.face:4}  {face.count:6}  {face.expected:8.1f}{by_seat}")
    if result.p_value is not None:
        lines += [
            "",
            f"Fair dice stray at least this far from the expected counts in {result.p_value:.1%} of games.",
        ]
    return "\n".join(lines)

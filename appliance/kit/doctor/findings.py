"""What a check finds, and how that is shown."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rich.console import Console
from rich.table import Table
from rich.text import Text

Verdict = Literal["ok", "warning", "fault", "skipped"]
_STYLES: dict[Verdict, str] = {"ok": "green", "warning": "yellow", "fault": "bold red", "skipped": "dim"}


class Finding(NamedTuple):
    part: str
    verdict: Verdict
    """A fault spoils play. With a warning, play goes on."""
    words: str
    fix: str = ""


def print_findings(findings: Iterable[Finding], console: Console) -> list[Finding]:
    """Print each as soon as it is known, since a sound card or a broker can take seconds. Returns them all."""
    printed = []
    for finding in findings:
        row = Table.grid()
        row.add_column(width=9)
        row.add_column(width=10)
        row.add_column(overflow="fold")
        words = Text(finding.words)
        if finding.fix:
            words.append(f"\nFix: {finding.fix}", style="bold")
        row.add_row(Text(finding.verdict, style=_STYLES[finding.verdict]), finding.part, words)
        console.print(row)
        printed.append(finding)
    return printed

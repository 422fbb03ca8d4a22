"""The colours of a text board."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rich.style import Style

from .scene import Role


class Tints(NamedTuple):
    """Grounds, each of which shows over those before it."""

    cell: Style
    outside: Style
    inside: Style
    first: Style
    second: Style
    region: Style
    trail: Style
    crossing: Style


def _tints(*colours: str) -> Tints:
    return Tints(*(Style(bgcolor=colour) for colour in colours))


@dataclass(frozen=True)
class Palette:
    """Sentences use the same styles as the marks that they speak of."""

    faint: Style
    clue: Style
    pearl: Style
    cited: Style
    failure: Style
    known: Style
    supposed: Style
    evidence: Style
    new: Style
    nested: Style = Style(color="#d6287f")  # noqa: RUF009
    line: Style = Style()  # noqa: RUF009
    """Over `known`, for a line."""
    finished_pearl: Style = Style(color="#777777")  # noqa: RUF009
    cursor: Style = Style(color="#000000", bgcolor="#5fdcd0", bold=True)  # noqa: RUF009
    lit: Style = Style(color="#00491e", bgcolor="#bfeccb", bold=True)  # noqa: RUF009
    letter: Style = Style(color="#000000", bgcolor="#ffe14d", bold=True)  # noqa: RUF009
    trail: Style = Style(color="#1a9a50")  # noqa: RUF009
    tints: Tints | None = None
    """None where the terminal's own ground is unknown."""
    light_ink: bool = False
    """Then a filled pearl looks white and a hollow one black, so the two change signs."""

    @property
    def following(self) -> Style:
        return Style(color=self.new.color)

    def of(self, role: Role) -> Style:
        return (self.known, self.supposed, self.evidence, self.new)[role - 1]


ANY_TERMINAL = Palette(
    faint=Style(dim=True),
    clue=Style(bold=True),
    # Black on white whatever the terminal's colours: in light ink, a filled pearl would look like a white one.
    pearl=Style(color="#000000", bgcolor="#ffffff"),
    cited=Style(color="#2f8fe8", bold=True),
    failure=Style(color="#ffffff", bgcolor="#c81e1e", bold=True),
    known=Style(),
    supposed=Style(color="#b05fe0"),
    evidence=Style(color="#2f8fe8"),
    new=Style(color="#e8700a", bold=True),
)
ON_PAPER = Palette(
    faint=Style(color="#8a8a8a"),
    clue=Style(color="#000000", bold=True),
    pearl=Style(color="#000000"),
    cited=Style(color="#0050b4", bgcolor="#cfe4ff", bold=True),
    failure=Style(color="#ffffff", bgcolor="#c81e1e", bold=True),
    known=Style(color="#1c1c1c"),
    supposed=Style(color="#8718c4"),
    evidence=Style(color="#0050b4"),
    new=Style(color="#cc4400", bold=True),
    line=Style(color="#000000", bold=True),
    trail=Style(color="#0c7a3a"),
    tints=_tints("#f0f0f0", "#d9e0ea", "#ffeeb0", "#c9ecef", "#f9d9e4", "#d5f2d9", "#c4eed0", "#7fd89c"),
)
AT_NIGHT = replace(
    ON_PAPER,
    faint=Style(color="#7d8590"),
    clue=Style(color="#ffffff", bold=True),
    pearl=Style(color="#ffffff"),
    light_ink=True,
    trail=Style(color="#6fe09a"),
    tints=_tints("#232830", "#2a3648", "#4d4218", "#17454b", "#52283a", "#1c3d28", "#1a472b", "#247a42"),
    cited=Style(color="#79b8ff", bgcolor="#173a66", bold=True),
    known=Style(color="#d8dce2"),
    line=Style(color="#ffffff", bold=True),
    nested=Style(color="#ff7fb8"),
    supposed=Style(color="#d29bff"),
    evidence=Style(color="#79b8ff"),
    new=Style(color="#ffa057", bold=True),
)

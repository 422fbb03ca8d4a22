"""The colours of a text board."""

from dataclasses import dataclass, replace

from rich.style import Style

from .scene import Role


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
    finished_pearl: Style = Style(color="#777777")  # noqa: RUF009
    cursor: Style = Style(color="#000000", bgcolor="#ffd75f", bold=True)  # noqa: RUF009
    lit: Style = Style(color="#00491e", bgcolor="#bfeccb", bold=True)  # noqa: RUF009
    wide_pearls: bool = False
    """Whether a pearl's background takes in the column on either side, to stand out from a dark board."""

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
)
AT_NIGHT = replace(
    ON_PAPER,
    faint=Style(color="#7d8590"),
    clue=Style(color="#ffffff", bold=True),
    # A pearl keeps a scrap of paper under it: in light ink, a filled pearl would look like a white one.
    pearl=Style(color="#000000", bgcolor="#f4f4f4"),
    wide_pearls=True,
    cited=Style(color="#79b8ff", bgcolor="#173a66", bold=True),
    known=Style(color="#d8dce2"),
    supposed=Style(color="#d29bff"),
    evidence=Style(color="#79b8ff"),
    new=Style(color="#ffa057", bold=True),
)

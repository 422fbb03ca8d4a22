"""What a front end draws. It is all JSON: strings, numbers, lists and dictionaries."""

from typing import Literal, Required, TypedDict

from ..draw.scene_data import SceneData
from ..story.pages import Page

Shape = Literal["menu", "form", "board"]
Rank = Literal["main", "side", "more", "quiet"]
"""Where a command belongs: always at hand, beside the words, behind "More", or only in a list of them all."""


class Offer(TypedDict):
    """A command. One with no label is a gesture, which takes arguments."""

    id: str
    label: str
    rank: Rank
    at_cursor: bool
    """Whether it asks about the place under the cursor."""


class Row(TypedDict, total=False):
    label: Required[str]
    kind: Literal["heading", "open", "closed", "inner", "suggested", "saved"]
    """A heading cannot be chosen. An open row is followed by its inner ones, of which one may be suggested.

    A saved one can be discarded while it is selected.
    """
    command: str
    """The id of a command that does the same as choosing it."""
    before: list[str]
    after: list[str]
    """Its cells in the columns on either side of the label."""
    detail: str
    """A second line."""
    about: str
    scene: SceneData
    """With `about`, for a front end that has room to show every row as a card."""
    share: float
    trend: list[float]
    """Like the share, from 0 to 1."""


class Field(TypedDict, total=False):
    label: Required[str]
    value: Required[str]
    options: list[str]
    """Without any, the value is typed."""


class Words(TypedDict):
    heading: str
    pieces: list[list[str]]
    """Each is a `TextRole` and its text."""


class Picture(TypedDict):
    caption: str
    scene: SceneData


class Timeline(TypedDict):
    """Places on it run from 0 to 1."""

    now: float
    moments: dict[str, list[float]]


class View(TypedDict, total=False):
    """The app fills in the first six, and each screen the parts that it has."""

    screen: str
    number: int
    """It tells this screen from others of its kind."""
    shape: Shape
    is_dialog: bool
    commands: list[Offer]
    about: str
    """What the screen's own terms mean, for its help. It may be empty."""
    title: list[str]
    words: Words
    pictures: list[Picture]
    tabs: list[str]
    tab: int
    caption: str
    """It stands over the rows."""
    rows: list[Row]
    selected: int
    fields: list[Field]
    note: str
    problem: str
    progress: float
    cursor: int
    lit: list[int]
    """The lines of the path under the cursor."""
    input: Literal["marks", "notes", "clues"]
    """What touching the board makes."""
    palette: list[list[str]]
    """For clues: each character that `type` takes, and its label."""
    teaches_input: bool
    """Whether the front end should say how."""
    teaches: Literal["draw", "cross", "shade"]
    """One gesture that it should explain."""
    is_resting: bool
    """Whether the words answer nothing, so that a player who wants only the board can do without them."""
    key: dict[str, str]
    """What the roles of a scene mean here, by their names."""
    timeline: Timeline


class Effect(TypedDict, total=False):
    """Something for the front end to do, once."""

    kind: Required[Literal["notice", "warning", "copy", "download"]]
    text: Required[str]
    """For a download, the file's name."""
    base64: str


def words_of(shown: Page) -> Words:
    return {"heading": shown.heading, "pieces": [list(piece) for piece in shown.pieces]}

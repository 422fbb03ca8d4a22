"""The parts of a view as styled text. `Reink` swaps these inks in the dark theme."""

from collections.abc import Iterable, Sequence

from rich.style import Style
from rich.text import Text

from ..app.views import Row, View
from ..draw.glyphs import Glyphs
from ..draw.palettes import ON_PAPER
from ..draw.scene import Role, Scene
from ..draw.timeline import TIMELINE_KEY, column_of, timeline
from ..keys import key_shown
from ..story.letters import letters_in

_STYLES = {
    "plain": Style(),
    "strong": Style(bold=True),
    "aside": Style(color="#666666"),
    "evidence": ON_PAPER.evidence,
    "supposed": ON_PAPER.supposed,
    "new": ON_PAPER.new,
    "follow-up": Style(color=ON_PAPER.new.color),
    "failure": Style(color="#c81e1e", bold=True),
}
_LEADS = {"open": "- ", "closed": "+ ", "inner": "  ", "suggested": " >"}
_LEVELS, _TIMELINE_WIDTH, _LEAST_LABEL = "▁▂▃▄▅▆▇█", 30, 12


def painted(view: View, scenes: Sequence[Scene], guide: str = "") -> Text:
    said = view.get("words", {"heading": "", "pieces": []})
    words = Text.assemble(*((text, _STYLES[role]) for role, text in said["pieces"]))
    for start, end in letters_in(words.plain, scenes):
        words.stylize(ON_PAPER.letter, start, end)
    words.append(guide and f"\n\n{guide}", _STYLES["aside"])
    return Text.assemble((said["heading"], _STYLES["strong"]), "\n", words) if said["heading"] else words


def link(key: str, label: str, action: str, key_width: int = 0) -> Text:
    """A key and what it does, which can also be clicked."""
    text = Text.assemble((key.rjust(key_width), "bold"), f" {label}")
    text.stylize(Style(meta={"@click": f"app.{action}"}))
    return text


def links(view: View, rank: str, key_width: int = 0) -> list[Text]:
    """With a `key_width`, for a column."""
    offers = [offer for offer in view.get("commands", ()) if offer["rank"] == rank]
    key_width = key_width and max([key_width, *(len(key_shown(offer["id"])) for offer in offers)])
    return [link(key_shown(offer["id"]), offer["label"], f"do('{offer['id']}')", key_width) for offer in offers]


def footer(view: View, room: int, hides_side: bool = False) -> Text:
    """The last commands give way, as help lists them all."""
    commands, help_ = links(view, "main"), link("?", "Help", "help")
    if hides_side:
        commands.insert(0, link("V", "Panel", "side"))
    ways = [[*commands[:count], help_] for count in range(len(commands), 0, -1)]
    lines = map(Text("  ").join, ([*commands, help_, link("q", "Quit", "quit")], *ways))
    return next((line for line in lines if len(line) <= room), help_)


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"


def bar(share: float, width: int) -> str:
    return ("█" * round(share * width)).ljust(width, "░")


def row_lines(rows: Sequence[Row], room: int) -> list[str]:
    """In columns. A label is cut so that the cells after it have `room`."""
    befores = _padded([[key_shown(row["command"])] if "command" in row else row.get("before", []) for row in rows])
    labels = [_LEADS.get(row.get("kind", ""), "") + row["label"] for row in rows]
    afters = [[f"{cell} " for cell in (*_gauges(row), *row.get("after", ()))] for row in rows]
    # The cells of inner rows are of another kind than those of their parents.
    inner = [row.get("kind") in ("inner", "suggested") for row in rows]
    ends = [
        _padded([after * (is_inner == kind) for after, is_inner in zip(afters, inner, strict=True)]) for kind in (0, 1)
    ]
    longest = max((len(label) for label, after in zip(labels, afters, strict=True) if after), default=0)
    indent, end = (max(map(len, cells), default=0) for cells in (befores, ends[0] + ends[1]))
    width, lines = min(longest, max(room - indent - end, _LEAST_LABEL)), list[str]()
    for index, (row, before, label) in enumerate(zip(rows, befores, labels, strict=True)):
        before = " " * indent if "after" in row and not before else before
        line = f"{cut(label, width):<{width}}  {ends[inner[index]][index].rstrip()}" if afters[index] else label
        lines.append(before + line + (f"\n{' ' * len(before)}{detail}" if (detail := row.get("detail")) else ""))
    return lines


def _padded(table: Sequence[Sequence[str]]) -> list[str]:
    columns = range(max(map(len, table), default=0))
    widths = [max(len(cells[column]) for cells in table if column < len(cells)) for column in columns]
    return [
        "".join(
            f"{cell:{'>' if cell[:1].isdigit() else '<'}{width}} " for cell, width in zip(cells, widths, strict=False)
        )
        for cells in table
    ]


def _gauges(row: Row) -> list[str]:
    trend = "".join(_LEVELS[round(share * (len(_LEVELS) - 1))] for share in row.get("trend", ()))
    return [bar(row["share"], 10), f"{row['share']:.0%}", trend] if "share" in row else []


def under_the_words(view: View, glyphs: Glyphs) -> Iterable[Text]:
    if line := view.get("timeline"):
        yield Text(f"{timeline(line['moments'], _TIMELINE_WIDTH)}\n{' ' * column_of(line['now'], _TIMELINE_WIDTH)}^")
        if any(line["moments"].values()):
            yield Text(TIMELINE_KEY.replace("hint  ", "hint\n"), _STYLES["aside"])
    meanings = [(Role[name.upper()], meaning) for name, meaning in view.get("key", {}).items()]
    samples = [Text(f"{glyphs.line(role - 1, 3)} {meaning:<7}", ON_PAPER.of(role)) for role, meaning in meanings]
    yield from (Text(" ").join(samples[index : index + 2]) for index in range(0, len(samples), 2))

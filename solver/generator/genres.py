"""The genres that can be generated."""

from typing import NamedTuple

from .draft import Draft
from .fills import Fill, MasyuFill, SlitherlinkFill, YajilinFill
from .masyu import MasyuDraft
from .slitherlink import SlitherlinkDraft
from .yajilin import YajilinDraft


class Makers(NamedTuple):
    draft: type[Draft]
    fill: type[Fill]
    """For a given layout."""


MAKERS = {
    "slitherlink": Makers(SlitherlinkDraft, SlitherlinkFill),
    "masyu": Makers(MasyuDraft, MasyuFill),
    "yajilin": Makers(YajilinDraft, YajilinFill),
}

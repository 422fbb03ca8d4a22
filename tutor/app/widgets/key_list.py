"""Keys and what they do, each of which can also be clicked."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from ...play.words import KeyOffer


def key_list(offers: Sequence[KeyOffer]) -> Text:
    width = max((len(offer.key) for offer in offers), default=0)
    return Text("\n").join(_link(offer, max(width, 3)) for offer in offers)


def _link(offer: KeyOffer, width: int) -> Text:
    link = Text.assemble((f"{offer.key:>{width}}", "bold"), f" {offer.label}")
    link.stylize(Style(meta={"@click": f"screen.{offer.action}"}))
    return link

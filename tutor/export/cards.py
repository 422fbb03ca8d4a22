"""A section's blocks as cards: each picture with the words that belong to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .document import DocumentBlock, Illustration, Legend, Links, Para


@dataclass
class Card:
    words: list[Para | Legend] = field(default_factory=list[Para | Legend])
    picture: Illustration | None = None
    asides: list[Para] = field(default_factory=list[Para])
    """Those that come straight after the picture."""
    links: list[Para | Illustration] = field(default_factory=list[Para | Illustration])


def cards(blocks: Iterable[DocumentBlock]) -> list[Card]:
    """Words belong to the next picture. Only the last card may have none."""
    found: list[Card] = []
    for block in blocks:
        is_aside = isinstance(block, Para) and block.tone == "aside"
        if not found or (found[-1].picture and not (is_aside or isinstance(block, Links))):
            found.append(Card())
        card = found[-1]
        if isinstance(block, Links):
            card.links += block.blocks
        elif isinstance(block, Illustration):
            card.picture = block
        elif card.picture and isinstance(block, Para):
            card.asides.append(block)
        else:
            card.words.append(block)
    return found

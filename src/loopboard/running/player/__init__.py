"""Plays a recorded run in any page. Python works out every sentence and mark; static/ only shows them."""

from loopboard.running.player.colouring import coloured
from loopboard.running.player.embedding import KEEP, MIME, assets, data, embed, page, save, script, style

__all__ = ["KEEP", "MIME", "assets", "coloured", "data", "embed", "page", "save", "script", "style"]

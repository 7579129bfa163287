"""Pixels: colours, text, pictures and shapes. Nothing in here knows about a game in play."""

from typing import Final

RENDERER_FLAG: Final = "--render-pictures"  # how a frozen game starts itself as the renderer

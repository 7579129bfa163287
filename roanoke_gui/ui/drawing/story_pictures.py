"""The names of a campaign's pictures, with a stand-in for any that its pack lacks."""

from roanoke_gui.ui.drawing import art


def picture_or(name: str, stand_in: str) -> str:
    return name if art.exists(name) else stand_in


def portrait(character_id: str) -> str:
    return picture_or(f"characters/{character_id}", "villagers/unknown")


def chapter_picture(chapter_id: str, after: bool = False) -> str:
    before = picture_or(f"chapters/{chapter_id}", "scenarios/default")
    return picture_or(f"{before}-after", before) if after else before

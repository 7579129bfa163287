"""Write the small copy of each scene that is shown while the scene itself is being rendered.

Run `python -m tools.make_previews` after changing a picture in assets/scenes/.
"""

import pygame

from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.ui.drawing import art, sources

SIZE = (960, 540)


def main():
    for name in sources.asset_names("scenes"):
        scene = name.removeprefix("scenes/")
        pygame.image.save(art.scene(scene, SIZE), ASSETS / "previews" / f"{scene}.jpg")


if __name__ == "__main__":
    main()

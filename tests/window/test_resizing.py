"""Windows of every size, shape and density."""

import pygame
import pytest

from roanoke_gui.app.resizing import SETTLING_SECONDS, Resizing
from tests.window.driver import Driver


def surface(width, height):
    return pygame.Surface((width, height), 0, 32)


def test_the_old_picture_is_scaled_until_the_size_settles():
    resizing, window = Resizing((160, 90)), surface(320, 180)
    stand_in = resizing.surface_to_draw_on(surface(200, 100), now=0, in_use=False)
    assert resizing.surface_to_draw_on(window, now=5, in_use=False) is stand_in
    stand_in.fill("red")
    assert resizing.show_on(window)
    assert window.get_at((315, 175)) == pygame.Color("red")
    assert resizing.surface_to_draw_on(window, 5 + SETTLING_SECONDS, in_use=False) is window
    assert not resizing.show_on(window)


def test_a_click_meets_the_window_at_its_real_size():
    window = surface(320, 180)
    assert Resizing((160, 90)).surface_to_draw_on(window, now=0, in_use=True) is window


@pytest.mark.parametrize("size", [(1024, 768), (1344, 576), (1024, 1400)], ids=str)
def test_the_table_stands_on_wood_in_a_window_of_another_shape(size):
    corner = Driver.at(size).app.ui.canvas.surface.subsurface(0, 0, 60, 60)
    assert len(set(pygame.image.tobytes(corner, "RGB"))) > 12


def test_a_dense_screen_is_drawn_pixel_for_pixel_and_pointed_at_in_steps_of_the_mouse():
    driver = Driver.at((1024, 576), turn=4)
    x, y = driver.pixel("space:gain")
    driver.ui.use_surface(surface(2048, 1152))
    driver.app.events.density = 2
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.send(pygame.Event(kind, pos=(x, y), button=1))
    assert driver.view.pawns == 2
    assert driver.ui.canvas.scale == 1.6

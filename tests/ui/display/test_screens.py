"""Which screen the display is on."""

import subprocess

import pytest

from tests.ui.desktop import openbox
from tests.ui.display import scenarios
from tests.xserver import xvfb


@pytest.mark.exhaustive
def test_it_takes_the_other_screen_or_the_one_picked_and_yields_to_the_main_window(tmp_path):
    env = scenarios.offscreen(tmp_path, "laptop", "tv", "beamer")
    scenarios.run(scenarios.picking, tmp_path, env)


@pytest.mark.exhaustive
def test_it_is_drawn_at_its_own_screens_pixel_ratio(tmp_path):
    env = scenarios.offscreen(tmp_path, "laptop", "tv", sharp="tv")
    scenarios.run(scenarios.mixed_ratios, tmp_path, env)


@pytest.mark.system
@pytest.mark.parametrize(
    "story", [scenarios.unplugging, scenarios.leaving_full_screen, scenarios.sharing_a_screen]
)
def test_under_a_window_manager_it_loses_and_covers_nothing(tmp_path, story):
    with xvfb(2560, 720) as env:
        laptop = ["xrandr", "--setmonitor", "*laptop", "1280/340x720/190+0+0", "screen"]
        subprocess.run(laptop, env=env, check=True)
        with openbox(env):
            scenarios.run(story, tmp_path, env)

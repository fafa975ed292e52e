"""The optional extras, each where it is installed."""

import numpy as np
import pytest
from conftest import EVERY_SET

gymnasium = pytest.importorskip("gymnasium")
OPTIONS = [{}, {"observation": "planes", "sets": EVERY_SET, "seats": 3, "reward": "lead"}]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", OPTIONS)
def test_gymnasiums_checker_passes(options):
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make("bastide.gymnasium:Bastide-v1", **options).unwrapped)


def test_an_episode_ends_with_the_result():
    env = gymnasium.make("bastide.gymnasium:Bastide-v1", render_mode="ansi", reward="lead")
    seats = {env.reset(seed=seed)[1]["seat"] for seed in range(10)}
    seen, info = env.reset(seed=1)
    total, over = 0, False
    while not over:
        assert np.array_equal(seen["action_mask"], env.unwrapped.action_masks())
        seen, reward, over, _, info = env.step(env.action_space.sample(seen["action_mask"]))
        total += reward
        assert not info["illegal_action"]
    assert seats == {0, 1}
    assert total == info["scores"][info["seat"]] - info["scores"][1 - info["seat"]]
    assert env.render().endswith("final {} {}\n".format(*info["scores"]))
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    assert env.step(0)[4]["illegal_action"]


@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoos_checks_pass(options):
    checks = pytest.importorskip("pettingzoo.test")
    from bastide.pettingzoo import env

    checks.api_test(env(**options), num_cycles=1000)
    checks.seed_test(lambda: env(**options))

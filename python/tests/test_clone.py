import copy
import runpy

import pytest
from gymnasium.utils.env_checker import data_equivalence

from emberdeep import EmberdeepEnv

HIDDEN = """
map = '''
########
#@.+..m#
########'''
[[monster]]
kind = "{monster}"
mark = "m"
"""


def play_on(env, steps=60):
    env.action_space.seed(1)
    return [env.step(env.action_space.sample(env.action_masks().view("int8")))
            for _ in range(steps)]


@pytest.mark.parametrize("twin_of", [EmberdeepEnv.clone, copy.deepcopy])
def test_a_clone_has_the_same_future_and_leaves_the_first_alone(twin_of):
    env = EmberdeepEnv(errands=True)
    env.reset(seed=4)
    play_on(env, 10)
    assert data_equivalence(play_on(twin_of(env)), play_on(env))


def test_a_redraw_looks_the_same_and_has_another_future():
    env = EmberdeepEnv(errands=True)
    now, info = env.reset(seed=4)
    masked = int(info["action_mask"].argmin())
    assert data_equivalence(env.clone(redraw=True).step(masked)[0], now)
    explore = env.action_names.index("explore")
    maps = {twin.step(explore)[0]["terrain"].tobytes() for twin in
            (env.clone(), env.clone(redraw=True), env.clone(redraw=True))}
    assert len(maps) == 3


def test_a_redraw_does_not_depend_on_what_is_hidden(drawn):
    def future(monster, **how):
        floor = drawn(HIDDEN.format(monster=monster))
        env = EmberdeepEnv(scenario=floor, errands=True)
        env.reset(seed=1)
        twin = env.clone(**how)
        return [twin.step(twin.action_names.index("move e")) for _ in range(5)]

    assert not data_equivalence(future("troll"), future("rat"))
    assert data_equivalence(future("troll", redraw=True, seed=9),
                            future("rat", redraw=True, seed=9))


def test_a_seed_with_no_redraw_is_a_mistake():
    with pytest.raises(ValueError, match="redraw"):
        EmberdeepEnv().clone(seed=1)


def test_the_example_search_beats_the_random_agent(root):
    def total(name):
        play = runpy.run_path(str(root / "examples/bots" / name))["play"]
        return sum(map(play, range(5)))

    assert total("search_agent.py") > total("random_agent.py") + 300

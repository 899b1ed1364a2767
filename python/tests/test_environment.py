import importlib.metadata
import importlib.resources
import json

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import emberdeep
from emberdeep import EmberdeepEnv

DUEL = """
map = '''
#####
#@m.#
#####'''
[hero]
hp = 1
[[monster]]
kind = "troll"
mark = "m"
state = "hunting"
"""


def hero_of(env, observation):
    return dict(zip(env.columns["hero"], observation["hero"].tolist()))


def act(env, name):
    return env.step(env.action_names.index(name))


def test_is_the_installed_package_and_ships_its_types(root):
    files = importlib.resources.files(emberdeep)
    assert not str(files).startswith(str(root / "python"))
    assert (files / "py.typed").is_file() and (files / "_core.pyi").is_file()


def test_has_the_games_version(run_game):
    assert importlib.metadata.version("emberdeep") == emberdeep.__version__
    assert run_game("--version").split()[-1] == emberdeep.__version__


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"errands": True, "depth": 2}])
def test_passes_gymnasiums_checker(options):
    check_env(gymnasium.make("Emberdeep-v0", **options).unwrapped)


def test_a_seed_gives_the_run_that_the_pipe_gives(run_game):
    env = EmberdeepEnv(hero_class="rogue")
    observation, _ = env.reset(seed=7)
    ways = ["e", "s", "w", "n"] * 10
    lines = run_game("agent", "--seed", "7", "--class", "rogue",
                     requests=[{"do": "move", "dir": way} for way in ways])
    for way, line in zip(ways, lines.splitlines()[1:], strict=True):
        observation, _, _, _, info = act(env, f"move {way}")
        seen, hero = json.loads(line), hero_of(env, observation)
        assert seen["ok"] == (info["refusal"] == "")
        assert all(hero[key] == seen["hero"][key]
                   for key in ("x", "y", "hp", "fatigue", "oil"))
        known = [[mark != " " for mark in row] for row in seen["map"]]
        visible = [[mark == "1" for mark in row] for row in seen["visible"]]
        assert (known == (observation["terrain"] != 0)).all()
        assert (visible == (observation["cells"] & 1)).all()
        kinds = [env.ids["monster"][row[2]]
                 for row in observation["monsters"] if row[0]]
        assert kinds == [monster["kind"] for monster in seen["monsters"]]


@pytest.mark.parametrize("hero_class", ["fighter", "rogue", "ranger", "mage"])
def test_the_mask_is_true_of_every_action(hero_class):
    env = EmberdeepEnv(hero_class=hero_class, errands=True, depth=3)
    observation, info = env.reset(seed=3)
    env.action_space.seed(3)
    for _ in range(40):
        assert observation in env.observation_space
        mask = info["action_mask"]
        for action in np.flatnonzero(mask):
            assert env.clone().step(action)[4]["refusal"] == ""
        after, reward, _, _, told = env.step(env.action_space.sample(1 - mask))
        assert told["refusal"] and reward == 0
        assert data_equivalence(after, observation)
        observation, _, _, _, info = env.step(env.action_space.sample(mask))


def test_every_action_has_a_name_of_its_own():
    names = EmberdeepEnv(errands=True).action_names
    assert all(names) and len(set(names)) == len(names)


def test_the_reward_is_the_change_in_score(drawn):
    env = EmberdeepEnv(scenario=drawn("map = '@>'"))
    env.reset(seed=1)
    assert act(env, "move e")[1] == 0
    _, reward, ended, _, info = act(env, "descend")
    assert (reward, ended) == (100, False)
    allowed = np.array(env.action_names)[info["action_mask"] == 1]
    assert list(allowed) == ["choose 0", "choose 1", "choose 2"]
    assert act(env, "wait")[4]["refusal"] == "choice_pending"


def test_death_ends_the_episode_and_masks_everything(drawn):
    env = EmberdeepEnv(scenario=drawn(DUEL))
    env.reset(seed=1)
    assert any(act(env, "wait")[2] for _ in range(200))
    _, reward, ended, _, info = act(env, "wait")
    assert (reward, ended, info["state"]) == (0, True, "dead")
    assert info["refusal"] == "run_over" and not info["action_mask"].any()


def test_a_scenario_may_be_larger_than_a_floor(drawn):
    rows = "\n".join(["." * 100] * 49 + ["." * 98 + ">@"])
    env = EmberdeepEnv(scenario=drawn(f"map = '''\n{rows}'''"))
    assert env.reset(seed=1)[0]["terrain"].shape == (50, 100)
    act(env, "move w")
    assert act(env, "descend")[0] in env.observation_space


def test_takes_kits_vows_and_mods_by_path_or_name(root, run_game):
    assert EmberdeepEnv(hero_class="mage", kit=2, vow=3).reset(seed=1)
    run_game("mod", "install", root / "examples/beekeeper")
    assert "beekeeper" not in EmberdeepEnv().ids["class"]
    for mods in ([root / "examples/beekeeper"], "beekeeper"):
        env = EmberdeepEnv(hero_class="beekeeper", mods=mods)
        hero = hero_of(env, env.reset(seed=1)[0])
        assert env.ids["class"][hero["class"]] == "beekeeper"
        assert "beekeeper" in env.catalogue()["classes"]


@pytest.mark.parametrize("options, error, words", [
    ({"hero_class": "rouge"}, ValueError, "rogue"),
    ({"hero_class": 3}, TypeError, "class must be a string"),
    ({"hero_class": "\x1b[2J"}, ValueError, "printable"),
    ({"kit": 9}, ValueError, "no kit 9"),
    ({"vow": 11}, ValueError, "no vow 11"),
    ({"vow": 2**70}, ValueError, "vow is out of range"),
    ({"vow": 1.5}, TypeError, "vow must be a whole number"),
    ({"errands": "False"}, TypeError, "errands must be True or False"),
    ({"depth": 13}, ValueError, "no floor 13"),
    ({"mods": ["nowhere"]}, ValueError, "nowhere"),
    ({"mods": 5}, TypeError, "mods must be a string"),
    ({"scenario": "nowhere.toml"}, ValueError, "nowhere.toml"),
    ({"render_mode": "rgb_array"}, ValueError, "render_mode"),
])
def test_a_bad_option_is_named(options, error, words):
    with pytest.raises(error, match=words):
        EmberdeepEnv(**options)


@pytest.mark.parametrize("action, error", [
    (-1, ValueError), (10**6, ValueError), (2**80, ValueError),
    ("wait", TypeError), (None, TypeError), (0.0, TypeError)])
def test_what_is_no_action_raises(action, error):
    env = EmberdeepEnv()
    env.reset(seed=1)
    with pytest.raises(error, match="action"):
        env.step(action)


def test_renders_as_text(drawn):
    env = gymnasium.make("Emberdeep-v0", scenario=drawn(DUEL),
                         render_mode="ansi")
    env.reset(seed=1)
    assert env.render().splitlines()[1].startswith("#@T.")
    assert "Health 1/1" in env.render()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_works_under_vector_environments(mode):
    envs = gymnasium.make_vec("Emberdeep-v0", 3, vectorization_mode=mode,
                              max_episode_steps=20)
    observations, infos = envs.reset(seed=5)
    alone, _ = EmberdeepEnv().reset(seed=6)
    assert (observations["terrain"][1] == alone["terrain"]).all()
    cut_short = 0
    for _ in range(50):
        actions = envs.action_space.sample(tuple(infos["action_mask"]))
        observations, _, _, truncated, infos = envs.step(actions)
        assert not any(infos["refusal"])
        cut_short += truncated.sum()
    assert observations in envs.observation_space and cut_short >= 3
    envs.close()

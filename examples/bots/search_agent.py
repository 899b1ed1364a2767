"""Plays Emberdeep by trying each promising action on copies of the game.

The copies are redrawn, so they know no more of the dungeon or of the dice than
the hero does. Each action is judged by where it leads, on a few such guesses.
"""

import statistics
import sys

import gymnasium
import numpy as np

from emberdeep import EmberdeepEnv, Observation

GUESSES = 3
PROMISING = ("explore", "fight", "rest", "travel", "descend", "choose 0",
             "attack", "move", "wait")


def worth(env: EmberdeepEnv, seen: Observation) -> float:
    """How well things stand: deep, healthy, and with the floor explored."""
    hero = dict(zip(env.columns["hero"], seen["hero"].tolist()))
    if hero["hp"] <= 0:
        return -1000.0
    ground = seen["terrain"][hero["y"], hero["x"]]
    on_stairs = env.ids["terrain"][ground] == "stairs_down"
    enemy_hp = seen["monsters"][:, env.columns["monsters"].index("hp")].sum()
    return float(
        1000 * hero["depth"] + 200 * hero["hp"] / hero["max_hp"]
        + 40 * hero["kills"] + 20 * on_stairs - 2 * hero["fatigue"]
        + np.count_nonzero(seen["terrain"]) / 2 - enemy_hp / 2
    )


def choose(env: EmberdeepEnv) -> int:
    guesses = [env.clone(redraw=True) for _ in range(GUESSES)]

    def promise(action: int) -> float:
        return sum(worth(env, each.clone().step(action)[0])
                   for each in guesses)

    allowed = np.flatnonzero(env.action_masks()).tolist()
    actions = [action for verb in PROMISING for action in allowed
               if env.action_names[action].startswith(verb)]
    return int(max(actions, key=promise))


def play(seed: int) -> float:
    """Gives the reward of one run."""
    env = gymnasium.make("Emberdeep-v0", errands=True, max_episode_steps=300)
    game = env.unwrapped
    assert isinstance(game, EmberdeepEnv)
    env.reset(seed=seed)
    total, over = 0.0, False
    while not over:
        _, reward, ended, cut_short, _ = env.step(choose(game))
        total, over = total + float(reward), ended or cut_short
    return total


if __name__ == "__main__":
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    print("Mean reward:", statistics.mean(map(play, range(runs))))

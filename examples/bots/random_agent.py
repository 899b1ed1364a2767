"""Plays Emberdeep at random, among the actions that the mask allows."""

import statistics
import sys

import gymnasium

import emberdeep  # noqa: F401 (it registers the environment)


def play(seed: int) -> float:
    """Gives the reward of one run."""
    env = gymnasium.make("Emberdeep-v0", errands=True, max_episode_steps=300)
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    total, over = 0.0, False
    while not over:
        action = env.action_space.sample(info["action_mask"])
        _, reward, ended, cut_short, info = env.step(action)
        total, over = total + float(reward), ended or cut_short
    return total


if __name__ == "__main__":
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    print("Mean reward:", statistics.mean(map(play, range(runs))))

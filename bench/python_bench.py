"""Steps a second of one Python loop: in process, and over the agent's pipe.

Both play the same random walks, so the rules do the same work for each. The
pipe is spared the second request a step that it would need for a mask.
Usage: python_bench.py PATH_TO_EMBERDEEP
"""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium

from emberdeep import EmberdeepEnv

SEEDS = range(30)
STEPS = 300
ROUNDS = 5


def random_walk(env: EmberdeepEnv, seed: int) -> list[int]:
    chance = random.Random(seed)
    moves = [number for number, name in enumerate(env.action_names)
             if name.startswith("move")]
    mask = env.reset(seed=seed)[1]["action_mask"]
    walk: list[int] = []
    while len(walk) < STEPS and (open_ := [n for n in moves if mask[n]]):
        walk.append(chance.choice(open_))
        mask = env.step(walk[-1])[4]["action_mask"]
    return walk


def rate(
    walks: list[list[int]],
    reset: Callable[[int], object],
    step: Callable[[int], object],
) -> float:
    seconds = 0.0
    for seed, walk in zip(SEEDS, walks):
        reset(seed)
        start = time.perf_counter()
        for action in walk:
            step(action)
        seconds += time.perf_counter() - start
    return sum(map(len, walks)) / seconds


def over_pipe(walks: list[list[int]], names: list[str], *flags: str) -> float:
    command = [sys.argv[1], "agent", *flags]
    with subprocess.Popen(command, text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as game:
        def ask(request: dict[str, Any]) -> None:
            assert game.stdin and game.stdout
            game.stdin.write(json.dumps(request) + "\n")
            game.stdin.flush()
            assert json.loads(game.stdout.readline())["ok"]

        assert game.stdout
        game.stdout.readline()
        ways = [name.removeprefix("move ") for name in names]
        return rate(walks, lambda seed: ask({"do": "new", "seed": seed}),
                    lambda action: ask({"do": "move", "dir": ways[action]}))


def microseconds(call: Callable[[], object], times: int) -> float:
    start = time.perf_counter()
    for _ in range(times):
        call()
    return 1e6 * (time.perf_counter() - start) / times


def main() -> None:
    game = EmberdeepEnv()
    walks = [random_walk(game, seed) for seed in SEEDS]
    env = gymnasium.make("Emberdeep-v0")
    names = game.action_names
    rounds = [(rate(walks, lambda seed: env.reset(seed=seed), env.step),
               over_pipe(walks, names), over_pipe(walks, names, "--compact"))
              for _ in range(ROUNDS)]
    own, full, compact = map(statistics.median, zip(*rounds))
    print(f"in process     {own:7.0f} steps a second")
    for form, pipe in (("full", full), ("compact", compact)):
        print(f"pipe, {form:8} {pipe:7.0f}; in process is {own / pipe:.1f}x")
    print(f"clone          {microseconds(game.clone, 2000):7.0f} us")
    redraw = microseconds(lambda: game.clone(redraw=True), 200)
    print(f"with a redraw  {redraw:7.0f} us")


if __name__ == "__main__":
    main()

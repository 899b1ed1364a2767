"""Gymnasium's interface over the compiled rules: see docs/python.md.

The rules hand over each observation as a few blocks of memory. The arrays are
views of those, so a step makes no Python object for each number.
"""

from __future__ import annotations

import copy
import json
import math
import random
from collections.abc import Iterable
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from emberdeep import _core
from emberdeep import options as check
from emberdeep.options import PathLike

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]

SEEDS = 2**64
# The seeds that the game picks itself are short enough to type.
SHORT_SEEDS = 10**9


class EmberdeepEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One run an episode. The reward is the change in the game's score.

    Attributes:
        action_names: what each action does, such as "move ne".
        columns: for each table of an observation, the names of its columns.
        ids: for each noun, such as "monster", the id behind each number.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 10}

    def __init__(
        self,
        *,
        hero_class: str | None = None,
        kit: str | int | None = None,
        vow: int = 0,
        rules: str | None = None,
        depth: int | None = None,
        mods: PathLike | Iterable[PathLike] | None = None,
        scenario: PathLike | None = None,
        errands: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(
                f"render_mode must be 'ansi' or 'human', not {render_mode!r}"
            )
        if isinstance(kit, (int, np.integer)):
            kit = str(kit)
        self.render_mode = render_mode
        self._game = _core.open_game(
            None if hero_class is None else check.text("class", hero_class),
            None if kit is None else check.text("kit", kit),
            check.whole_number("vow", vow),
            None if rules is None else check.text("rules", rules),
            None if depth is None else check.whole_number("depth", depth),
            check.paths("mods", mods),
            None if scenario is None else check.path("scenario", scenario),
            check.flag("errands", errands),
        )
        self.action_names = self._game.action_names()
        self.ids = self._game.ids()
        self.columns = {name: keys for name, _, keys in self._game.tables()}
        self.action_space: spaces.Space[Any] = spaces.Discrete(
            len(self.action_names)
        )
        self._lay_out_observations()
        self._score = 0
        self._redraw_seeds = random.Random()

    def _lay_out_observations(self) -> None:
        self._grid_shape = self._game.grid_shape()
        self._tables: list[tuple[str, slice, tuple[int, ...]]] = []
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(0, 255, self._grid_shape, np.uint8)
            for name in ("terrain", "cells")
        }
        bounds = np.iinfo(np.int32)
        end = 0
        for name, rows, columns in self._game.tables():
            shape = (rows, len(columns)) if rows else (len(columns),)
            start, end = end, end + math.prod(shape)
            self._tables.append((name, slice(start, end), shape))
            boxes[name] = spaces.Box(bounds.min, bounds.max, shape, np.int32)
        self.observation_space: spaces.Space[Any] = spaces.Dict(boxes)

    def reset(
        self,
        *,
        seed: int | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Begins the run that `emberdeep --seed` gives for the same seed."""
        if options:
            raise ValueError(
                f"reset takes no options: give {list(options)} to make"
            )
        if seed is not None:
            seed = check.whole_number("seed", seed, SEEDS)
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(SHORT_SEEDS))
        self._game.reset(seed)
        self._redraw_seeds = random.Random(seed)
        return self._observe("")

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, Info]:
        """An action that is masked out changes nothing, and `info` says so."""
        number = check.whole_number("action", action, len(self.action_names))
        score = self._score
        observation, info = self._observe(self._game.act(number))
        ended = info["state"] != "playing"
        return observation, float(self._score - score), ended, False, info

    def _observe(self, refusal: str) -> tuple[Observation, Info]:
        grids, tables, mask, self._score, state = self._game.observe()
        both = np.ndarray((2, *self._grid_shape), np.uint8, grids)
        numbers = np.frombuffer(tables, np.int32)
        observation: Observation = {"terrain": both[0], "cells": both[1]}
        for name, part, shape in self._tables:
            observation[name] = numbers[part].reshape(shape)
        if self.render_mode == "human":
            self.render()
        return observation, {
            "action_mask": np.frombuffer(mask, np.int8),
            "refusal": refusal,
            "state": state,
        }

    def action_masks(self) -> NDArray[np.bool_]:
        """The present mask, by the name that maskable learners look for."""
        return np.frombuffer(self._game.observe()[2], np.bool_)

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self._game.text())
        return self._game.text() if self.render_mode == "ansi" else None

    def catalogue(self) -> dict[str, Any]:
        """The words and numbers of all content, as `content show` has them."""
        catalogue: dict[str, Any] = json.loads(self._game.catalogue())
        return catalogue

    def clone(
        self, *, redraw: bool = False, seed: int | None = None
    ) -> EmberdeepEnv:
        """A second game that goes on from here, and leaves this one alone.

        With `redraw`, the dice and all that the hero does not know are drawn
        anew, from `seed` if it is given, so that a search cannot cheat.
        """
        if seed is not None and not redraw:
            raise ValueError("a seed is only of use with redraw=True")
        twin = copy.copy(self)
        twin._game = self._game.copy()
        twin._np_random = twin._np_random_seed = None
        if self.render_mode == "human":
            twin.render_mode = "ansi"
        if redraw:
            if seed is None:
                seed = self._redraw_seeds.randrange(SEEDS)
            twin._game.redraw(check.whole_number("seed", seed, SEEDS))
        return twin

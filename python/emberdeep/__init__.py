"""The roguelike Emberdeep, as the Gymnasium environment "Emberdeep-v0"."""

import gymnasium

from emberdeep import _core
from emberdeep.environment import EmberdeepEnv, Observation

__all__ = ["EmberdeepEnv", "Observation"]
__version__: str = _core.version

# Some actions take no turn, so only a limit on steps ends every episode.
gymnasium.register(
    id="Emberdeep-v0",
    entry_point="emberdeep.environment:EmberdeepEnv",
    max_episode_steps=50_000,
)

"""One seat against bots, as a Gymnasium environment: gymnasium.make("bastide.gymnasium:Bastide-v1")."""

from __future__ import annotations

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np

from . import _single
from .encoding import Mask


class BastideEnv(gymnasium.Env):
    """Takes the options of Batch. An observation is a dict of `observation` and `action_mask`.

    Gymnasium asks that every action of the space be taken, so one that the mask forbids is replaced
    by a random legal one, and the step's info then has `illegal_action` true.
    """

    metadata = {"render_modes": _single.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, opponent: str = "greedy", render_mode: str | None = None, **options: Any
    ) -> None:
        if opponent is None:
            raise ValueError("this needs an opponent: for self-play, use Batch or PettingZoo")
        self._batch = _single.single_batch(render_mode, {"opponent": opponent, **options})
        self._seat = int(self._batch.seats[0])
        self.encoding = self._batch.encoding
        self.render_mode = render_mode
        self.observation_space = _single.observation_space(self._batch)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        super().reset(seed=seed)
        self._batch.reset(int(self.np_random.integers(1 << 63)))
        self._seat = int(self._batch.seats[0])
        return _single.observe(self._batch, self._seat), self._info(False)

    def step(
        self, action: SupportsIndex
    ) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        batch, number = self._batch, operator.index(action)
        if not 0 <= number < self.encoding.action_count:
            raise ValueError(
                f"an action is from 0 to {self.encoding.action_count - 1}, not {number}"
            )
        if batch.done[0]:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        legal = bool(batch.masks[0, number])
        batch.step([number] if legal else batch.sample())
        observation = _single.observe(batch, self._seat)
        return (
            observation,
            float(batch.rewards[0]),
            bool(batch.done[0]),
            False,
            self._info(not legal),
        )

    def action_masks(self) -> Mask:
        """The legal actions, under the name that maskable learners look for."""
        return np.array(self._batch.masks[0])

    def render(self) -> str | None:
        return _single.render(self._batch, self.render_mode)

    def _info(self, illegal: bool) -> dict[str, Any]:
        info: dict[str, Any] = {"seat": self._seat, "illegal_action": illegal}
        if self._batch.done[0]:
            info["scores"] = self._batch.scores[0].copy()
        return info


gymnasium.register("Bastide-v1", entry_point=f"{__name__}:BastideEnv")

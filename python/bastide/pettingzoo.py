"""Every seat as an agent, as a PettingZoo environment of the turn-taking (AEC) kind."""

from __future__ import annotations

import operator
import random
from typing import Any, ClassVar, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv

from . import _single


class BastideEnv(AECEnv):
    """Takes the options of Batch, but for `opponent`. The agents are player_0, player_1 and so on.

    An observation is a dict of `observation` and `action_mask`. An agent may decide several times
    in a row. An action that the mask forbids raises IllegalMoveError, and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "bastide_v1",
        "render_modes": _single.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        if options.get("opponent") is not None:
            raise ValueError("every seat is an agent here: for an opponent, use Batch or Gymnasium")
        self._batch = _single.single_batch(render_mode, options)
        self._seeds = random.Random()
        self.encoding = self._batch.encoding
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(self._batch.scores.shape[1])]
        self.observation_spaces = {
            agent: _single.observation_space(self._batch) for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(self.encoding.action_count) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self._batch.reset(self._seeds.getrandbits(64))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._batch.seats[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        return _single.observe(self._batch, self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("None is only for an agent whose game is over")
        batch = self._batch
        batch.step([operator.index(action)])
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict(zip(self.agents, batch.seat_rewards[0].tolist(), strict=True))
        self._accumulate_rewards()
        if batch.done[0]:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"scores": batch.scores[0].copy()} for agent in self.agents}
        else:
            self.agent_selection = self.agents[batch.seats[0]]

    def render(self) -> str | None:
        return _single.render(self._batch, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


env = BastideEnv  # The name by which PettingZoo's own environments are made.

"""A board as one of PettingZoo's environments. PettingZoo must be installed."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from quinstone.board import COLOURS, Board
from quinstone.vector import VectorEnv


class BoardEnv(AECEnv):
    """The agents are "black" and "white". Actions, planes and rewards are those of `VectorEnv`,
    with an agent's own stones first. An illegal action raises an `IllegalMoveError`."""

    metadata = {"name": "quinstone_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, start: Board, render_mode: str | None = None) -> None:
        super().__init__()
        self._start, self._game = start.copy(), VectorEnv(start, 1)
        self.possible_agents, self.render_mode = list(COLOURS), render_mode
        actions, shape = start.action_count, self._game.observation_shape
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(actions) for agent in COLOURS}
        self.observation_spaces: dict[str, Any] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in COLOURS
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        self._game.reset()
        self.board = self._start.copy()
        self.agents, self.agent_selection = list(COLOURS), self.board.to_move
        self.rewards = dict.fromkeys(COLOURS, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(COLOURS, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in COLOURS}

    def observe(self, agent: str) -> dict[str, Any]:
        planes, is_mover = self.board.observation(), agent == self.board.to_move
        if not is_mover:
            planes[[0, 1]] = planes[[1, 0]]
        legal = self._game.legal()[0] & is_mover & (not any(self.terminations.values()))
        return {"observation": planes, "action_mask": legal.astype(np.int8)}

    def step(self, action: int | None) -> None:
        mover = self.agent_selection
        if self.terminations[mover]:
            self._was_dead_step(action)
            return
        (reward,), (done,) = self._game.step(np.array([action]))
        self.board.play(self.board.move_of(np.int64(action or 0)))
        self.rewards = {agent: float(reward if agent == mover else -reward) for agent in COLOURS}
        self.terminations = dict.fromkeys(COLOURS, bool(done))
        self.agent_selection = self.board.to_move
        self._accumulate_rewards()

    def render(self) -> str:
        return str(self.board)

    def close(self) -> None:
        """There is nothing to release."""

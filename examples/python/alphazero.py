"""AlphaZero (Silver and others, 2018): a network learns four in a row on 6x6 from nothing but its
own games. It then plays MCTS with 1,000 playouts a move. It needs PyTorch.

python alphazero.py [--minutes 5]
"""

import argparse
import time
from collections import deque

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import quinstone

START = quinstone.Board(size=6, k=4)
CHANNELS, BLOCKS = 32, 2
BOARDS, VISITS = 128, 48  # in self-play
EXPLORING_MOVES = 8  # so many of a game are drawn by their visits, and then the best is played
MOVES_PER_ROUND, STEPS_PER_ROUND, BATCH, MEMORY = 4, 16, 128, 20_000
MATCH_VISITS, PLAYOUTS = 200, 1000

Floats = NDArray[np.float32]
Sample = tuple[Floats, Floats, float]  # a position, its shares of visits, and its mover's result


class Network(nn.Module):
    """A residual network, which gives a logit for each move and a value from -1 to 1."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(len(START.observation()), CHANNELS, 5, padding=2)
        self.blocks = nn.ModuleList(
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1) for _ in range(BLOCKS)
        )
        self.policy = nn.Sequential(nn.Conv2d(CHANNELS, 1, 1), nn.Flatten())
        self.value = nn.Sequential(nn.Linear(CHANNELS, 32), nn.ReLU(), nn.Linear(32, 1), nn.Tanh())

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.first(planes.contiguous(memory_format=torch.channels_last)).relu()
        for block in self.blocks:
            hidden = hidden + block(hidden).relu()
        return self.policy(hidden), self.value(hidden.amax((2, 3)))[:, 0]

    def evaluate(self, planes: Floats, legal: NDArray[np.bool_]) -> tuple[Floats, Floats]:
        """The evaluator that the search calls."""
        with torch.inference_mode():
            logits, values = self(torch.from_numpy(planes))
            priors = logits.masked_fill(torch.from_numpy(~legal), -torch.inf).softmax(1)
        return priors.numpy(), values.numpy()


class SelfPlay:
    def __init__(self, random: np.random.Generator) -> None:
        self.env, self.random = quinstone.VectorEnv(START, BOARDS), random
        self.open_games: list[list[tuple[Floats, Floats]]] = [[] for _ in range(BOARDS)]
        self.samples: deque[Sample] = deque(maxlen=MEMORY)
        self.games = 0

    def move(self, network: Network) -> None:
        """Plays a move on every board. A finished game's positions become samples."""
        found = quinstone.puct(
            self.env,
            network.evaluate,
            VISITS,
            noise=0.25,
            temperature=[len(game) < EXPLORING_MOVES for game in self.open_games],
            seed=self.random,
        )
        planes, policies = self.env.observations(), found.policy
        rewards, done = self.env.step(found.actions)
        self.games += done.sum()
        for index, game in enumerate(self.open_games):
            game.append((planes[index], policies[index]))
            result = rewards[index]
            while done[index] and game:  # from the last move back, so the sides alternate
                self.samples.append((*game.pop(), result))
                result = -result


def learn(network: Network, optimiser: torch.optim.Optimizer, play: SelfPlay) -> float:
    """One step toward the visits and the results, with the boards turned or mirrored at random."""
    batch = [play.samples[i] for i in play.random.integers(len(play.samples), size=BATCH)]
    planes, policies, results = (torch.tensor(np.array(each)) for each in zip(*batch, strict=True))
    turns, mirror = int(play.random.integers(4)), [-1] * play.random.integers(2)
    planes, policies = (
        each.rot90(turns, (-2, -1)).flip(mirror)
        for each in (planes, policies.view(-1, *START.size))
    )
    logits, values = network(planes)
    loss = nn.functional.cross_entropy(logits, policies.flatten(1))
    loss = loss + nn.functional.mse_loss(values, results)
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
    return float(loss.detach())


def match(network: Network, games: int, random: np.random.Generator) -> list[int]:
    """The network's wins, draws and losses. It has Black in every other game."""
    boards, engine = [START.copy() for _ in range(games)], quinstone.Engine()
    colours = ["white" if number % 2 else "black" for number in range(games)]
    while not all(board.is_over for board in boards):
        ours = []
        for board, colour in zip(boards, colours, strict=True):
            if not board.is_over and board.to_move != colour:
                engine.clear()  # or it would keep playouts from another game
                seed = int(random.integers(2**32))
                found = quinstone.analyze(
                    board, player="mcts", nodes=PLAYOUTS, seed=seed, engine=engine
                )
                board.play(found.move)
            if not board.is_over:
                ours.append(board)
        if ours:
            actions = quinstone.puct(ours, network.evaluate, MATCH_VISITS, seed=random).actions
            for board, action in zip(ours, actions, strict=True):
                board.play(board.move_of(action))
    wins = sum(board.outcome == colour for board, colour in zip(boards, colours, strict=True))
    draws = sum(board.outcome == "draw" for board in boards)
    return [wins, draws, games - wins - draws]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="of learning")
    parser.add_argument("--games", type=int, default=200, help="of the match")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    network, play = Network(), SelfPlay(np.random.default_rng(options.seed))
    optimiser = torch.optim.AdamW(network.parameters())

    started, reports = time.monotonic(), 0
    while (done := (time.monotonic() - started) / (60 * options.minutes)) < 1:
        optimiser.param_groups[0]["lr"] = 0.003 * (1 - done)
        for _ in range(MOVES_PER_ROUND):
            play.move(network)
        if play.samples:
            loss = np.mean([learn(network, optimiser, play) for _ in range(STEPS_PER_ROUND)])
            if done >= reports / 10:
                print(f"{done:4.0%}: {play.games} games, loss {loss:.2f}", flush=True)
                reports += 1
    wins, draws, losses = match(network, options.games, play.random)
    print(f"Against MCTS: {wins} wins, {draws} draws, {losses} losses ({wins / options.games:.0%})")


if __name__ == "__main__":
    main()

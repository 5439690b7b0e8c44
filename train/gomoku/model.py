"""The NNUE in PyTorch, in floating point."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from train.gomoku import layout
from train.gomoku.batches import Batch, Features
from train.gomoku.layout import Weights

Network = dict[str, Tensor]  # what one rule set uses, with a row for each of its features

POLICY_WEIGHT = 0.05  # in the loss, beside the value's 1
# The risk is this quantile of the logits by which the search's score falls below the value. It is
# given as a change from the usual fall, which is greater for a side that is threatened.
RISK_QUANTILE, MAX_FALL, USUAL_FALL = 0.9, 3, np.array([0.65, 1.6])
# An optimistic policy, as in KataGo: a move counts for more where the game went better than the
# value expected. Those are the moves that a search must not overlook.
EXPECTED_EMPHASIS, MIN_EMPHASIS, EMPHASIS_PER_GAIN, EMPHASIS_PER_LOSS = 0.4, 0.15, 12, 3
# Fixed point: the bits after the binary point.
BITS = {
    **dict.fromkeys(
        ("patterns", "shapes", "joint_patterns", "channel_biases"), layout.CHANNEL_BITS
    ),
    **dict.fromkeys(
        ("biases", "value_hidden_biases", "policy_biases", "value_bias"), layout.NEURON_BITS
    ),
    **dict.fromkeys((*layout.DENSE, "value", "risk"), layout.DENSE_BITS),
    "nearness": layout.POLICY_BITS,
}
# Standard deviations at the start. The others start at zero.
INITIAL_STD = {
    "patterns": 0.03,
    "shapes": 0.1,
    "hidden": 0.1,
    "value_hidden": 0.2,
    "policy": 0.05,
    "value": 0.2,
}
BY_VARIANT = *layout.EACH_VARIANT, *layout.HEAD
CHANNEL_CEILING = layout.CHANNEL_CEILING / (1 << layout.CHANNEL_BITS)
NEURON_CEILING = layout.NEURON_CEILING / (1 << layout.NEURON_BITS)
MAX_GATE = layout.MAX_GATE / (1 << layout.CHANNEL_BITS)
LINE_SCALE, LINE_BIAS, LINES_PER_POINT = 0.5, -0.5, 4


def indices_for(table: Tensor, indices: NDArray[np.integer[Any]]) -> Tensor:
    return torch.from_numpy(indices.astype(np.int64).ravel()).to(table.device)


def gather(table: Tensor, *indices: NDArray[np.integer[Any]]) -> Tensor:
    """As table[indices], whose gradient PyTorch adds up far more slowly."""
    flat = np.ravel_multi_index(indices, table.shape[: len(indices)])
    rows = table.flatten(0, len(indices) - 1).index_select(0, indices_for(table, flat))
    return rows.view(*flat.shape, *rows.shape[1:])


def sums_by(groups: NDArray[np.integer[Any]], values: Tensor, count: int) -> Tensor:
    values = values.flatten(0, groups.ndim - 1)
    sums = values.new_zeros(count, *values.shape[1:])
    return sums.index_add(0, indices_for(values, groups), values)


class Model:
    """A variant's weights are shared ones plus its own, so that rule sets learn from each other.
    So are a joint pattern's."""

    def __init__(self, features: Features, device: str = "cpu"):
        self.blank = np.unique(features.joint_patterns[:, np.all(features.patterns < 0, axis=0)])
        self.specific = {
            name: torch.zeros(layout.SHAPES_OF[name], device=device)
            for name in (*BY_VARIANT, "joint_patterns")
        }
        self.shared = {
            name: (torch.randn(shape[name in self.specific :]) * INITIAL_STD.get(name, 0)).to(
                device
            )
            for name, shape in layout.SHAPES_OF.items()
        }
        self.shared["biases"] += 0.5
        for parameter in (*self.shared.values(), *self.specific.values()):
            parameter.requires_grad_()

    def load(self, weights: Weights) -> None:
        for name, numbers in weights.items():
            values = (torch.from_numpy(numbers) / (1 << BITS[name])).to(self.shared[name].device)
            if name in ("patterns", "shapes") and not weights["joint_patterns"].any():
                # Version 1. Nothing reads the lines yet, and at zero they would never learn.
                values[..., layout.HALF :] = self.shared[name].data[..., layout.HALF :]
            self.shared[name].data = values.mean(0) if name in self.specific else values
            if name in self.specific:
                self.specific[name].data = values - values.mean(0)

    def keep_blank_points_inactive(self) -> None:
        """Then the size of the board does not count, and a batch can leave those points out."""
        self.shared["channel_biases"].data.clamp_(max=0)
        shared, specific = self.shared["joint_patterns"].data, self.specific["joint_patterns"].data
        blank = specific[self.blank] + shared
        pooled, sent, thresholds, _ = blank.split(layout.ROW_PARTS, -1)
        pooled.clamp_(max=0)
        sent.clamp_(max=0)
        thresholds.clamp_(min=0)
        specific[self.blank] = blank - shared

    def weights(self, variants: NDArray[np.int64]) -> dict[str, Tensor]:
        """As in a file, but for some variants only."""
        self.keep_blank_points_inactive()
        weights = self.shared | {
            name: self.shared[name] + (gather(own, variants) if name in BY_VARIANT else own)
            for name, own in self.specific.items()
        }
        square = weights["nearness"].unflatten(2, (layout.NEARNESS_SIDE, layout.NEARNESS_SIDE))
        return weights | {"nearness": (square + square.transpose(2, 3)).flatten(2) / 2}

    def quantised(self) -> Weights:
        return {
            name: (values * (1 << BITS[name])).round().long().cpu().numpy()
            for name, values in self.weights(np.arange(layout.VARIANTS)).items()
        }

    def network(self, features: Features) -> Network:
        weights, colours = self.weights(features.variants), np.arange(2)[:, None]
        views = gather(weights["patterns"], colours, features.patterns.clip(0))
        views = views + gather(weights["shapes"], colours, features.shapes)
        black, white = views * torch.from_numpy(features.patterns >= 0).to(views)[..., None, None]
        rows = black + white.flip(1) + gather(weights["joint_patterns"], features.joint_patterns.T)
        pooled, sent, thresholds, gates = rows.split(layout.ROW_PARTS, -1)
        pooled = pooled + weights["channel_biases"] / LINES_PER_POINT
        return weights | {
            "rows": torch.cat([pooled, sent, thresholds, gates.clamp(-MAX_GATE, MAX_GATE)], -1),
            "nearness": torch.nn.functional.pad(weights["nearness"], (0, 1)),
        }


def for_heads(turns: NDArray[np.integer[Any]], *kinds: Tensor) -> Tensor:
    """Joins kinds of channels, with the side to move's half of each first."""
    is_white = indices_for(kinds[0], turns).bool()[:, None, None]
    return torch.cat([torch.where(is_white, each.flip(1), each).flatten(1) for each in kinds], 1)


def dense(inputs: Tensor, matrices: Tensor) -> Tensor:
    return torch.einsum("si,sij->sj", inputs, matrices)


def outputs(network: Network, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """Each position's value as a logit, its risk, and the logit of each of its moves."""
    turns, count, owners = batch.entries["turn"], len(batch.entries), batch.owners()
    point_lines, line_owners, moves = batch.lines(), batch.line_owners(), batch.moves()
    rows = gather(network["rows"], batch.points["rows"])
    pooled, sent, thresholds, gates = rows.split(layout.ROW_PARTS, -1)
    activations = pooled.sum(1).clamp(0, CHANNEL_CEILING)
    excess = (sent.sum(1, keepdim=True) - thresholds).relu()
    lines = LINE_SCALE * sums_by(point_lines, excess, len(line_owners))
    active_lines = (lines + LINE_BIAS).clamp(0, CHANNEL_CEILING)

    sums = sums_by(owners, activations, count), sums_by(line_owners, active_lines, count)
    inputs = (for_heads(turns, *sums) / (1 << layout.POOL_BITS)).clamp(max=NEURON_CEILING)
    biases = gather(network["biases"], turns, *batch.entries["threat_levels"].T)
    heads = {
        name: gather(network[name], turns, batch.entries["is_threatened"]) for name in layout.HEAD
    }
    hidden = (dense(inputs, heads["hidden"]) + biases).clamp(0, NEURON_CEILING)
    neurons = dense(hidden, heads["value_hidden"]) + heads["value_hidden_biases"]
    neurons = neurons.clamp(0, NEURON_CEILING)
    values = neurons @ network["value"] + network["value_bias"]
    risks = (neurons.detach() * heads["risk"]).sum(1)

    query = dense(hidden, heads["policy"]) + heads["policy_biases"]
    query = gather(query.clamp(-NEURON_CEILING, NEURON_CEILING), owners[moves])
    gated = (gather(lines, point_lines[moves]) * gather(gates, moves)).sum(1)
    movers = turns[owners[moves]]
    policy = (for_heads(movers, gather(activations, moves), gated) * query).sum(1)
    for ago, places in enumerate(batch.points["places"][moves].T):
        policy = policy + gather(network["nearness"][:, ago], movers, places)
    return values, risks, policy


def pinball_losses(risks: Tensor, values: Tensor, batch: Batch) -> Tensor:
    scores = torch.from_numpy(batch.entries["search_logit"].copy()).to(values)
    usual = torch.from_numpy(USUAL_FALL[batch.entries["is_threatened"]]).to(values)
    errors = (values.detach() - scores).clamp(-MAX_FALL, MAX_FALL) / usual - 1 - risks
    return torch.maximum(RISK_QUANTILE * errors, (RISK_QUANTILE - 1) * errors)


def emphases(surprises: Tensor) -> Tensor:
    rates = torch.where(surprises > 0, EMPHASIS_PER_GAIN, EMPHASIS_PER_LOSS)
    return (EXPECTED_EMPHASIS + rates * surprises).clamp(min=MIN_EMPHASIS)


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    """The value's cross-entropy, less the target's own entropy; the best move's; and the risk's."""
    values, risks, policy = outputs(network, batch)
    targets = torch.from_numpy(batch.entries["win_probability"].copy()).to(values)
    mask = torch.from_numpy(batch.entries["has_value_target"].copy()).to(values)
    entropy = torch.special.entr(targets) + torch.special.entr(1 - targets)
    errors = torch.nn.functional.softplus(values) - targets * values - entropy
    value_loss = errors @ mask / mask.sum().clamp(min=1)
    risk_loss = pinball_losses(risks, values, batch) @ mask / mask.sum().clamp(min=1)

    # A softmax over each sample's own moves, of which the best comes first.
    counts = batch.entries["move_count"]
    normalisers = sums_by(batch.owners()[batch.moves()], policy.double().exp(), len(counts))
    with_target = np.flatnonzero(counts)
    best = gather(policy, (np.cumsum(counts) - counts)[with_target])
    weights = gather(emphases(mask * (targets - values.detach().sigmoid())), with_target)
    entropies = gather(normalisers, with_target).log() - best
    policy_loss = (weights * entropies).sum() / max(len(best), 1)
    loss = value_loss + POLICY_WEIGHT * policy_loss + risk_loss
    return {"loss": loss, "value": value_loss, "policy": policy_loss, "risk": risk_loss}

"""The life-and-death network, as core/go/solve/network.c runs it, and its weights as C source."""

import re
from typing import NamedTuple

import torch
from torch import Tensor, nn

NEURONS, LAYERS, FEATURE_ROWS, OUTPUTS = 32, 4, 248, 4
CEILING, POOL_DIVISOR, OUTPUT_DOUBLINGS = 8, 16, 4
BIAS_UNIT, WEIGHT_UNIT = 32, 128


class Graphs(NamedTuple):
    features: Tensor  # by sample, node and feature
    links: Tensor  # by sample, node, kind (neighbour or diagonal) and other node
    present: Tensor  # by sample and node: 0 for the padding


class Outputs(NamedTuple):
    """All are base-2 logarithms."""

    logits: Tensor  # of the pass, and then of each node
    win: Tensor
    size: Tensor


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()

        def matrices(count: int, rows: int, spread: float) -> nn.ParameterList:
            return nn.ParameterList(spread * torch.randn(rows, NEURONS) for _ in range(count))

        self.embeddings = nn.Parameter(0.25 * torch.randn(FEATURE_ROWS, NEURONS))
        self.layers = matrices(LAYERS, 3 * NEURONS, 0.03)
        self.pools = matrices(LAYERS + 1, NEURONS, 0.05)
        self.biases = nn.Parameter(torch.zeros(LAYERS + 1, NEURONS))
        self.outputs = nn.Parameter(0.02 * torch.randn(OUTPUTS, NEURONS))

    def pooled(self, layer: int, nodes: Tensor, present: Tensor) -> Tensor:
        return present[:, None] @ nodes / POOL_DIVISOR @ self.pools[layer] + self.biases[layer]

    def forward(self, graphs: Graphs) -> Outputs:
        samples, count, _ = graphs.features.shape
        rows = graphs.features.flatten(0, 1)
        nodes = nn.functional.embedding_bag(rows, self.embeddings, mode="sum")
        nodes = nn.functional.hardtanh(nodes, 0, CEILING).view(samples, count, NEURONS)
        links = graphs.links.flatten(1, 2)
        for layer, weights in enumerate(self.layers):
            whole = self.pooled(layer, nodes, graphs.present).clamp(-CEILING, CEILING)
            own = nodes @ (weights[:NEURONS] + torch.eye(NEURONS, device=weights.device))
            messages = (links @ nodes).view(samples, count, -1) @ weights[NEURONS:]
            nodes = nn.functional.hardtanh(own.add_(messages).add_(whole), 0, CEILING)
        outputs = OUTPUT_DOUBLINGS * self.outputs
        whole = self.pooled(LAYERS, nodes, graphs.present).clamp(0, CEILING)[:, 0] @ outputs[1:].T
        return Outputs(torch.cat([whole[:, :1], nodes @ outputs[0]], 1), whole[:, 1], whole[:, 2])

    def fields(self) -> list[tuple[str, list[Tensor], int]]:
        """Those of the C struct, with their units."""
        return [
            ("embeddings", [self.embeddings], BIAS_UNIT),
            ("layers", [*self.layers], WEIGHT_UNIT),
            ("pools", [*self.pools], WEIGHT_UNIT),
            ("biases", [self.biases], BIAS_UNIT),
            ("outputs", [self.outputs], WEIGHT_UNIT),
        ]

    def keep_in_range(self) -> None:
        for _, matrices, unit in self.fields():
            for matrix in matrices:
                matrix.data.clamp_(-127 / unit, 127 / unit)

    def source(self) -> str:
        lines = []
        for name, matrices, unit in self.fields():
            blocks = [
                "".join(f"{{{','.join(map(str, row))}}},\n" for row in rows.tolist())
                for rows in ((unit * each.detach()).round().int() for each in matrices)
            ]
            body = "{\n" + "}, {\n".join(blocks) + "}"
            lines.append(f".{name} = {'{' + body + '}' if len(blocks) > 1 else body},\n")
        return SOURCE.replace("FIELDS", "".join(lines))

    def load_source(self, text: str) -> None:
        rows = [[int(n) for n in row.split(",")] for row in re.findall(r"\{([-\d,]+)\},", text)]
        matrices = [(each, unit) for _, field, unit in self.fields() for each in field]
        if len(rows) != sum(len(each) for each, _ in matrices):
            raise ValueError("the weights are not those of this network")
        parts = torch.tensor(rows).split([len(each) for each, _ in matrices])
        for (matrix, unit), part in zip(matrices, parts, strict=True):
            matrix.data.copy_(part / unit)


SOURCE = """\
/* Written by train/life/learn.py: see docs/training.md. */
#include "go/solve/network.h"

#if !QS_SMALL
/* clang-format off */
static const graph_weights weights = {
FIELDS};
/* clang-format on */

const graph_weights *qs_graph_weights(void)
{
    return &weights;
}
#endif
"""

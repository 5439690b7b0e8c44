"""The losses of model.py, with their gradient from gradient.c."""

import ctypes

import numpy as np
import torch
from torch import Tensor

from train.gomoku import layout
from train.gomoku.batches import Batch
from train.gomoku.model import POLICY_WEIGHT, Network
from train.native import address, library

# In the order of float_head.
HEAD = *layout.HEAD, "value", "biases", "nearness", "value_bias"


def _native(tensors: list[Tensor]) -> "ctypes.Array[ctypes.c_void_p]":
    return (ctypes.c_void_p * len(tensors))(*(each.data_ptr() for each in tensors))


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    """Only the one called "loss" has a gradient."""
    tensors = [network["rows"].contiguous(), torch.cat([network[name].ravel() for name in HEAD])]
    slopes = [torch.zeros_like(each) for each in tensors]
    valued, moved = batch.entries["has_value_target"], batch.entries["move_count"]
    counts = np.maximum(np.count_nonzero((valued, moved, valued), axis=1), 1)
    weights, sums = ((1, POLICY_WEIGHT, 1) / counts).astype(np.float32), np.empty(3, np.float32)
    library.batch_gradient(
        batch.native, _native(tensors), address(weights), _native(slopes), address(sums)
    )
    value, policy, risk = torch.from_numpy(sums / counts)
    # This is zero, and has those slopes.
    linear = sum(a.ravel() @ b.ravel() for a, b in zip(tensors, slopes, strict=True))
    assert isinstance(linear, Tensor)
    loss = value + POLICY_WEIGHT * policy + risk + (linear - linear.detach())
    return {"loss": loss, "value": value, "policy": policy, "risk": risk}

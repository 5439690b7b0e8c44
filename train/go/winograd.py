"""A 3x3 convolution for PyTorch that runs on winograd.c. Values are by sample, row, column and
channel, and filters by output, row, column and input."""

import ctypes
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch
from torch import Tensor

from train.native import library

ONE_WAY = (
    torch.tensor([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
)
TO_POINTS = torch.kron(ONE_WAY, ONE_WAY)  # from a filter's nine taps


def in_parts(
    function: Callable[..., None], inputs: Tensor, filters: list[Tensor], outputs: Tensor
) -> None:
    """Each of the filters has a thread, and its share of the batch."""

    def run(*tensors: Tensor) -> None:
        shape = (ctypes.c_int32 * 5)(*tensors[0].shape, outputs.shape[3])
        function(shape, *(ctypes.c_void_p(each.data_ptr()) for each in tensors))

    with ThreadPoolExecutor(len(filters)) as pool:
        parts = inputs.tensor_split(len(filters)), filters, outputs.tensor_split(len(filters))
        list(pool.map(run, *parts))


def convolve(inputs: Tensor, by_tap: Tensor) -> Tensor:
    """The filters are by row, column, input and output."""
    outputs = inputs.new_empty((*inputs.shape[:3], by_tap.shape[3]))
    transformed = TO_POINTS @ by_tap.reshape(9, -1)
    in_parts(library.winograd_convolve, inputs, [transformed] * torch.get_num_threads(), outputs)
    return outputs


class Convolution(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, filters: Tensor) -> Tensor:
        context.save_for_backward(inputs := inputs.contiguous(), filters)
        return convolve(inputs, filters.permute(1, 2, 3, 0))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, Tensor]:
        (inputs, filters), gradient = context.saved_tensors, gradients[0].contiguous()
        parts = torch.zeros(torch.get_num_threads(), len(TO_POINTS), filters.numel() // 9)
        in_parts(library.winograd_filter_gradient, inputs, [*parts], gradient)
        by_filters = (TO_POINTS.T @ parts.sum(0)).view(3, 3, -1, len(filters)).permute(3, 0, 1, 2)
        if not context.needs_input_grad[0]:
            return None, by_filters
        return convolve(gradient, filters.flip(1, 2).permute(1, 2, 0, 3)), by_filters

"""Binary morphology, on arrays of up to 25 by 25 in which anything but 0 is a member.
Text such as ".#./###" will do too.

The structuring element is such an array too, with its centre at half its shape, rounded down.
The default is a point and its four neighbours.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quinstone import _native
from quinstone.board import MAX_SIZE
from quinstone.errors import QuinstoneError

Image = NDArray[np.bool_]


def checked_image(given: ArrayLike, name: str = "image") -> Image:
    if isinstance(given, str):
        rows = given.replace("/", " ").split()
        if set("".join(rows)) - set("#.") or len(set(map(len, rows))) != 1:
            raise QuinstoneError(f"the {name}'s rows must be # and . and all of one length")
        given = [[point == "#" for point in row] for row in rows]
    image = np.asarray(given, np.bool_)
    if image.ndim != 2 or not 0 < min(image.shape) <= max(image.shape) <= MAX_SIZE:
        raise QuinstoneError(f"the {name} must be 2D, with sides of 1 to 25, not {image.shape}")
    return image


def checked_element(given: ArrayLike | None) -> Image | None:
    if given is None:
        return None
    element = checked_image(given, "element")
    # The library counts rows from the bottom.
    return element if len(element) % 2 else np.pad(element, ((0, 1), (0, 0)))


def _morph(operation: int, image: ArrayLike, element: ArrayLike | None) -> Image:
    return _native.morph(operation, checked_image(image), checked_element(element))


def dilation(image: ArrayLike, element: ArrayLike | None = None) -> Image:
    """Every point that the element covers when its centre is on a member."""
    return _morph(0, image, element)


def erosion(image: ArrayLike, element: ArrayLike | None = None) -> Image:
    """Every point around which the element covers only members, or lies off the board."""
    return _morph(1, image, element)


def opening(image: ArrayLike, element: ArrayLike | None = None) -> Image:
    """Erosion and then dilation, which takes away what is thinner than the element."""
    return _morph(2, image, element)


def closing(image: ArrayLike, element: ArrayLike | None = None) -> Image:
    """Dilation and then erosion, which fills the gaps that are thinner than the element."""
    return _morph(3, image, element)

# cython: c_string_type=unicode, c_string_encoding=utf8, auto_pickle=False, binding=False
"""The handles of the C library. The package's other modules check the arguments.

Python code can run in the middle of any call, in a callback or on another thread. So a call that
calls back, or releases the GIL, works on its own copy of a board or record, or on a handle that it
has claimed.
"""

from cpython.exc cimport PyErr_CheckSignals, PyErr_SetFromErrnoWithFilenameObject
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.math cimport INFINITY, isnan, lround
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint32_t, uint64_t, uintptr_t
from libc.stdio cimport FILE, fclose
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from library cimport *
from support cimport *
from figures cimport *

import os
import threading

import numpy as np

from quinstone import errors, results

include "common.pxi"
include "board.pxi"
include "record.pxi"
include "call.pxi"
include "game.pxi"
include "report.pxi"
include "engine.pxi"
include "go.pxi"
include "review.pxi"
include "batch.pxi"
include "figure.pxi"

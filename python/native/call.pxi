# The engine handle, and what every call of it needs: the claim, callbacks and Ctrl-C.

cdef enum:
    SIGNAL_CHECK_MS = 30  # each check waits for the GIL, which another thread may keep for 5 ms


cdef class Network:
    cdef const qs_network *at

    def __cinit__(self, path):
        cdef bytes encoded = os.fsencode(path)
        cdef const char *name = encoded
        cdef int32_t status
        with nogil:
            status = qs_network_read(name, NULL, &self.at)
        if status == QS_ERROR_FILE:
            PyErr_SetFromErrnoWithFilenameObject(OSError, path)
        check(status)

    def __dealloc__(self):
        qs_network_destroy(self.at)


cdef class Engine:
    cdef qs_engine *at
    cdef tuple networks
    cdef bint is_claimed
    cdef readonly int32_t threads

    def __cinit__(self, int32_t threads, size_t memory, bint has_built_in, tuple networks):
        cdef qs_engine_options options
        memset(&options, 0, sizeof(options))
        options.struct_size, options.threads = sizeof(options), threads
        if 0 < memory < qs_engine_size(&options):
            raise errors.QuinstoneError(f"memory must be at least {qs_engine_size(&options)} bytes")
        check(qs_engine_create(memory, &options, &self.at))
        self.threads, self.networks = threads, networks
        if not has_built_in:
            check(qs_engine_set_weights(self.at, NULL, 0))
        for network in networks:
            at = (<Network?>network).at
            check(qs_engine_set_weights(self.at, at.bytes, at.size))

    def __dealloc__(self):
        qs_engine_destroy(self.at)

    def stop(self):
        if self.is_claimed:
            qs_engine_stop(self.at)

    def clear(self):
        with Call(self):
            qs_engine_clear(self.at)


cdef class Call:
    """Claims an engine for a `with` block. No exception can pass through the library, so a
    callback's first one is kept, and stops the search; `finish` raises it."""

    cdef Engine engine
    cdef object error, on_progress
    cdef bint gets_signals, keeps_gil
    cdef int64_t next_check_ms

    def __init__(self, Engine engine not None, on_progress=None):
        self.engine, self.on_progress = engine, on_progress
        self.gets_signals = threading.current_thread() is threading.main_thread()

    def __enter__(self):
        if self.engine.is_claimed:
            raise RuntimeError("the engine is in use, by another thread or by a callback's caller")
        self.engine.is_claimed = True
        return self

    def __exit__(self, *_):
        self.error = None  # its traceback would hold the caller's frames
        qs_engine_resume(self.engine.at)
        self.engine.is_claimed = False

    cdef void fail(self, error) noexcept:
        if self.error is None:
            self.error = error
        qs_engine_stop(self.engine.at)

    cdef finish(self, int32_t status):
        if self.error is not None:
            raise self.error
        if status == QS_ERROR_MEMORY:
            raise MemoryError("this search needs an Engine with more memory")
        check(status)


cdef bool should_stop(void *context) noexcept nogil:
    if not (<Call>context).gets_signals and not (<Call>context).keeps_gil:
        return False
    if qs_host_now_ms() < (<Call>context).next_check_ms:
        return False
    with gil:
        check_signals(<Call>context)
    return False


cdef void check_signals(Call call) noexcept:
    if call.keeps_gil:
        with nogil:  # a callback that is written in C gives other threads no turn
            pass
    try:
        PyErr_CheckSignals()
    except BaseException as error:
        call.fail(error)
    call.next_check_ms = qs_host_now_ms() + SIGNAL_CHECK_MS

# Errors, memory and text.

VERSION = qs_version()
COLOURS = ("black", "white", None)


cdef int check(int32_t status) except -1:
    if status == QS_ERROR_MEMORY:
        raise MemoryError(qs_status_text(status))
    if status != QS_OK:
        raise errors.QuinstoneError(qs_status_text(status))
    return 0


cdef object text_or_none(const char *text):
    return None if text == NULL else text


cdef bytes c_text(str text):
    """A zero would cut it short, unnoticed."""
    if "\0" in text:
        raise errors.QuinstoneError(f"{text[:40]!r} has a null character")
    return text.encode()


cdef double float_from(str source, value) except? -1:
    if not hasattr(value, "__float__"):
        raise errors.QuinstoneError(f"{source} must give a number, but gave {value!r}")
    return float(value)


cdef class Block:
    """Zeroed memory, which is freed with this object."""

    cdef void *at

    def __cinit__(self, size_t count, size_t size=1):
        self.at = PyMem_Calloc(count, size)
        if self.at == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_Free(self.at)


cdef Block int_list(numbers):
    cdef Block block = Block(len(numbers), sizeof(int32_t))
    for i in range(len(numbers)):
        (<int32_t *>block.at)[i] = numbers[i]
    return block


cdef class Picture:
    """A stream for the library to draw on."""

    cdef FILE *out
    cdef char *text
    cdef size_t length

    def __cinit__(self):
        self.out = open_memstream(&self.text, &self.length)
        if self.out == NULL:
            raise MemoryError

    cdef str finish(self):
        fclose(self.out)
        self.out = NULL
        if self.text == NULL:
            raise MemoryError
        return self.text[:self.length]

    def __dealloc__(self):
        if self.out != NULL:
            fclose(self.out)
        free(self.text)

# Records, and reading them.

cdef list list_formats():
    formats = []
    while qs_format_describe(len(formats)):
        info = qs_format_describe(len(formats))
        formats.append((info.name, info.extension, qs_format_is_writable(len(formats))))
    return formats


FORMATS = list_formats()


cdef void collect_note(void *notes, const qs_note *note) noexcept with gil:
    (<list>notes).append(note.text)


cdef class Record:
    cdef qs_record *at
    cdef tuple repairs

    def __dealloc__(self):
        qs_record_destroy(self.at)

    @staticmethod
    def of(Board board not None):
        cdef Record record = Record()
        check(qs_record_create(board.at, 0, &record.at))
        record.repairs = ()
        return record

    cpdef Record copy(self, size_t room=0):
        cdef Record record = Record()
        check(qs_record_clone(self.at, room, &record.at))
        record.repairs = self.repairs
        return record

    def origin(self):
        cdef const qs_record_info *info = qs_record_describe(self.at)
        return FORMATS[info.format][0], self.repairs, info.is_damaged

    def move_count(self):
        return qs_record_describe(self.at).move_count

    def empty_board(self):
        return empty_board(qs_record_describe(self.at).board)

    def node(self, int32_t number):
        """Its parent, first child, next sibling, colour and move."""
        cdef const qs_record_node *at = qs_record_node_at(self.at, number)
        return at.parent, at.first_child, at.next_sibling, at.colour, at.move

    def node_after(self, int32_t moves):
        return qs_record_node_after(self.at, moves)

    def text(self, int32_t node, str name):
        cdef bytes key = c_text(name)
        cdef size_t size = qs_record_text(self.at, node, key, NULL, 0) + 1
        cdef Block text = Block(size)
        qs_record_text(self.at, node, key, <char *>text.at, size)
        return (<bytes><char *>text.at).decode(errors="replace")

    def set_text(self, int32_t node, str name, str text):
        cdef bytes key = c_text(name), value = c_text(text)
        cdef int32_t status = qs_record_set_text(self.at, node, key, value)
        if status == QS_ERROR_MEMORY:
            self.make_room(4 * len(value))
            status = qs_record_set_text(self.at, node, key, value)
        check(status)

    def add_move(self, int32_t parent, int32_t colour, int32_t move):
        cdef int32_t node
        cdef int32_t status = qs_record_add_move(self.at, parent, colour, move, &node)
        if status == QS_ERROR_MEMORY:
            self.make_room(0)
            status = qs_record_add_move(self.at, parent, colour, move, &node)
        check(status)
        return node

    cdef make_room(self, size_t room):
        """It doubles at least, so that many edits take linear time."""
        cdef qs_record *larger
        check(qs_record_clone(self.at, room + qs_record_size(self.at), &larger))
        qs_record_destroy(self.at)
        self.at = larger

    def board(self, int32_t node):
        cdef Board board = self.empty_board()
        notes = []
        if qs_record_replay(self.at, node, board.at, collect_note, <void *>notes) != QS_OK:
            raise errors.RecordError(notes[-1] if notes else "the record cannot be replayed")
        return board

    def write(self, int32_t format):
        """Also lists what the format drops."""
        cdef size_t length = 0
        notes = []
        qs_record_write(self.at, format, NULL, 0, &length, NULL, NULL)
        cdef Block text = Block(length)
        cdef int32_t status = qs_record_write(
            self.at, format, <char *>text.at, length, &length, collect_note, <void *>notes)
        if status != QS_OK:
            raise errors.RecordError(notes[-1] if notes else qs_status_text(status))
        return <bytes>(<char *>text.at)[:length], notes


# On the web these names mean Microsoft's larger sets.
CODECS = {"shift_jis": "cp932", "euc-kr": "cp949", "big5": "big5hkscs"}


cdef int32_t decode(void *reader, const char *encoding, const char *at, size_t length) noexcept:
    try:
        return ord((<bytes>at[:length]).decode(CODECS.get(encoding, encoding))[0])
    except (LookupError, ValueError):
        return -1
    except BaseException as error:
        (<Reader>reader).error = error
        return -1


cdef const char *guess(void *context, const char *at, size_t length) noexcept:
    reader = <Reader>context
    try:
        reader.guessed = reader.guess(<bytes>at[:length]).encode()
        return reader.guessed
    except BaseException as error:
        reader.error = error
        return NULL


cdef void note_fault(void *reader, const qs_note *note) noexcept:
    (<Reader>reader).fault = note.text, note.place


cdef class Reader:
    cdef qs_reader *at
    cdef object guess, error, fault
    cdef bytes guessed

    def __init__(self, bytes content, rules, int32_t k, komi, size, encoding, guesser):
        cdef qs_reader_options options
        cdef bytes name = c_text(encoding or "")
        memset(&options, 0, sizeof(options))
        options.struct_size = sizeof(options)
        options.rules_given, options.rules = rules is not None, rules or 0
        options.komi_given, options.komi = komi is not None, komi or 0
        options.k = k
        options.width, options.height = size
        options.usual_go_rules = QS_RECORD_GO_RULES
        options.encoding = <const char *>name if encoding else NULL
        options.decode, options.guess, options.on_fault = decode, guess, note_fault
        options.context = <void *>self
        self.guess = guesser
        self.check(qs_reader_create(content, len(content), &options, &self.at))

    def __dealloc__(self):
        qs_reader_destroy(self.at)

    cdef str located(self, str text, size_t place):
        cdef size_t line, column
        if place == QS_NO_PLACE or qs_reader_locate(self.at, place, &line, &column) != QS_OK:
            return text
        return f"line {line}, column {column}: {text}" if line else f"byte {column}: {text}"

    cdef check(self, int32_t status):
        error, fault, self.error, self.fault = self.error, self.fault, None, None
        if error is not None:
            raise error
        if status != QS_OK and status != QS_ERROR_MEMORY:
            text, place = fault or (qs_status_text(status), QS_NO_PLACE)
            raise errors.RecordError(self.located(text, place))
        check(status)

    def next(self):
        """None at the end. After an error the next call goes on to the next game."""
        cdef Record record = Record()
        cdef int32_t status = qs_record_read(self.at, 0, &record.at)
        self.check(QS_OK if status == QS_ERROR_NO_GAME else status)
        if status == QS_ERROR_NO_GAME:
            return None
        cdef const qs_record_info *info = qs_record_describe(record.at)
        record.repairs = tuple([
            self.located(info.repairs[i].text, info.repairs[i].place)
            for i in range(info.repair_count)
        ])
        return record

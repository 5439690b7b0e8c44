# Boards, and morphology. Points are the library's numbers.

RULES = {qs_rules_name(each): each for each in range(QS_RULES_LIMIT) if qs_rules_name(each)}
GO_RULES = tuple(name for name, each in RULES.items() if QS_IS_GO(each))


cdef class Board:
    cdef qs_board *at
    cdef Block memory

    def __cinit__(self, int32_t rules, int32_t width, int32_t height, int32_t k):
        cdef qs_board_options options = qs_board_options(
            sizeof(qs_board_options), rules, width, height, k)
        cdef size_t size = qs_board_size(&options)
        self.memory = Block(size)
        check(qs_board_init(self.memory.at, size, &options, &self.at))

    cpdef Board copy(self):
        return copy_of(self.at)

    def describe(self):
        cdef const qs_board_options *options = qs_board_describe(self.at)
        return qs_rules_name(options.rules), options.width, options.height, options.k

    cpdef str name(self, int32_t point):
        cdef char name[QS_POINT_NAME_SIZE]
        return qs_board_point_name(self.at, point, name)

    cdef tuple names(self, const int32_t *points, int count):
        return tuple([self.name(points[i]) for i in range(count)])

    def point(self, str name):
        cdef int32_t point
        check(parse_point(self.at, c_text(name.strip()), &point))
        return point

    def read_moves(self, str moves):
        """Also gives the colour that the list gives its first move, if any."""
        cdef bytes encoded = c_text(moves)
        cdef const char *text = encoded
        cdef Block points = Block(len(encoded) + 1, sizeof(int32_t))
        cdef int32_t count = 0, first
        cdef int32_t status = qs_board_read_moves(
            self.at, &text, <int32_t *>points.at, len(encoded) + 1, &count, &first)
        if status != QS_OK:
            word = "".join((<bytes>text).decode(errors="replace").split()[:1])[:20]
            skips_i = QS_IS_GO(qs_board_describe(self.at).rules) and word[:1] in ("i", "I")
            cause = "Go skips the letter I" if skips_i else qs_status_text(status)
            raise errors.IllegalMoveError(f"move {count + 1} ({word!r}): {cause}")
        return [(<int32_t *>points.at)[i] for i in range(count)], COLOURS[first]

    def play(self, int32_t point):
        check(qs_board_play(self.at, point))

    cdef force(self, int32_t colour, int32_t point):
        """Plays a move of a record, which in Go may be out of turn or break a ko."""
        if QS_IS_GO(qs_board_describe(self.at).rules):
            check(qs_board_play_as(self.at, colour, point, True))
        else:
            check(qs_board_play(self.at, point))

    def undo(self):
        check(qs_board_undo(self.at))

    def unwind(self):
        """Undoes every move, and lists them with their colours and the turns after them."""
        moves = []
        while qs_board_move_count(self.at):
            moves.append((last_mover(self.at), self.last_move(), qs_board_turn(self.at)))
            qs_board_undo(self.at)
        return moves[::-1]

    def replay(self, moves):
        for colour, point, turn in moves:
            self.force(colour, point)
            board_set_turn(self.at, turn != QS_BLACK)

    def set_stone(self, int32_t point, int32_t colour):
        check(qs_board_set_stone(self.at, point, colour))

    def set_turn(self, int32_t colour):
        check(qs_board_set_turn(self.at, colour))

    def set_komi(self, int32_t hundredths):
        check(qs_board_set_komi(self.at, hundredths))

    def set_handicap(self, int32_t stones, bint places):
        check((qs_board_place_handicap if places else qs_board_set_handicap)(self.at, stones))

    def set_captures(self, int32_t colour, int32_t stones):
        check(qs_board_set_captures(self.at, colour, stones))

    def set_rule_parts(self, qs_rule_parts parts):
        parts.struct_size = sizeof(parts)
        check(qs_board_set_rule_parts(self.at, &parts))

    def set_dead(self, points):
        cdef Block stones = int_list(points or [])
        cdef int32_t count = QS_NOT_AGREED if points is None else len(points)
        check(qs_board_set_dead(self.at, <int32_t *>stones.at, count))

    def dead(self):
        cdef int32_t stones[QS_POINT_LIMIT]
        cdef int32_t count = qs_board_dead(self.at, stones)
        return None if count == QS_NOT_AGREED else self.names(stones, count)

    def rule_parts(self):
        return qs_board_rule_parts(self.at)[0]

    def turn(self):
        return qs_board_turn(self.at)

    def stone(self, int32_t point):
        return qs_board_stone(self.at, point)

    def result(self):
        return qs_board_result(self.at)

    def ending(self):
        return result_description(self.at).text

    def komi(self):
        return qs_board_komi(self.at)

    def handicap(self):
        return qs_board_handicap(self.at)

    def captures(self, int32_t colour):
        return qs_board_captures(self.at, colour)

    def hash(self):
        return qs_board_hash(self.at)

    def key(self):
        return qs_board_key(self.at, NULL)

    def moves(self):
        return [qs_board_move(self.at, i) for i in range(qs_board_move_count(self.at))]

    def last_move(self):
        return qs_board_move(self.at, qs_board_move_count(self.at) - 1)

    def legal_moves(self):
        cdef int32_t moves[QS_POINT_LIMIT]
        return list(self.names(moves, qs_board_legal_moves(self.at, moves)))

    def fouls(self):
        fouls = [(point, qs_board_foul(self.at, point)) for point in self.points()]
        return {self.name(point): foul_name(foul) for point, foul in fouls if foul}

    def action_count(self):
        return action_count(self.at)

    def action_of(self, int32_t point):
        return action_of(self.at, point)

    def move_of(self, int action):
        return move_of(self.at, action)

    cdef tuple shape(self):
        return qs_board_describe(self.at).height, qs_board_describe(self.at).width

    cpdef list points(self):
        """In the order of the arrays."""
        height, width = self.shape()
        return [move_of(self.at, action) for action in range(height * width)]

    cdef object grid(self, const int16_t *by_point):
        return np.reshape([by_point[point] for point in self.points()], self.shape())

    cdef tuple marked(self, const uint8_t *marks, int mark):
        return tuple([self.name(point) for point in self.points() if marks[point] & mark])

    def stones(self):
        cdef int8_t[:, ::1] stones = np.empty(self.shape(), np.int8)
        write_stones(self.at, &stones[0, 0])
        return stones.base

    def planes(self):
        cdef float[:, :, ::1] planes = np.empty((plane_count(self.at), *self.shape()), np.float32)
        write_planes(self.at, &planes[0, 0, 0])
        return planes.base

    def liberties(self, int32_t point):
        cdef qs_bitboard found
        check(qs_board_liberties(self.at, point, &found))
        return image_of(&found)

    def eyes(self, int32_t colour):
        cdef qs_bitboard found
        check(qs_board_eyes(self.at, colour, &found))
        return image_of(&found)

    def svg(self, str caption):
        cdef Picture picture = Picture()
        print_position_svg(picture.out, self.at, caption)
        return picture.finish()


cdef Board empty_board(const qs_board_options *options):
    return Board(options.rules, options.width, options.height, options.k)


cdef Board copy_of(const qs_board *original):
    cdef Board board = empty_board(qs_board_describe(original))
    board_copy_position(board.at, original)
    return board


cdef object image_of(const qs_bitboard *bits):
    rows = np.array([bits.rows[y] for y in range(bits.height)])[::-1, None]
    return (rows >> np.arange(bits.width) & 1).astype(np.bool_)


cdef qs_bitboard bitboard_of(image) except *:
    cdef qs_bitboard bits
    memset(&bits, 0, sizeof(bits))
    bits.height, bits.width = image.shape
    for y, row in enumerate(image[::-1] @ (1 << np.arange(bits.width))):
        bits.rows[y] = row
    return bits


def morph(int32_t operation, image, element):
    cdef qs_bitboard bits = bitboard_of(image), shape
    if element is not None:
        shape = bitboard_of(element)
    check(qs_morph(operation, &bits, NULL if element is None else &shape, &bits))
    return image_of(&bits)

# Games whose rules or evaluation are the user's, behind the library's game interface.

cdef enum:
    VALUE_UNIT = 1000  # of the library's whole numbers, in 1 of an evaluation


cdef class Adapter:
    """The position is here, and the library's state is only a pointer to this. That serves one
    thread, as its searches play on one copy of the state at a time, and undo every move."""

    cdef Call call
    cdef qs_game table
    cdef int ply
    cdef object evaluation

    cdef int32_t turn(self) noexcept:
        return self.ply % 2

    cdef int32_t result(self) except -1:
        raise NotImplementedError

    cdef int32_t list_moves(self, int32_t *moves) except -1:
        raise NotImplementedError

    cdef play(self, int32_t move):
        raise NotImplementedError

    cdef undo(self, int32_t move):
        raise NotImplementedError

    cdef uint64_t hash(self) except? 0:
        raise NotImplementedError

    cdef object position(self):
        raise NotImplementedError

    cdef int32_t evaluate(self) except? -1:
        value = self.evaluation(self.position())
        if not hasattr(value, "__float__") or not abs(float(value)) * VALUE_UNIT <= QS_MAX_VALUE:
            raise errors.GameError(
                f"the evaluation gave {value!r}; it must be a number within "
                f"±{QS_MAX_VALUE // VALUE_UNIT:,}")
        return lround(float(value) * VALUE_UNIT)

    cdef void connect(self, Call call, int32_t move_limit) noexcept:
        self.call = call
        self.table.struct_size, self.table.move_limit = sizeof(qs_game), move_limit
        self.table.state_size, self.table.context = sizeof(void *), <void *>self
        self.table.turn, self.table.result, self.table.moves = game_turn, game_result, game_moves
        self.table.play, self.table.undo = game_play, game_undo
        self.table.hash, self.table.evaluate = game_hash, game_evaluate


# After an exception these run no more Python, and make the game a draw in one move.

cdef int32_t game_turn(const void *state) noexcept:
    return (<Adapter>qs_game_context(state)).turn()


cdef int32_t game_result(const void *state) noexcept:
    game = <Adapter>qs_game_context(state)
    try:
        if game.call.error is None:
            return game.result()
    except BaseException as error:
        game.call.fail(error)
    return QS_DRAWN if game.ply else QS_PLAYING


cdef int32_t game_moves(void *state, int32_t *moves) noexcept:
    game = <Adapter>qs_game_context(state)
    try:
        if game.call.error is None:
            return game.list_moves(moves)
    except BaseException as error:
        game.call.fail(error)
    moves[0] = 0
    return 1


cdef void game_play(void *state, int32_t move) noexcept:
    game = <Adapter>qs_game_context(state)
    game.ply += 1
    try:
        if game.call.error is None:
            game.play(move)
    except BaseException as error:
        game.call.fail(error)


cdef void game_undo(void *state, int32_t move) noexcept:
    game = <Adapter>qs_game_context(state)
    game.ply -= 1
    try:
        if game.call.error is None:
            game.undo(move)
    except BaseException as error:
        game.call.fail(error)


cdef uint64_t game_hash(const void *state) noexcept:
    game = <Adapter>qs_game_context(state)
    try:
        if game.call.error is None:
            return game.hash()
    except BaseException as error:
        game.call.fail(error)
    return game.ply


cdef int32_t game_evaluate(void *state) noexcept:
    game = <Adapter>qs_game_context(state)
    try:
        if game.call.error is None:
            return game.evaluate()
    except BaseException as error:
        game.call.fail(error)
    return 0


cdef class PythonGame(Adapter):
    """`rules` is the module that calls a Game's methods and checks their answers. A move gets its
    number when it is first met."""

    cdef object rules
    cdef list positions, known_moves
    cdef dict numbers

    def __init__(self, root, rules, evaluation):
        self.positions, self.known_moves, self.numbers = [root], [], {}
        self.rules, self.evaluation = rules, evaluation

    cdef int32_t number(self, move) except -1:
        number = self.numbers.setdefault(move, len(self.known_moves))
        if number == QS_MAX_MOVE_LIMIT:
            raise errors.GameError(f"a game may have up to {QS_MAX_MOVE_LIMIT} different moves")
        if number == len(self.known_moves):
            self.known_moves.append(move)
        return number

    cdef int32_t result(self) except -1:
        result = self.rules.result_of(self.position())
        if not result:
            return QS_PLAYING if result is None else QS_DRAWN
        return QS_BLACK_WON if (result > 0) == (self.turn() == QS_BLACK) else QS_WHITE_WON

    cdef int32_t list_moves(self, int32_t *moves) except -1:
        # Keyed by number, so that no comparison of the user's can overfill the list.
        numbers = {self.number(move): None for move in self.rules.moves_of(self.position())}
        for i, number in enumerate(numbers):
            moves[i] = number
        return len(numbers)

    cdef play(self, int32_t move):
        self.positions.append(self.rules.after(self.position(), self.known_moves[move]))

    cdef undo(self, int32_t move):
        self.positions.pop()

    cdef uint64_t hash(self) except? 0:
        return self.rules.hash_of(self.position()) ^ self.turn()

    cdef object position(self):
        return self.positions[-1]


cdef class EvaluatedBoard(Adapter):
    """A board's own game, with the user's evaluation."""

    cdef const qs_game *game
    cdef Block state
    cdef Board board
    cdef int32_t first_turn

    def __init__(self, Board board not None, evaluation):
        self.board, self.evaluation = board.copy(), evaluation
        self.first_turn = qs_board_turn(board.at)
        self.game = qs_board_game(board.at)
        self.state = Block(self.game.state_size)
        check(qs_board_state(board.at, NULL, self.state.at))
        self.table.keep_near = board_keep_near

    cdef int32_t turn(self) noexcept:
        return (self.first_turn + self.ply) % 2

    cdef int32_t result(self) except -1:
        return self.game.result(self.state.at)

    cdef int32_t list_moves(self, int32_t *moves) except -1:
        return self.game.moves(self.state.at, moves)

    cdef play(self, int32_t move):
        self.game.play(self.state.at, move)
        self.board.force(qs_board_turn(self.board.at), move)

    cdef undo(self, int32_t move):
        self.game.undo(self.state.at, move)
        qs_board_undo(self.board.at)

    cdef uint64_t hash(self) except? 0:
        return self.game.hash(self.state.at)

    cdef object position(self):
        return self.board.copy()


cdef int32_t board_keep_near(void *state, int32_t radius, int32_t *moves, int32_t count) noexcept:
    game = <EvaluatedBoard>qs_game_context(state)
    if game.call.error is not None:
        return count
    return game.game.keep_near(game.state.at, radius, moves, count)


cdef class Table:
    """A qs_game of the user's, in a library that stays loaded. A state is bytes."""

    cdef qs_game game

    def __init__(self, uintptr_t address):
        cdef const qs_game *given = <const qs_game *>address
        memcpy(&self.game, given, min(given.struct_size, sizeof(qs_game)))
        self.game.struct_size = sizeof(qs_game)
        cdef qs_game *it = &self.game
        if not (it.turn and it.result and it.moves and it.play and it.undo and it.hash
                and it.evaluate):
            raise errors.GameError("the table lacks its struct_size, or one of its seven functions")
        if not 0 < it.move_limit <= QS_MAX_MOVE_LIMIT:
            raise errors.GameError(f"the table's move_limit must be 1 to {QS_MAX_MOVE_LIMIT}")
        if it.state_size < (sizeof(void *) if it.context else 1):
            raise errors.GameError("the table's state_size is too small")

    def state_size(self):
        return self.game.state_size

    cdef Block thaw(self, bytes state):
        cdef Block block = Block(self.game.state_size)
        memcpy(block.at, <const char *>state, min(<size_t>len(state), self.game.state_size))
        if self.game.context:
            (<void **>block.at)[0] = self.game.context
        return block

    def ask(self, bytes state):
        """The side to move, the result and the hash."""
        cdef Block it = self.thaw(state)
        return self.game.turn(it.at), self.game.result(it.at), self.game.hash(it.at)

    def evaluate(self, bytes state):
        cdef Block it = self.thaw(state)
        return self.game.evaluate(it.at)

    def moves(self, bytes state):
        cdef Block it = self.thaw(state), moves = Block(QS_MAX_MOVE_LIMIT + 1, sizeof(int32_t))
        count = self.game.moves(it.at, <int32_t *>moves.at)
        listed = [(<int32_t *>moves.at)[i] for i in range(count)]
        for move in listed:
            if move != QS_PASS and not 0 <= move < self.game.move_limit:
                raise errors.GameError(f"the move {move} is outside the table's move_limit")
        return listed

    def changed(self, bytes state, int32_t move, bint undoes):
        cdef Block it = self.thaw(state)
        (self.game.undo if undoes else self.game.play)(it.at, move)
        return <bytes>(<char *>it.at)[:self.game.state_size]

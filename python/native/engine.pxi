# Searching and evaluating.

cdef class Search(Call):
    """One request. The dictionaries have the names of qs_request's and qs_player's fields."""

    cdef qs_request request
    cdef qs_player player
    cdef search_tree tree
    cdef Reporter reporter
    cdef Block patterns, excluded
    cdef list shapes
    cdef object random_source, selection

    def __init__(self, Engine engine, dict request, dict player, int tree_size=0, on_progress=None):
        Call.__init__(self, engine, on_progress)
        self.set_player(player)
        cdef qs_request *it = &self.request
        it.struct_size, it.player, it.context = sizeof(qs_request), &self.player, <void *>self
        it.nodes, it.seed = request.get("nodes", 0), request.get("seed", 0)
        it.depth, it.lines = request.get("depth", 0), request.get("lines", 0)
        it.time_ms, it.clock_ms = request.get("time_ms", 0), request.get("clock_ms", 0)
        it.increment_ms, it.level = request.get("increment_ms", 0), request.get("level", 0)
        it.thrifty, it.should_stop = request.get("thrifty", False), should_stop
        if on_progress is not None:
            it.on_progress = report_progress
        if tree_size:
            it.on_node = add_node
        self.tree.max_nodes, self.tree.by_visits = tree_size, self.player.kind == QS_MCTS

    def __dealloc__(self):
        tree_free(&self.tree)

    cdef set_player(self, dict player):
        cdef qs_player *it = &self.player
        it.struct_size, it.kind, it.context = sizeof(qs_player), player["kind"], <void *>self
        it.radius, it.width = player.get("radius", 0), player.get("width", 0)
        it.evaluation, it.generator = player.get("evaluation", 0), player.get("generator", 0)
        it.exploration = player.get("exploration", 0)
        it.fraction_bits = player.get("fraction_bits", 0)
        it.unordered, it.no_solver = player.get("unordered", False), player.get("no_solver", False)
        it.first_of_equals, it.rave = player.get("first_of_equals", False), player.get("rave", False)
        it.modulo = player.get("modulo", False)

        patterns = player.get("patterns", [])
        self.shapes = [c_text(shape) for shape, _ in patterns]
        self.patterns = Block(len(patterns), sizeof(qs_pattern))
        for i, (_, score) in enumerate(patterns):
            (<qs_pattern *>self.patterns.at)[i] = qs_pattern(<bytes>self.shapes[i], score)
        if patterns:
            it.patterns, it.pattern_count = <qs_pattern *>self.patterns.at, len(patterns)

        self.random_source, self.selection = player.get("random_source"), player.get("selection")
        if self.random_source is not None:
            it.random_source, self.keeps_gil = draw_random, True
        if self.selection is not None:
            it.selection, self.keeps_gil = rate_move, True

    cdef prepare(self, Board board, excluded):
        self.reporter = Reporter(board)
        self.reporter.has_win_rates = self.player.kind in (QS_ENGINE, QS_MCTS)
        self.reporter.has_leads &= self.player.kind == QS_ENGINE
        self.excluded = int_list(excluded)
        self.request.excluded = <int32_t *>self.excluded.at
        self.request.excluded_count = len(excluded)

    cdef int32_t search(self, const qs_game *game, const void *at,
                        const qs_report **report) noexcept nogil:
        if game:
            return qs_engine_search_game(self.engine.at, game, at, &self.request, report)
        return qs_engine_search(self.engine.at, <const qs_board *>at, &self.request, report)

    cdef object run(self, const qs_game *game, const void *at):
        """`at` is the game's state, or without a game a board."""
        cdef const qs_report *report
        cdef int32_t status
        if self.keeps_gil and self.engine.threads > 1:
            raise errors.QuinstoneError("a search that calls Python at each node needs threads=1")
        with self:
            if self.keeps_gil:
                status = self.search(game, at, &report)
            else:
                with nogil:
                    status = self.search(game, at, &report)
            self.finish(status)
            return self.reporter.analysis(report, self.reporter.tree(&self.tree))

    cdef object run_adapter(self, Adapter game, int32_t move_limit):
        cdef void *state = <void *>game
        game.connect(self, move_limit)
        self.keeps_gil = True
        if self.player.kind in (QS_GREEDY, QS_MINIMAX, QS_ALPHABETA):
            self.reporter.unit = self.tree.unit = VALUE_UNIT
        return self.run(&game.table, &state)

    def on_board(self, Board board not None, excluded, evaluation):
        board = board.copy()
        self.prepare(board.copy(), excluded)
        if evaluation is None:
            return self.run(NULL, board.at)
        cdef int32_t rules = qs_board_describe(board.at).rules
        self.reporter.hides_proofs = QS_IS_GO(rules) and rules != QS_TROMP_TAYLOR
        return self.run_adapter(EvaluatedBoard(board, evaluation), QS_POINT_LIMIT)

    def on_game(self, root, rules, excluded, evaluation):
        cdef PythonGame game = PythonGame(root, rules, evaluation)
        self.prepare(None, [game.number(move) for move in excluded])
        self.reporter.moves = game.known_moves
        return self.run_adapter(game, QS_MAX_MOVE_LIMIT)

    def on_table(self, Table table not None, bytes state, excluded):
        cdef Block thawed = table.thaw(state)
        self.prepare(None, excluded)
        return self.run(&table.game, thawed.at)

    def by_threats(self, Board board not None, int32_t threats):
        """The winning line, if any; whether there is proven to be none; the nodes and seconds."""
        cdef const qs_report *report
        cdef int32_t status
        board = board.copy()
        with self:
            with nogil:
                status = qs_engine_solve(self.engine.at, board.at, threats, &self.request, &report)
            self.finish(status)
            line = Reporter(board).line(report.lines[0] if report.line_count else NULL)
            return line, report.exhausted, report.nodes, report.time_ms / 1000.0

    def swap2(self, Board board not None):
        cdef int32_t stones[3]
        cdef int32_t status, count
        board = board.copy()
        with self:
            with nogil:
                status = qs_engine_swap2(self.engine.at, board.at, &self.request, stones, &count)
            self.finish(status)
        return board.names(stones, count)

    def evaluate(self, Board board not None):
        cdef int32_t score, status
        cdef list terms = []
        board = board.copy()
        with self:
            with nogil:
                status = qs_engine_evaluate(
                    self.engine.at, board.at, &self.player, &score, collect_term, <void *>terms)
            self.finish(status)
        return results.Evaluation(score=score, terms=tuple([
            results.Term(
                name=name, colour=COLOURS[colour], value=value,
                ends=None if first == QS_NO_POINT else (board.name(first), board.name(last)))
            for name, colour, first, last, value in terms
        ]))


cdef void collect_term(void *terms, const qs_term *term) noexcept with gil:
    (<list>terms).append((term.name, term.colour, term.first, term.last, term.value))


cdef void add_node(void *search, const qs_node *node) noexcept nogil:
    tree_add(&(<Search>search).tree, node)


cdef void report_progress(void *context, const qs_report *report) noexcept with gil:
    search = <Search>context
    try:
        if search.error is None and report.line_count:
            search.on_progress(search.reporter.analysis(report, None))
    except BaseException as error:
        search.fail(error)


cdef uint32_t draw_random(void *context) noexcept:
    search = <Search>context
    cdef double draw
    try:
        if search.error is None:
            draw = float_from("the generator", search.random_source())
            if not 0 <= draw < 1:
                raise errors.QuinstoneError(f"the generator gave {draw}, which is not in [0, 1)")
            return <uint32_t>(draw * 2.0**32)
    except BaseException as error:
        search.fail(error)
    return 0


cdef int64_t rate_move(void *context, int32_t mean, uint32_t visits, uint32_t parent) noexcept:
    search = <Search>context
    cdef double urgency = 0
    cdef int64_t bits
    try:
        if search.error is None:
            given = search.selection(mean / <double>QS_MILLION, visits, parent)
            urgency = float_from("the selection formula", given)
        if isnan(urgency):
            raise errors.QuinstoneError("the selection formula gave nan")
    except BaseException as error:
        search.fail(error)
    # The bits of a float's size are in the same order as the size.
    cdef double size = abs(urgency)
    memcpy(&bits, &size, sizeof(bits))
    return -bits if urgency < 0 else bits

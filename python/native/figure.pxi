# The figures for a course.

cdef struct data_builder:
    data_writer base
    void *open  # a list of the containers that are being filled


cdef void put(data_writer *to, const char *key, value) noexcept:
    container = (<list>(<data_builder *>to).open)[-1]
    if key:
        container[key] = value
    else:
        container.append(value)


cdef void put_container(data_writer *to, const char *key, bool is_list) noexcept:
    container = [] if is_list else {}
    put(to, key, container)
    (<list>(<data_builder *>to).open).append(container)


cdef void end_container(data_writer *to) noexcept:
    (<list>(<data_builder *>to).open).pop()


cdef void put_number(data_writer *to, const char *key, double number) noexcept:
    put(to, key, <object><int64_t>number if float(number).is_integer() else <object>number)


cdef void put_text(data_writer *to, const char *key, const char *text) noexcept:
    put(to, key, text_or_none(text))


cdef void put_flag(data_writer *to, const char *key, bool flag) noexcept:
    put(to, key, True if flag else False)


cdef class Figure:
    cdef figure *at

    def __dealloc__(self):
        if self.at != NULL:
            self.at.destroy(self.at)

    @property
    def steps(self):
        return self.at.steps

    def show(self, int step, bint as_picture):
        cdef Picture picture = Picture()
        if not -1 <= step < self.at.steps:
            raise IndexError(step)
        (self.at.draw if as_picture else self.at.print)(self.at, step, picture.out)
        return picture.finish()

    def data(self):
        cdef list containers = [{}]
        cdef data_builder builder = data_builder(
            data_writer(put_container, end_container, put_number, put_text, put_flag),
            <void *>containers)
        self.at.describe(self.at, &builder.base)
        return containers[0]


cdef Figure figure_of(figure *made, const figure_error *error):
    if made == NULL:
        raise errors.QuinstoneError(error.text)
    cdef Figure owner = Figure()
    owner.at = made
    return owner


def search_figure(Search search not None, str kind, Board board not None, bint mirrors, bint negamax):
    """`kind` is "tree", "evaluation", "mcts", "depth" or "order"."""
    cdef figure_error error
    cdef figure *made
    cdef qs_engine *engine = search.engine.at
    cdef int which = ("tree", "evaluation", "mcts", "depth", "order").index(kind)
    board = board.copy()
    search.request.distinct = not mirrors
    with search:
        with nogil:
            if which == 0:
                made = tree_figure(engine, board.at, &search.request, negamax, &error)
            elif which == 1:
                made = evaluation_figure(engine, board.at, &search.request, &error)
            elif which == 2:
                made = mcts_figure(engine, board.at, &search.request, &error)
            else:
                made = comparison_figure(
                    engine, board.at, &search.request, <comparison>(which - 3), &error)
        found = figure_of(made, &error) if made or search.error is None else None
        search.finish(QS_OK)
        return found


def typed_tree(str leaves, int branching, bint prunes, bint min_starts, bint negamax):
    cdef figure_error error
    cdef bytes text = c_text(leaves)
    cdef typed_question question = typed_question(text, branching, prunes, min_starts, negamax)
    return figure_of(typed_tree_figure(&question, &error), &error)


def operation(int32_t kind, image, element, Board board):
    cdef qs_bitboard bits = bitboard_of(image), shape
    if element is not None:
        shape = bitboard_of(element)
    return figure_of(operation_figure(
        kind, &bits, NULL if element is None else &shape, NULL if board is None else board.at), NULL)


def liberties(Board board not None, int32_t stone):
    cdef figure_error error
    return figure_of(liberties_figure(board.at, stone, &error), &error)


def eyes(Board board not None, int32_t colour):
    cdef figure_error error
    return figure_of(eyes_figure(board.at, colour, &error), &error)


def influence(Board board not None, int32_t method, passes, bint finds_dead):
    """Without passes, it is the figure of all the methods."""
    cdef figure_error error
    cdef qs_score_request request
    cdef qs_scorer *scorer
    cdef figure *made
    board = board.copy()
    memset(&request, 0, sizeof(request))
    request.struct_size, request.method, request.dead_given = sizeof(request), method, not finds_dead
    if passes is not None:
        request.dilations_given = True
        request.dilations, request.erosions = passes
    check(qs_scorer_create(&scorer))
    with nogil:
        if request.dilations_given:
            made = influence_figure(scorer, board.at, &request, &error)
        else:
            made = methods_figure(scorer, board.at, &request, &error)
    qs_scorer_destroy(scorer)
    return figure_of(made, &error)


cdef bool study_should_stop(void *search) noexcept:
    should_stop(search)
    return (<Search>search).error is not None


def generator_study(Search search not None, int games, uint64_t playouts, uint64_t seed):
    cdef Block block = Block(1, sizeof(study))
    cdef study *it = <study *>block.at
    it.games, it.playouts, it.seed, it.threads = games, playouts, seed, 1
    it.should_stop, it.context = study_should_stop, <void *>search
    it.engines[0] = search.engine.at
    if search.random_source is not None:
        it.own_generator, it.own_bits = draw_random, 32
    search.keeps_gil = True
    with search:
        study_prng(it)
        search.finish(QS_OK)
    return figure_of(study_figure(it), NULL)

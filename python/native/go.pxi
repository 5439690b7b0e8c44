# Scoring, life and death, and the network's prediction.

cdef object tally_of(const qs_tally *tally):
    return results.Tally(
        territory=tally.territory, stones=tally.stones, captures=tally.captures, dead=tally.dead,
        compensation=tally.compensation, komi=tally.komi / 100.0, tax=-tally.tax,
        button=tally.button / 100.0, total=tally.total / 100.0)


cdef object group_of(Board board, const qs_group *group):
    return results.Group(
        colour=COLOURS[group.colour], status=group_status(group), exact=group.exact,
        unsettled=group.is_unsettled, confidence=group.confidence / <double>QS_SURE,
        stones=board.names(group.stones, group.stone_count))


cdef object score_of(Board board, const qs_score *score, list steps):
    cdef Picture picture = Picture()
    print_score_svg(picture.out, board.at, score)
    return results.Score(
        result=result_text_of(score.lead).text, lead=score.lead / 100.0, finished=score.finished,
        dead=board.marked(score.marks, QS_MARK_DEAD), seki=board.marked(score.marks, QS_MARK_SEKI),
        unsealed=board.marked(score.marks, QS_MARK_UNSEALED),
        unsettled=board.marked(score.marks, QS_MARK_UNSETTLED),
        count={COLOURS[colour]: tally_of(score.tallies[colour]) for colour in range(2)},
        groups=tuple([group_of(board, score.groups[i]) for i in range(score.group_count)]),
        ownership=board.grid(score.ownership) / QS_SURE,
        influence=np.stack(steps) if steps else None, svg=picture.finish())


cdef void collect_step(void *context, int32_t step, const int16_t *influence) noexcept with gil:
    board, steps = <tuple>context
    steps.append((<Board>board).grid(influence))


def score(Board board not None, int32_t method, bint is_final, bint plain_count, passes,
          uint64_t seed, bint has_built_in, tuple networks):
    cdef qs_score_request request
    cdef qs_scorer *scorer
    cdef const qs_score *found
    cdef int32_t status
    board, steps = board.copy(), []
    context = board, steps
    memset(&request, 0, sizeof(request))
    request.struct_size, request.method, request.is_final = sizeof(request), method, is_final
    request.seed, request.on_step, request.context = seed, collect_step, <void *>context
    request.plain_count = plain_count
    if passes is not None:
        request.dilations_given = True
        request.dilations, request.erosions = passes
    check(qs_scorer_create(&scorer))
    try:
        if not has_built_in:
            check(qs_scorer_set_weights(scorer, NULL, 0))
        for network in networks:
            at = (<Network?>network).at
            if at.is_for_go:
                check(qs_scorer_set_weights(scorer, at.bytes, at.size))
        with nogil:
            status = qs_scorer_score(scorer, board.at, &request, &found)
        check(status)
        return score_of(board, found, steps)
    finally:
        qs_scorer_destroy(scorer)


cdef object life_line_of(Board board, const qs_life_line *line):
    return results.LifeLine(
        colour=COLOURS[line.colour], pv=board.names(line.moves, line.length),
        result=qs_life_status_name(line.result), best=line.is_best, exact=line.exact,
        text=line.text)


cdef object life_of(Board board, const qs_life *life):
    cdef Picture picture = Picture()
    cdef life_view view = life_view(board.at, life)
    print_life_svg(picture.out, &view)
    cdef Record record = Record.of(board).copy(1 << 17)
    check(qs_life_annotate(life, record.at, record.node_after(qs_board_move_count(board.at))))
    lines = tuple([life_line_of(board, life.lines[i]) for i in range(life.line_count)])
    return results.Life(
        target=board.name(life.target), colour=COLOURS[life.colour],
        status=qs_life_status_name(life.status), exact=life.exact, move=board.name(life.move),
        pv=lines[0].pv, lines=lines, attack=life_line_of(board, life.attack),
        defence=life_line_of(board, life.defence), stones=board.marked(life.marks, QS_LIFE_TARGET),
        presumed=board.marked(life.marks, QS_LIFE_PRESUMED), text=life.text, nodes=life.nodes,
        sgf=record.write(0)[0].decode(), svg=picture.finish())


def life(Engine engine, Board board not None, target, tried, int32_t lines, dict limits):
    cdef qs_life_request request
    cdef const qs_life *found
    cdef int32_t status
    cdef Block moves = int_list(tried)
    cdef Call call = Call(engine)
    board = board.copy()
    memset(&request, 0, sizeof(request))
    request.struct_size, request.lines = sizeof(request), lines
    request.has_target, request.target = target is not None, target or 0
    request.tried, request.tried_count = <int32_t *>moves.at, len(tried)
    request.nodes, request.time_ms = limits["nodes"], limits["time_ms"]
    request.should_stop, request.context = should_stop, <void *>call
    with call:
        with nogil:
            status = qs_engine_life(engine.at, board.at, &request, &found)
        call.finish(status)
        return life_of(board, found)


def predict(Engine engine, Board board not None):
    cdef qs_prediction found
    cdef int32_t status
    found.struct_size = sizeof(found)
    board = board.copy()
    with Call(engine):
        with nogil:
            status = qs_engine_predict(engine.at, board.at, 0, &found)
        check(status)
    policy = [found.policy[point] for point in board.points()] + [found.pass_policy]
    return results.Prediction(
        win_rate=found.win_rate / <double>QS_MILLION, lead=found.lead / 100.0,
        policy=np.maximum(policy, 0) / QS_MILLION, ownership=board.grid(found.ownership) / QS_SURE)

# Reviewing a game.

VERDICTS = (None, "costly", "misses-win", "loses-by-force")
OUTCOMES = (None, "black", "white", "draw")


cdef object fate_change_of(Board board, const qs_fate_change *change):
    return results.FateChange(
        colour=COLOURS[change.colour], lives=change.lives, exact=change.exact, text=change.text,
        stones=board.names(change.stones, change.stone_count))


cdef object reviewed_move_of(Reporter reporter, const qs_reviewed_move *move, int number):
    return results.ReviewedMove(
        number=number, colour=COLOURS[move.colour] if number else None,
        move=reporter.move(move.move) if number else None,
        chance=move.chance / <double>QS_MILLION if move.is_searched else None,
        lead=move.lead / 100.0 if move.is_searched and reporter.has_leads else None,
        points_lost=move.points_lost / 100.0 if move.best else None,
        outcome=OUTCOMES[move.outcome], verdict=VERDICTS[move.verdict], proven=move.is_proven,
        text=text_or_none(move.text), better=reporter.line(move.better),
        refutation=reporter.line(move.refutation),
        fate_changes=tuple([
            fate_change_of(reporter.board, move.fate_changes[i])
            for i in range(move.fate_change_count)
        ]))


cdef object review_of(Record record, const qs_review *review):
    cdef Reporter reporter = Reporter(record.empty_board())
    cdef Record annotated = record.copy((review.mistake_count << 13) + (review.move_count + 8 << 9))
    check(qs_review_annotate(review, annotated.at))
    moves = [reviewed_move_of(reporter, review.moves[i], i) for i in range(review.move_count + 1)]
    return results.Review(
        summary=review.summary, incomplete=review.incomplete, positions=tuple(moves),
        mistakes=tuple([moves[review.mistakes[i]] for i in range(review.mistake_count)]),
        players={COLOURS[i]: review.players[i].text for i in range(2) if review.players[i]},
        sgf=annotated.write(0)[0].decode())


cdef void report_share(void *context, const qs_review *_, int32_t thousandths) noexcept with gil:
    call = <Call>context
    try:
        if call.error is None and call.on_progress is not None:
            call.on_progress(thousandths / 1000.0)
    except BaseException as error:
        call.fail(error)


def review(Engine engine, Record record not None, dict limits, on_progress):
    cdef qs_review_request request
    cdef const qs_review *found = NULL
    cdef int32_t status
    cdef Call call = Call(engine, on_progress)
    record = record.copy()
    memset(&request, 0, sizeof(request))
    request.struct_size, request.seed = sizeof(request), limits["seed"]
    request.nodes, request.time_ms = limits["nodes"], limits["time_ms"]
    request.should_stop, request.on_progress = should_stop, report_share
    request.context = <void *>call
    with call:
        with nogil:
            status = qs_review_create(engine.at, record.at, &request, &found)
        try:
            call.finish(status)
            return review_of(record, found)
        finally:
            if status == QS_OK:
                qs_review_destroy(found)

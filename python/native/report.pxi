# A search's lines and tree, as the classes of results.py.

ENDS = ("searched", "horizon", "game-over", "cut-off", "stopped")


cdef class Reporter:
    cdef Board board  # names the moves; or else `moves` does; or else they stay numbers
    cdef list moves
    cdef int unit
    cdef bint has_win_rates, has_leads, hides_proofs

    def __init__(self, Board board):
        self.board, self.unit, self.has_win_rates = board, 1, True
        self.has_leads = board is not None and QS_IS_GO(qs_board_describe(board.at).rules)

    cdef object move(self, int32_t move):
        if self.board is not None:
            return self.board.name(move)
        return move if self.moves is None else self.moves[move]

    cdef object value(self, int32_t value):
        if abs(value) == QS_VALUE_INFINITE:
            return INFINITY if value > 0 else -INFINITY
        if self.unit == 1 or abs(value) > QS_MAX_VALUE:
            return value
        return <double>value / self.unit

    cdef dict fields(self, const qs_line *line):
        proven = None if self.hides_proofs else text_or_none(proof_name(line.proven))
        pv = tuple([self.move(line.moves[i]) for i in range(line.length)])
        has_win_rate = proven or self.has_win_rates
        return dict(
            move=pv[0], pv=pv, score=self.value(line.score), proven=proven,
            plies=line.plies if proven and line.plies else None,
            shortest=proven is not None and line.is_shortest, depth=line.depth, visits=line.visits,
            win_rate=qs_line_win_rate(line) / <double>QS_MILLION if has_win_rate else None,
            lead=line.lead / 100.0 if self.has_leads else None)

    cdef object line(self, const qs_line *line):
        return results.Line(**self.fields(line)) if line else None

    cdef object analysis(self, const qs_report *report, tree):
        fields = self.fields(report.lines[0])
        if report.ownership:
            fields["lead"] = report.lead / 100.0
        return results.Analysis(
            **fields, lines=tuple([self.line(report.lines[i]) for i in range(report.line_count)]),
            nodes=report.nodes, time=report.time_ms / 1000.0, leaves=report.leaves,
            cutoffs=report.cutoffs, incomplete=report.incomplete, tree=tree,
            ownership=self.board.grid(report.ownership) / QS_SURE if report.ownership else None)

    cdef object node(self, const tree_node *kept, bint by_visits, list children):
        cdef const qs_node *seen = &kept.node
        common = dict(
            move=self.move(seen.move) if seen.ply else None, children=tuple(children),
            hidden=kept.children - len(children), end=ENDS[seen.end])
        if by_visits:
            return results.TreeNode(
                **common, visits=seen.visits, mean=seen.mean / <double>QS_MILLION,
                proven=text_or_none(proof_name(seen.proven)))
        return results.TreeNode(
            **common, value=None if seen.end == QS_NODE_STOPPED else self.value(seen.value),
            alpha=self.value(seen.alpha), beta=self.value(seen.beta), skipped=seen.skipped)

    cdef object tree(self, const search_tree *tree):
        if not tree.done.count:
            return None
        by_ply = {}  # the nodes that still wait for their parent
        for i in range(tree.done.count):
            ply = tree.done.nodes[i].node.ply
            node = self.node(&tree.done.nodes[i], tree.by_visits, by_ply.pop(ply + 1, []))
            by_ply.setdefault(ply, []).append(node)
        return results.Tree(root=node, svg=self.picture(tree))

    cdef str picture(self, const search_tree *tree):
        cdef Picture picture = Picture()
        if self.board is not None:
            print_tree_svg(picture.out, self.board.at, tree)
            return picture.finish()
        # Go's pass has a negative number.
        cdef Block block = Block(QS_MAX_MOVE_LIMIT - QS_PASS, sizeof(char *))
        cdef const char **names = <const char **>block.at - QS_PASS
        labels = {}
        for i in range(tree.done.count - 1):
            move = tree.done.nodes[i].node.move
            if move not in labels:
                label = "pass" if move == QS_PASS else str(self.move(move))[:40]
                labels[move] = "".join([c if c.isprintable() else "?" for c in label]).encode()
                names[move] = <bytes>labels[move]
        print_game_tree_svg(picture.out, names, tree)
        return picture.finish()

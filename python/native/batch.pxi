# Many boards, and many trees. Each serves one caller at a time, which its owner sees to.

cdef class Batch:
    cdef board_batch *at
    cdef uint64_t random
    cdef tuple planes_shape

    def __cinit__(self, Board start not None, int count, int max_moves, uint64_t seed):
        self.at = batch_create(start.at, count, max_moves)
        if self.at == NULL:
            raise MemoryError(f"there is no room for {count} boards")
        self.random, self.planes_shape = seed, (plane_count(start.at), *start.shape())

    def __dealloc__(self):
        batch_destroy(self.at)

    def copy(self):
        cdef Batch batch = Batch(copy_of(self.at.start), self.at.count, self.at.max_moves, self.random)
        for i in range(self.at.count):
            batch_set(batch.at, i, self.at.boards[i])
        return batch

    def set(self, int index, Board board):
        """None is the start."""
        batch_set(self.at, index, self.at.start if board is None else board.at)

    def settings(self):
        return copy_of(self.at.start), self.at.max_moves, self.random

    def get(self, int index):
        return copy_of(self.at.boards[index])

    def legal(self):
        cdef uint8_t[:, ::1] legal = np.empty((self.at.count, self.at.actions), np.uint8)
        memcpy(&legal[0, 0], self.at.legal, <size_t>self.at.count * self.at.actions)
        return legal.base.view(np.bool_)

    def turns(self):
        cdef int8_t[::1] turns = np.empty(self.at.count, np.int8)
        cdef int i
        for i in range(self.at.count):
            turns[i] = 1 - 2 * qs_board_turn(self.at.boards[i])
        return turns.base

    def planes(self):
        cdef float[:, :, :, ::1] planes = np.empty((self.at.count, *self.planes_shape), np.float32)
        cdef int i
        with nogil:
            for i in range(self.at.count):
                write_planes(self.at.boards[i], &planes[i, 0, 0, 0])
        return planes.base

    def random_actions(self):
        cdef int64_t[::1] actions = np.empty(self.at.count, np.int64)
        with nogil:
            batch_draw_actions(self.at, &self.random, &actions[0])
        return actions.base

    def step(self, const int64_t[::1] actions):
        cdef int wrong = batch_find_illegal(self.at, &actions[0])
        if wrong >= 0:
            raise errors.IllegalMoveError(f"action {actions[wrong]} is not legal on board {wrong}")
        cdef float[::1] rewards = np.empty(self.at.count, np.float32)
        cdef uint8_t[::1] done = np.empty(self.at.count, np.uint8)
        with nogil:
            batch_step(self.at, &actions[0], &rewards[0], &done[0])
        return rewards.base, done.base.view(np.bool_)


cdef class Forest:
    cdef puct_forest *at
    cdef int count, actions

    def __cinit__(self, int count, int actions, int visits, int c):
        self.at, self.count, self.actions = forest_create(count, actions, visits, c), count, actions
        if self.at == NULL:
            raise MemoryError(f"there is no room for {count} trees of {visits} visits")

    def __dealloc__(self):
        forest_destroy(self.at)

    def descend(self, int tree):
        cdef const int32_t *path
        return tuple([path[i] for i in range(forest_descend(self.at, tree, &path))])

    def end_game(self, int tree, int result):
        forest_end_game(self.at, tree, result)

    def collect(self, Batch roots not None):
        """The trees whose leaves are in play, with those leaves' planes and legal actions."""
        cdef int64_t[::1] trees = np.empty(self.count, np.int64)
        cdef float[:, :, :, ::1] planes = np.empty((self.count, *roots.planes_shape), np.float32)
        cdef uint8_t[:, ::1] legal = np.empty((self.count, self.actions), np.uint8)
        cdef leaf_arrays leaves = leaf_arrays(&trees[0], &planes[0, 0, 0, 0], &legal[0, 0])
        cdef int count
        with nogil:
            count = forest_collect(self.at, roots.at, leaves)
        return trees.base[:count], planes.base[:count], legal.base[:count].view(np.bool_)

    def answer(self, const int64_t[::1] trees, const uint8_t[:, ::1] legal,
               const float[:, ::1] priors, const float[::1] values):
        """False if a prior is no probability."""
        cdef Py_ssize_t i
        cdef bint is_good = True
        with nogil:
            for i in range(trees.shape[0]):
                is_good &= forest_answer(self.at, trees[i], &legal[i, 0], &priors[i, 0], values[i])
        return is_good

    def roots(self):
        cdef int32_t[:, ::1] visits = np.zeros((self.count, self.actions), np.int32)
        values = [forest_root(self.at, i, &visits[i, 0]) for i in range(self.count)]
        return visits.base, np.array(values, np.float32)

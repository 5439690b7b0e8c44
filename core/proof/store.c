#include "proof/store.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "base/random.h"

#if !QS_SMALL

enum {
    BYTES_PER_SLOT = 6, /* a node has about 12, and the tables are kept half empty */
    MAX_NUMBER_BYTES = 5,
    MAX_BRANCH_BYTES = 4 + MAX_NUMBER_BYTES,
    MAX_HEADER_BYTES = PROOF_HEADER_BYTES + HEADER_LISTS * MAX_NUMBER_BYTES + 2 * MAX_POINTS +
                       PROOF_CHECKSUM_BYTES,
    MAX_STACK = MAX_POINTS * MAX_POINTS / 4,
};

bool qs_store_init(proof_store *self, arena memory, const qs_board_options *board)
{
    size_t stack_size = memory.left / 8 / sizeof(proof_branch);
    *self = (proof_store){.stack_size = stack_size < MAX_STACK ? (int)stack_size : MAX_STACK};
    self->stack = arena_take(&memory, (size_t)self->stack_size * sizeof(proof_branch));
    size_t fixed = MAX_HEADER_BYTES + 4 * CACHE_LINE, most = INT32_MAX / BYTES_PER_SLOT;
    size_t slots =
        memory.left < fixed
            ? 0
            : (memory.left - fixed) / (2 * BYTES_PER_SLOT + sizeof(uint32_t) + sizeof(moved_node));
    self->slot_count = (uint32_t)(slots < most ? slots : most);
    self->capacity = self->slot_count * BYTES_PER_SLOT;
    self->slots = arena_take(&memory, self->slot_count * sizeof(uint32_t));
    self->moved = arena_take(&memory, self->slot_count * sizeof(moved_node));
    self->bytes = arena_take(&memory, self->capacity);
    self->output = arena_take(&memory, self->capacity + MAX_HEADER_BYTES);
    self->nodes = (proof_file){self->bytes, END_OF_GAME + 1, .board = *board};
    return self->slot_count;
}

void qs_store_push(proof_store *self, proof_branch branch)
{
    if (!(self->is_full |= self->stack_used == self->stack_size))
        self->stack[self->stack_used++] = branch;
}

typedef struct byte_writer {
    uint8_t *bytes;
    uint32_t at;
    const qs_board_options *board;
} byte_writer;

static void put_number(byte_writer *out, uint32_t number)
{
    for (; number >= 0x80; number >>= 7)
        out->bytes[out->at++] = (uint8_t)(number | 0x80);
    out->bytes[out->at++] = (uint8_t)number;
}

static void put_point(byte_writer *out, int point)
{
    int code = point == QS_PASS ? 0 : 1 + point_y(point) * out->board->width + point_x(point);
    out->bytes[out->at++] = (uint8_t)code;
    if (has_wide_points(out->board))
        out->bytes[out->at++] = (uint8_t)(code >> 8);
}

/* Gives the node's offset. */
static uint32_t put_node(proof_store *self, byte_writer *out, int first)
{
    uint32_t start = out->at, count = (uint32_t)(self->stack_used - first);
    if ((self->is_full |= start + MAX_NUMBER_BYTES + count * MAX_BRANCH_BYTES > self->capacity))
        return END_OF_GAME;
    put_number(out, count);
    for (const proof_branch *each = self->stack + first; count--; each++) {
        put_point(out, each->defence);
        put_point(out, each->answer);
        put_number(out, each->answer == QS_PASS || !each->next ? each->next : start - each->next);
    }
    return start;
}

static bool is_same_node(const proof_store *self, uint32_t node, int first)
{
    proof_cursor at = qs_proof_cursor(&self->nodes, node);
    bool is_same = at.left == (uint32_t)(self->stack_used - first);
    for (proof_branch branch; is_same && qs_proof_next_branch(&at, &branch);)
        is_same = same_bytes(&branch, &self->stack[first++], sizeof branch);
    return is_same;
}

uint32_t qs_store_add(proof_store *self, int first)
{
    uint64_t hash = 0;
    for (const proof_branch *each = self->stack + first; each < self->stack + self->stack_used;
         each++)
        hash = hash_of(hash + ((uint64_t)each->next << 32) +
                       (uint64_t)(each->defence * 1024 + each->answer));
    uint32_t slot = hash_below(hash, self->slot_count);
    for (; self->slots[slot]; slot = (slot + 1) % self->slot_count)
        if (is_same_node(self, self->slots[slot], first))
            return self->slots[slot];
    if ((self->is_full |= self->node_count >= self->slot_count / 4 * 3))
        return END_OF_GAME;
    byte_writer out = {self->bytes, self->nodes.size, &self->nodes.board};
    self->slots[slot] = put_node(self, &out, first);
    self->nodes.size = out.at;
    self->node_count++;
    return self->slots[slot];
}

/* The node's entry, or else a free one. Entries of earlier copies count as free. */
static moved_node *find_moved(proof_store *self, uint32_t node)
{
    uint32_t slot = hash_below(hash_of(node), self->slot_count);
    for (uint32_t tries = 1;
         self->moved[slot].copy == self->copy_count && self->moved[slot].from != node; tries++) {
        if ((self->is_full |= tries == self->slot_count))
            break;
        slot = (slot + 1) % self->slot_count;
    }
    return &self->moved[slot];
}

/* Into a writer, or with none into the store. */
static uint32_t copy_node(proof_store *self, const proof_file *from, uint32_t node,
                          byte_writer *out)
{
    if (node == END_OF_GAME || self->is_full)
        return END_OF_GAME;
    const moved_node *known = find_moved(self, node);
    if (known->copy == self->copy_count)
        return known->to;
    int first = self->stack_used;
    proof_branch branch;
    for (proof_cursor at = qs_proof_cursor(from, node); qs_proof_next_branch(&at, &branch);) {
        if (branch.answer != QS_PASS)
            branch.next = copy_node(self, from, branch.next, out);
        qs_store_push(self, branch);
    }
    uint32_t copy = out ? put_node(self, out, first) : qs_store_add(self, first);
    self->stack_used = first;
    *find_moved(self, node) = (moved_node){self->copy_count, node, copy};
    return copy;
}

uint32_t qs_store_import(proof_store *self, const proof_file *from, uint32_t node)
{
    self->copy_count++;
    return copy_node(self, from, node, NULL);
}

static void put_position(byte_writer *out, const row_game *game)
{
    row_game start = *game;
    while (start.move_count)
        qs_row_undo(&start);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        uint32_t count = 0;
        for (int point = 0; point < POINT_LIMIT; point++)
            count += start.grid.stones[point] == colour;
        put_number(out, count);
        for (int point = 0; point < POINT_LIMIT; point++)
            if (start.grid.stones[point] == colour)
                put_point(out, point);
    }
    put_number(out, (uint32_t)game->move_count);
    for (int i = 0; i < game->move_count; i++)
        put_point(out, game->moves[i]);
}

proof_file qs_store_export(proof_store *self, const row_game *game, int winner, uint32_t root)
{
    const qs_board_options *board = &self->nodes.board;
    const int settings[] = {board->rules,
                            board->width,
                            board->height,
                            board->k,
                            winner,
                            game->turn ^ game->move_count % 2,
                            self->nodes.is_explicit};
    byte_writer out = {self->output, PROOF_HEADER_BYTES - COUNT_OF(settings), board};
    for (int i = 0; i < COUNT_OF(settings); i++)
        out.bytes[out.at++] = (uint8_t)settings[i];
    put_position(&out, game);
    self->copy_count++;
    root = copy_node(self, &self->nodes, root, &out);

    copy_bytes(out.bytes, PROOF_MAGIC, PROOF_MAGIC_BYTES);
    out.bytes[4] = PROOF_VERSION;
    put_little_endian(out.bytes + 5, out.at + PROOF_CHECKSUM_BYTES, 4);
    put_little_endian(out.bytes + 9, root, 4);
    put_little_endian(out.bytes + out.at, adler32_of(out.bytes, out.at), PROOF_CHECKSUM_BYTES);
    proof_file file;
    qs_proof_open(out.bytes, out.at + PROOF_CHECKSUM_BYTES, &file);
    return file;
}

bool qs_proof_position(const proof_file *file, row_game *game)
{
    const qs_board_options *board = &file->board;
    qs_row_init(game, board->rules, board->width, board->height, board->k);
    point_set stones[2] = {0};
    proof_cursor at = {.at = PROOF_HEADER_BYTES};
    for (int list = 0; list < HEADER_LISTS && !at.is_damaged; list++) {
        if (list == MOVE_LIST) {
            qs_row_set_stones(game, stones);
            qs_row_set_turn(game, file->first);
        }
        at = qs_proof_cursor(file, at.at);
        for (qs_point point; qs_proof_next_point(&at, &point);) {
            if (point == QS_PASS || (list == MOVE_LIST && qs_row_play(game, point) != QS_OK))
                return false;
            if (list != MOVE_LIST)
                set_add(&stones[list], point);
        }
    }
    return !at.is_damaged;
}

#endif

#include "go/solve/zone_table.h"

#include "base/memory.h"

#if !QS_SMALL
void qs_zone_table_prepare(zone_table *table, const region_graph *graph)
{
    if (table->graph_key != graph->key)
        table->counts[DEFENDER] = table->counts[ATTACKER] = 0;
    table->graph_key = graph->key;
}

static int content_of(const local_position *position, int vertex)
{
    return (int)(position->stones[DEFENDER] >> vertex & 1) +
           2 * (int)(position->stones[ATTACKER] >> vertex & 1);
}

static uint8_t ko_within(const local_position *position, vertex_set zone)
{
    return position->ko != NO_VERTEX && zone & vertex_bit(position->ko) ? position->ko : NO_VERTEX;
}

void qs_zone_table_store(zone_table *table, const region_graph *graph,
                         const local_position *position, const proof_node *solved)
{
    uint32_t count = table->counts[position->turn]++, place = count % BLOCK_PROOFS;
    zone_block *block =
        &table->blocks[count / BLOCK_PROOFS % table->block_count * 2 + position->turn];
    if (!place)
        zero_bytes(block->allows, (size_t)graph->count * sizeof *block->allows);
    for (int vertex = 0; vertex < graph->count; vertex++)
        for (int content = 0; content < 3; content++)
            if (!(solved->zone & vertex_bit(vertex)) || content == content_of(position, vertex))
                block->allows[vertex][content][place / 64] |= (uint64_t)1 << place % 64;
    block->proofs[place] = (zone_proof){.zone = solved->zone,
                                        .targets = position->targets,
                                        .size = (uint32_t)solved->size,
                                        .move = solved->move,
                                        .ko = ko_within(position, solved->zone),
                                        .threats = position->threats,
                                        .mover_wins = !solved->phi,
                                        .needs_eyes = position->needs_eyes,
                                        .has_no_end = solved->has_no_end};
}

/* More ko threats or more targets never hurt the defender. Life with two eyes is survival too. */
static bool applies(const zone_proof *proof, const local_position *position)
{
    if (proof->ko != ko_within(position, proof->zone) ||
        (proof->mover_wins && proof->move == PASS_VERTEX && position->was_passed))
        return false;
    if (proof->mover_wins == (position->turn == DEFENDER))
        return position->threats >= proof->threats &&
               !(proof->targets & proof->zone & ~position->targets) &&
               !(position->needs_eyes && proof->has_no_end);
    return position->threats <= proof->threats && !(position->targets & ~proof->targets) &&
           position->needs_eyes >= proof->needs_eyes;
}

static const zone_proof *find_in(const zone_block *block, const int *rows, int row_count,
                                 const local_position *position)
{
    const uint64_t(*allows)[BLOCK_WORDS] = (const uint64_t(*)[BLOCK_WORDS])block->allows;
    uint64_t left[BLOCK_WORDS];
    copy_bytes(left, allows[rows[0]], sizeof left);
    for (int row = 1; row < row_count; row++)
        for (int word = 0; word < BLOCK_WORDS; word++)
            left[word] &= allows[rows[row]][word];
    for (int word = 0; word < BLOCK_WORDS; word++) {
        while (left[word]) {
            const zone_proof *proof = &block->proofs[64 * word + pop_vertex(&left[word])];
            if (applies(proof, position))
                return proof;
        }
    }
    return NULL;
}

const zone_proof *qs_zone_table_find(const zone_table *table, const region_graph *graph,
                                     const local_position *position)
{
    int rows[MAX_VERTICES] = {0};
    for (int vertex = 0; vertex < graph->count; vertex++)
        rows[vertex] = 3 * vertex + content_of(position, vertex);
    uint32_t used = (table->counts[position->turn] + BLOCK_PROOFS - 1) / BLOCK_PROOFS;
    const zone_proof *found = NULL;
    for (uint32_t i = 0; !found && i < used && i < table->block_count; i++)
        found = find_in(&table->blocks[2 * i + position->turn], rows, graph->count, position);
    return found;
}
#endif

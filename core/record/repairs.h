/* A record's list of what was guessed, mended or lost in reading it. Texts have qs_put's formats.
 */
#ifndef QS_RECORD_REPAIRS_H
#define QS_RECORD_REPAIRS_H

#include "record/tree.h"

/* Stands for a move that cannot be read or played, until the tree is swept. So it keeps its turn,
 * and later moves their numbers. */
enum { LOST_MOVE = -3 };

/* Lists a repair, unless one of the same format is listed. */
void qs_tree_repair(qs_record *record, uint32_t place, const char *decided_by, const char *format,
                    ...);

/* Lists something that is lost after a node, or in it, and marks the record as damaged. The first
 * few of each format are listed, and the rest counted. */
void qs_tree_lose(qs_record *record, int32_t node, uint32_t place, const char *format, ...);

/* The same for a node's own move, which becomes LOST_MOVE. */
void qs_tree_lose_move(qs_record *record, int32_t node, const char *format, ...);

static inline void note_gap(qs_record *record, uint32_t place)
{
    record->first_gap = place < record->first_gap ? place : record->first_gap;
}

/* Of a damaged record. */
const qs_note *qs_tree_first_loss(const qs_record *record);

/* Takes the lost moves out of their nodes, and cuts off the ends of lines that hold nothing. */
void qs_tree_sweep(qs_record *record);

#endif

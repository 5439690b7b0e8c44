/* Puzzles as SGF, and as a page to print. */
#ifndef QS_CLI_COLLECTION_PUZZLE_SHEET_H
#define QS_CLI_COLLECTION_PUZZLE_SHEET_H

#include <quinstone/puzzle.h>
#include <stdio.h>

typedef struct found_puzzle {
    qs_board *board;
    qs_puzzle puzzle;
    char *source; /* the game, fit to print */
    int number;   /* among those found */
} found_puzzle;

typedef struct puzzle_list {
    found_puzzle *puzzles;
    size_t count;
} puzzle_list;

const char *grade_name(qs_grade grade);

typedef struct puzzle_text {
    char text[80];
} puzzle_text;

/* Such as "Black wins in 4 moves, by fours". */
puzzle_text puzzle_task(const found_puzzle *found);
void print_solution(FILE *out, const found_puzzle *found);

/* Both take a puzzle_list, for output_write. */
void print_puzzles_sgf(FILE *out, const void *list);
void print_puzzle_sheet(FILE *out, const void *list);

#endif

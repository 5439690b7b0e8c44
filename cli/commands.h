/* The commands. Each returns the exit status. */
#ifndef QS_CLI_COMMANDS_H
#define QS_CLI_COMMANDS_H

#include "cli/options.h"

int run_play(const options *given);
int run_analyze(const options *given);
int run_solve(const options *given);
int run_score(const options *given);
int run_review(const options *given);
int run_info(const options *given);
int run_convert(const options *given);
int run_compare(const options *given);
int run_match(const options *given);
int run_study(const options *given);
int run_gtp(const options *given);
int run_web(const options *given);
int run_bench(const options *given);

#endif

/* The files that commands write. "-" is standard output. Each function that returns int gives the
 * exit status, after printing what is wrong. */
#ifndef QS_CLI_IO_OUTPUT_H
#define QS_CLI_IO_OUTPUT_H

#include "cli/io/records.h"
#include "support/paths.h"
#include "support/text_file.h"

/* Checks every AS_OUTPUT flag before any work is done: its extension, that it clashes with no input
 * or other output, and output_check. Dies if one fails. */
void output_check_flags(const options *opts);

/* Dies on a name whose extension is that of another format than those given, as in "dot or gv". */
void output_check_extension(const char *label, const char *path, const char *extensions);

/* Both refuse a file that cannot be written. The second also refuses to replace one without
 * --force. The path may be null. */
int output_check_place(const char *path);
int output_check(const char *path, const options *opts);

/* Refuses to replace the file that is being read, if any of it would be lost. */
int output_check_source(const char *path, record_file *source);

/* As text_file_write, after output_check. Work that was interrupted replaces no file. */
int output_write(const char *path, const options *opts, text_printer *print, const void *context);

/* False if there is no memory for it. The listener is told what the format drops. */
bool print_record_as(FILE *out, const qs_record *record, qs_format format, qs_listener *listener,
                     void *context);

/* As text_printers. */
void print_sgf(FILE *out, const void *record);
void print_file_view(FILE *out, const void *view);

#endif

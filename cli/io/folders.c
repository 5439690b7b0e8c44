#include "cli/io/folders.h"

#include <fts.h>
#include <quinstone/record.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/fail.h"
#include "support/paths.h"

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void add_path(file_list *list, const char *path)
{
    if ((list->count & (list->count - 1)) == 0)
        list->paths =
            allocated(realloc(list->paths, (2 * (size_t)list->count + 1) * sizeof *list->paths));
    list->paths[list->count++] = allocated(strdup(path));
}

static bool is_record(const char *name, const char *more_endings)
{
    for (qs_format format = 0; qs_format_describe(format); format++)
        if (has_extension(name, qs_format_describe(format)->extension))
            return true;
    return has_extension(name, "rif ugi") || has_extension(name, more_endings);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void add_folder(file_list *list, char *path, const char *more_endings)
{
    int before = list->count;
    FTS *tree = allocated(fts_open((char *[]){path, NULL}, FTS_LOGICAL, by_name));
    for (FTSENT *entry; (entry = fts_read(tree));) {
        if (entry->fts_level && entry->fts_name[0] == '.')
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
            list->has_failed = fail_on_file(entry->fts_path, entry->fts_errno);
        else if (entry->fts_info == FTS_F && is_record(entry->fts_name, more_endings))
            add_path(list, entry->fts_path);
    }
    fts_close(tree);
    if (list->count == before)
        list->has_failed = fail(
            BAD_INPUT, "%s: the folder has no file with a record's ending, such as .sgf", path);
}

file_list list_files(char *const *arguments, int count, const char *more_endings)
{
    file_list list = {0};
    for (int i = 0; i < count; i++)
        if (is_folder(arguments[i]))
            add_folder(&list, arguments[i], more_endings);
        else
            add_path(&list, arguments[i]);
    return list;
}

void file_list_free(file_list *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
}

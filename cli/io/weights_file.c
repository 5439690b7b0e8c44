#include "cli/io/weights_file.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "cli/io/output.h"
#include "support/weights.h"

/* A record can start much as a KataGo network does, with a name and a number. So this looks for the
 * word that opens the network's layers, which comes within a few lines. zlib reads a file that is
 * not gzipped as it is. */
bool is_weights_file(const char *path)
{
    char start[512] = "";
    gzFile file = output_exists(path) ? gzopen(path, "rb") : NULL;
    if (!file)
        return false;
    gzbuffer(file, sizeof start);
    gzread(file, start, sizeof start - 1);
    gzclose(file);
    start[strcspn(start, "[=")] = '\0'; /* a record's comment could hold that word too */
    return strncmp(start, "QSNN", 4) == 0 || strstr(start, "\ntrunk");
}

static int write_network(const options *opts, const qs_network *network, const char *path)
{
    if (output_is_standard(path)) {
        fwrite(network->bytes, 1, network->size, stdout);
        return DONE;
    }
    /* Again, as the file may have appeared in the meantime. */
    if (output_check(path, opts) != DONE)
        return BAD_INPUT;
    int error = qs_host_write_file(path, network->bytes, network->size);
    return error ? fail_on_file(path, error) : DONE;
}

int weights_file_convert(const options *opts, const char *source, const char *path)
{
    if (!output_is_standard(path) && is_same_file(source, path))
        return fail(BAD_USAGE, "%s: the original weights would be lost; write to another file",
                    source);
    const qs_network *network;
    qs_status status = weights_open(source, opts->weight_bits, &network);
    if (status != QS_OK)
        return weights_fail(source, status);
    int result = opts->weight_bits && !network->is_converted
                     ? fail(BAD_USAGE, "--bits is for a KataGo network, and %s is .qsn", source)
                     : write_network(opts, network, path);
    qs_network_destroy(network);
    return result;
}

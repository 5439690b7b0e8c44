#include "cli/io/foreign.h"

#include <stdlib.h>
#include <string.h>

#include "host/library/yixin_file.h"
#include "host/record_text.h"
#include "host/rif/rif.h"
#include "support/fail.h"

qs_status proof_as_record(const void *proof, size_t size, void **memory, qs_record **record)
{
    *memory = allocated(malloc(MAX_PROOF_TREE_BYTES));
    qs_status status = qs_proof_to_record(proof, size, *memory, MAX_PROOF_TREE_BYTES, record);
    return status == QS_ERROR_MEMORY ? QS_ERROR_RECORD_SIZE : status;
}

static const char *convert_proof(const file_view *bytes, file_view *sgf)
{
    void *memory;
    qs_record *record;
    qs_status status = proof_as_record(bytes->text, bytes->length, &memory, &record);
    if (status == QS_OK) {
        sgf->text = allocated(record_sgf(record));
        sgf->length = strlen(sgf->text);
    }
    free(memory);
    return status == QS_OK                  ? ""
           : status == QS_ERROR_RECORD_SIZE ? TOO_LARGE_A_TREE
                                            : "the proof is damaged; see 'quinstone verify'";
}

foreign_file convert_foreign(file_view *bytes, const char *encoding)
{
    foreign_file found = {0};
    file_view sgf = {0};
    const char *fault = "";
    qs_proof_info info = {sizeof info};
    if (bytes->length &&
        qs_proof_describe(bytes->text, bytes->length, &info) != QS_ERROR_NOT_PROOF) {
        found.format = "qsp";
        fault = convert_proof(bytes, &sgf);
    } else if (is_rif(bytes->text, bytes->length)) {
        found.format = "rif";
        FILE *out = allocated(open_memstream(&sgf.text, &sgf.length));
        rif_fault xml = rif_to_sgf(bytes->text, bytes->length, encoding, out);
        allocated(fclose(out) == 0 ? sgf.text : NULL);
        if (xml.text)
            snprintf(
                found.fault, sizeof found.fault,
                "line %zu: the XML is damaged (%s), so only the whole games before it are read",
                xml.line, xml.text);
        else if (!sgf.length)
            fault = "the database has no games";
    } else if (library_has_magic(bytes->text, bytes->length)) {
        fault = "this is a library, and no game record; 'quinstone library games' gives its games";
    } else if (is_yixin_file(bytes->text, bytes->length)) {
        fault = "this is a database of positions, and no game record; 'quinstone library import' "
                "reads it";
    } else {
        return found;
    }
    if (*fault)
        snprintf(found.fault, sizeof found.fault, "%s", fault);
    qs_host_close_view(bytes);
    *bytes = sgf;
    return found;
}

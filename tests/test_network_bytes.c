/* qs_network_create, which reads from memory. test_weights.py tries qs_network_read. */
#include <errno.h>
#include <quinstone/host.h>
#include <stdlib.h>
#include <string.h>

#include "host/weights.h"
#include "tests/support/testing.h"

#define ZLIB_CONST
#include <zlib.h>

static size_t gzip(const uint8_t *bytes, size_t size, uint8_t *out, size_t room)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_out = out;
    deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return stream.total_out;
}

TEST(a_network_keeps_its_own_copy_whether_or_not_it_was_gzipped)
{
    size_t size = qs_gomoku_weights_file_size;
    uint8_t *file = malloc(2 * size);
    for (int is_zipped = 0; is_zipped < 2; is_zipped++) {
        memcpy(file, qs_gomoku_weights_file, size);
        size_t stored = is_zipped ? gzip(qs_gomoku_weights_file, size, file, 2 * size) : size;
        const qs_network *network = NULL;
        for (size_t cut = 0; cut < stored; cut = 3 * cut + 1)
            assert_int_equal(qs_network_create(file, cut, NULL, &network),
                             QS_ERROR_WEIGHTS_CUT_OFF);
        assert_null(network);
        assert_int_equal(qs_network_create(file, stored, NULL, &network), QS_OK);
        memset(file, 0, stored);
        assert_int_equal(network->size, size);
        assert_memory_equal(network->bytes, qs_gomoku_weights_file, size);
        assert_false(network->is_for_go || network->is_converted);
        qs_network_destroy(network);
    }
    free(file);
}

TEST(a_file_that_cannot_be_read_leaves_its_cause_in_errno)
{
    const qs_network *network;
    assert_int_equal(qs_network_read("no such file", NULL, &network), QS_ERROR_FILE);
    assert_int_equal(errno, ENOENT);
    assert_int_equal(qs_network_read(".", NULL, &network), QS_ERROR_FILE);
    assert_int_equal(errno, EISDIR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_network_keeps_its_own_copy_whether_or_not_it_was_gzipped),
        cmocka_unit_test(a_file_that_cannot_be_read_leaves_its_cause_in_errno),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

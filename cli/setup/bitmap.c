#include "cli/setup/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "support/fail.h"
#include "support/paths.h"
#include "support/text.h"
#include "support/text_file.h"

#define MEMBERS "#Xx1*"
#define OTHERS ".-0_"
#define ROW_ENDS "/;\r\n"
#define IGNORED " \t,"

static qs_bitboard parse_rows(const char *source, const char *text)
{
    qs_bitboard image = {0};
    for (int width = 0;; text++) {
        if (strchr(ROW_ENDS, *text)) {
            if (width && image.width && width != image.width)
                die(BAD_INPUT, "%s: row %d has %d points, and the first has %d", source,
                    image.height, width, image.width);
            image.width = max_int(image.width, width);
            width = 0;
        } else if (strchr(MEMBERS OTHERS, *text)) {
            if (width == COUNT_OF(image.rows) || (!width && image.height == COUNT_OF(image.rows)))
                die(BAD_INPUT, "%s: an image may have 25 points a side", source);
            if (!width)
                memmove(image.rows + 1, image.rows, (size_t)image.height++ * sizeof *image.rows);
            *image.rows = (width ? *image.rows : 0) | (uint32_t) !!strchr(MEMBERS, *text) << width;
            width++;
        } else if (!strchr(IGNORED, *text)) {
            die(BAD_INPUT, "%s: row %d has '%.1s'; a point is # or .", source,
                image.height + !width, excerpt_of(text).text);
        }
        if (!*text)
            break;
    }
    if (!image.height)
        die(BAD_INPUT, "%s: the image is empty", source);
    return image;
}

qs_bitboard setup_bitmap(const char *source, const char *text)
{
    if (!text[strspn(text, MEMBERS OTHERS ROW_ENDS IGNORED)])
        return parse_rows(source, text);
    if (!output_exists(text))
        die(BAD_INPUT, "%s '%s': expected rows of # and . with / between them, or a file", source,
            excerpt_of(text).text);
    char *content = text_file_load(text, "points");
    qs_bitboard image = parse_rows(source, content);
    free(content);
    return image;
}

#include "support/figures/slide.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/ascii.h"
#include "support/draw/svg_board.h"
#include "support/figures/figure.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    CAPTION_TOP = 638,
    CAPTION_SIZE = 21,
    CAPTION_LINE = 28,
    CAPTION_LINES = 3,
    CAPTION_BYTES = 100
};

figure *refuse_figure(figure_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return NULL;
}

void slide_start(FILE *out, const char *title)
{
    start_svg(out, WIDTH, HEIGHT, "text-anchor='middle' fill='" INK "'", title);
    fputs("<rect width='100%' height='100%' fill='white'/>\n", out);
    slide_text(out, WIDTH / 2.0, 42, 30, BOLD, "%s", title);
}

void slide_end(FILE *out, const char *caption)
{
    for (int line = 0; *caption && line < CAPTION_LINES; line++) {
        int length = (int)strlen(caption);
        if (length > CAPTION_BYTES)
            for (length = CAPTION_BYTES; length > 1 && caption[length] != ' ';)
                length--;
        slide_text(out, WIDTH / 2.0, CAPTION_TOP + line * CAPTION_LINE, CAPTION_SIZE, PLAIN,
                   "%.*s%s", length, caption,
                   line == CAPTION_LINES - 1 && caption[length] ? " …" : "");
        caption += length + (caption[length] == ' ');
    }
    fputs("</svg>\n", out);
}

void slide_text(FILE *out, double x, double y, double size, const char *style, const char *format,
                ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(out, "<text x='%.1f' y='%.1f' font-size='%.1f'%s>", x, y + 0.35 * size, size, style);
    for (const char *at = text; *at; at++) {
        bool is_minus = *at == '-' && (at == text || strchr(" (=", at[-1]));
        print_xml_text(out, is_minus ? "−" : (char[]){*at, '\0'});
    }
    fputs("</text>\n", out);
}

double text_width(const char *text, double size)
{
    double ems = 0;
    for (; *text; text++)
        if ((*text & 0xc0) != 0x80)
            ems += strchr(" ,.:", *text)                      ? 0.35
                   : is_ascii(*text) && !strchr("-+=", *text) ? 0.66
                                                              : 0.84;
    return ems * size;
}

box column_of(box whole, int index, int count)
{
    return (box){whole.left + whole.width * index / count, whole.top, whole.width / count,
                 whole.height};
}

box row_of(box whole, int index, int count)
{
    return (box){whole.left, whole.top + whole.height * index / count, whole.width,
                 whole.height / count};
}

box under_heading(FILE *out, box whole, double size, const char *heading)
{
    double fitting = size * 0.9 * whole.width / text_width(heading, 0.9 * size);
    slide_text(out, whole.left + whole.width / 2, whole.top + 0.7 * size,
               fitting < size ? fitting : size, BOLD, "%s", heading);
    return (box){whole.left, whole.top + 1.6 * size, whole.width, whole.height - 1.6 * size};
}

number_text with_commas(int64_t number)
{
    number_text out;
    if (number > -1000 && number < 1000)
        snprintf(out.text, sizeof out.text, "%" PRId64, number);
    else
        snprintf(out.text, sizeof out.text, "%.24s,%03d", with_commas(number / 1000).text,
                 (int)((number < 0 ? -number : number) % 1000));
    return out;
}

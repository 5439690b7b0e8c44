#include "base/text.h"

#include "base/unicode.h"

enum { QUOTED_BYTES = 24 };

void qs_put_slice(text_out *out, slice text)
{
    for (; text.at < text.end; text.at++)
        put_char(out, *text.at);
}

static unsigned put_sign(text_out *out, int number)
{
    if (number < 0)
        put_char(out, '-');
    return number < 0 ? 0 - (unsigned)number : (unsigned)number;
}

static void put_digits(text_out *out, unsigned number)
{
    unsigned scale = 1;
    while (number / scale >= 10)
        scale *= 10;
    for (; scale; scale /= 10)
        put_char(out, (char)('0' + number / scale % 10));
}

static void put_hundredths(text_out *out, unsigned hundredths)
{
    put_digits(out, hundredths / 100);
    if (hundredths % 100) {
        put_char(out, '.');
        put_digits(out, hundredths / 10 % 10);
    }
    if (hundredths % 10)
        put_digits(out, hundredths % 10);
}

static void put_quoted(text_out *out, slice text)
{
    put_char(out, '\'');
    for (size_t start = out->length; out->length - start < QUOTED_BYTES && text.at < text.end;) {
        int32_t code = qs_utf8_take(&text);
        qs_utf8_put(out, is_printable(code)                    ? code
                         : code < 0x80 && is_space((char)code) ? ' '
                                                               : '?');
    }
    qs_put_slice(out, qs_slice_of(text.at < text.end ? "...'" : "'"));
}

void qs_put_list(text_out *out, const char *format, va_list arguments)
{
    for (; *format; format++) {
        switch (*format == '%' ? *++format : 0) {
        case 's': qs_put_slice(out, qs_slice_of(va_arg(arguments, const char *))); break;
        case 'c': put_char(out, (char)va_arg(arguments, int)); break;
        case 'd': put_digits(out, put_sign(out, va_arg(arguments, int))); break;
        case 'h': put_hundredths(out, put_sign(out, va_arg(arguments, int))); break;
        case 'q': put_quoted(out, va_arg(arguments, slice)); break;
        default: put_char(out, *format);
        }
    }
}

void qs_put(text_out *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    qs_put_list(out, format, arguments);
    va_end(arguments);
}

void qs_put_end(text_out *out)
{
    if (!out->size)
        return;
    size_t end = out->length < out->size ? out->length : out->size - 1;
    while (end && end < out->length && (out->text[end] & 0xc0) == 0x80)
        end--;
    out->text[end] = '\0';
}

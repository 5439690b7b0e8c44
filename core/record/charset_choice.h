/* Which character set some text is in. */
#ifndef QS_RECORD_CHARSET_CHOICE_H
#define QS_RECORD_CHARSET_CHOICE_H

#include "record/charset.h"

/* `declared` is what the file says, or null. */
charset qs_charset_choose(slice text, const charset *declared, const qs_reader_options *options);

#endif

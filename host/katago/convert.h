/* Converts a network of KataGo's to a .qsn file. It is freestanding and allocates nothing. */
#ifndef QS_HOST_KATAGO_CONVERT_H
#define QS_HOST_KATAGO_CONVERT_H

#include <quinstone/base.h>

/* `file` is a .bin or a .txt, unzipped, of model version 8 to 16. `weight_bits` is 16, or 8 for
 * half the size and less accuracy. Sets `*needed` to the size of the result, and gives
 * QS_ERROR_MEMORY if that is more than `room`; with no room the call is quick. Any start of a sound
 * file gives QS_ERROR_WEIGHTS_CUT_OFF. */
qs_status qs_katago_convert(const uint8_t *file, size_t size, int weight_bits, uint8_t *out,
                            size_t room, size_t *needed);

#endif

/* cmocka, after the headers that it needs first. */
#ifndef QS_TESTS_SUPPORT_TESTING_H
#define QS_TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#endif

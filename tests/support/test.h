/*
 * Check, with tests that register themselves: each file is a suite, and each TEST in it runs in a
 * process of its own, inside a fresh folder that is also its home.
 */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void test_register(const TTest *test);

#define TEST_IF(wanted, name)                                      \
    static void name##_body(void);                                 \
    START_TEST(name)                                               \
    {                                                              \
        name##_body();                                             \
    }                                                              \
    END_TEST                                                       \
    __attribute__((constructor)) static void name##_register(void) \
    {                                                              \
        if (wanted)                                                \
            test_register(name);                                   \
    }                                                              \
    static void name##_body(void)

#define TEST(name) TEST_IF(true, name)

/* One whose figure takes too many games to see, and so runs only in `make check-long`. */
#define LONG_TEST(name) TEST_IF(test_size(false, true), name)

/* Check's own assertions write to a file even when they hold, which is too slow for big loops. */
#define EXPECT(condition)                            \
    do {                                             \
        if (!(condition))                            \
            ck_abort_msg("expected %s", #condition); \
    } while (0)

#define EXPECT_TEXT(text, part) test_expect_text(text, part, __FILE__, __LINE__)
void test_expect_text(const char *text, const char *part, const char *file, int line);

/* A size: the first in `make check`, the second in `make check-long`. */
int test_size(int quick, int thorough);

/* Lets this test use the duels that others of its program have solved, and leave them its own. */
void test_share_cache(void);

/* Set by a program whose tests all need a folder that may be absent; it is then skipped. */
extern const char *test_needed_folder;

#endif

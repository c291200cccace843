#include "support/test.h"

#include <ftw.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"

enum { MOST_TESTS = 512, SKIPPED = 77, OPEN_FOLDERS = 16 };

static const TTest *tests[MOST_TESTS];
static int test_count;
static char scratch[PATH_MAX];

const char *test_needed_folder;

void test_register(const TTest *test)
{
    if (test_count == MOST_TESTS)
        abort();
    tests[test_count++] = test;
}

void test_expect_text(const char *text, const char *part, const char *file, int line)
{
    ck_assert_msg(strstr(text, part), "%s:%d: expected \"%s\" in:\n%.3000s", file, line, part,
                  text);
}

int test_size(int quick, int thorough)
{
    return getenv("FEINT_LONG") ? thorough : quick;
}

void test_share_cache(void)
{
    setenv("XDG_CACHE_HOME", scratch, 1);
}

static void enter_fresh_home(void)
{
    static const char *const unwanted[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                           "XDG_CACHE_HOME",  "NO_COLOR",      "LINES",
                                           "COLUMNS"};
    char home[PATH_MAX];
    TEXT_FORMAT(home, "%s/XXXXXX", scratch);
    ck_assert(mkdtemp(home) && chdir(home) == 0);
    setenv("HOME", home, 1);
    setenv("FEINT_DATA", SOURCE_DIR "/data", 1);
    /* For commands of the shell, in which a path with a space needs quotes. */
    setenv("SOURCE", SOURCE_DIR, 1);
    setenv("BUILD", BUILD_DIR, 1);
    setenv("XDG_DATA_DIRS", "/nonexistent", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setlocale(LC_CTYPE, "");
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(void)
{
    if (test_needed_folder && access(test_needed_folder, R_OK) != 0)
        return SKIPPED;
    TEXT_FORMAT(scratch, "%s/feint-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(scratch))
        return EXIT_FAILURE;

    SRunner *runner = srunner_create(NULL);
    TCase *cases = NULL;
    for (int i = 0; i < test_count; i++) {
        if (i == 0 || strcmp(tests[i]->file, tests[i - 1]->file) != 0) {
            Suite *suite = suite_create(strrchr(tests[i]->file, '/') + 1);
            cases = tcase_create("all");
            tcase_add_checked_fixture(cases, enter_fresh_home, NULL);
            tcase_set_timeout(cases, test_size(240, 3600));
            suite_add_tcase(suite, cases);
            srunner_add_suite(runner, suite);
        }
        tcase_add_test(cases, tests[i]);
    }
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

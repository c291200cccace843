/*
 * A skirmish bot that takes next to no time, so that a benchmark measures Feint. As `bot declines`
 * it does without the lists of commands, and strikes an enemy that is beside it. Otherwise it takes
 * the first attack that is listed, or else any command.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char TURN[] = "{\"type\": \"turn\"", AT[] = "\"at\": [";

/* Reads the first "at" from there on, and returns what follows it; or NULL. */
static const char *read_place(const char *text, long place[2])
{
    char *rest = strstr(text, AT);
    if (!rest)
        return NULL;
    place[0] = strtol(rest + strlen(AT), &rest, 10);
    place[1] = strtol(rest + 1, &rest, 10);
    return rest;
}

static void answer_unaided(const char *turn)
{
    long me[2] = {0}, enemy[2];
    const char *at = strstr(turn, "\"enemies\": "), *end = strstr(at, "\"vehicles\": ");
    read_place(turn, me);
    while ((at = read_place(at, enemy)) && at < end) {
        if (labs(enemy[0] - me[0]) + labs(enemy[1] - me[1]) == 1) {
            printf("{\"action\": \"attack\", \"aim\": [%ld, %ld]}\n", enemy[0], enemy[1]);
            return;
        }
    }
    puts("wait");
}

static void answer_from_list(const char *turn, unsigned lot)
{
    const char *legal = strstr(turn, "\"legal\": [{") + strlen("\"legal\": [");
    const char *at = strstr(legal, "\"attack\"");
    if (!at)
        at = legal + lot % (size_t)(strstr(legal, "\"throws\": ") - legal);
    while (*at != '{')
        at--;
    printf("%.*s}\n", (int)strcspn(at, "}"), at);
}

int main(int argc, char **argv)
{
    const bool declines = argc > 1 && strcmp(argv[1], "declines") == 0;
    static char input[1 << 16];
    setvbuf(stdin, input, _IOFBF, sizeof input);
    if (declines)
        puts("{\"decline\": [\"legal\", \"throws\"]}");

    char *line = NULL;
    size_t room = 0;
    for (unsigned lot = 1; getline(&line, &room, stdin) > 0;) {
        if (strncmp(line, TURN, strlen(TURN)) != 0)
            continue;
        lot = lot * 1664525U + 1013904223U;
        if (declines)
            answer_unaided(line);
        else
            answer_from_list(line, lot >> 8);
        fflush(stdout);
    }
    free(line);
    return 0;
}

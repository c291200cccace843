/* What bots that misbehave cost a tournament, and what saving its state does. */
#include <stdlib.h>

#include "bench/bench.h"
#include "content/file.h"

/* Its arguments are the milliseconds that it thinks for, and its chance to crash in a turn. */
static const char BOT[] = "import json, random, sys, time\n"
                          "for message in map(json.loads, sys.stdin):\n"
                          "    if message['type'] == 'start':\n"
                          "        dice = random.Random(message['seed'])\n"
                          "    if message['type'] == 'turn':\n"
                          "        if dice.random() < float(sys.argv[2]): sys.exit(1)\n"
                          "        if int(sys.argv[1]): time.sleep(int(sys.argv[1]) / 1000)\n"
                          "        print(dice.choice(message['legal']), flush=True)\n";

static const char CRASHING[] = "'exec:python3 bot.py 0 0.1'",
                  USELESS[] = "'exec:cat >/dev/null' exec:./absent 'exec:yes attack'";

static double seconds_of(const char *folder, int thinking, int games, const char *more,
                         const char *yet_more)
{
    char command[1024];
    TEXT_FORMAT(command,
                "cd '%s' && '%s/feint' tournament 'exec:python3 bot.py %d 0' 'exec:python3 bot.py "
                "%d 0' %s %s --games %d --no-config --seed 1 --jobs 2 2>/dev/null; [ $? -le 1 ]",
                folder, BUILD_DIR, thinking, thinking, more, yet_more, games);
    return bench_command(command).seconds;
}

static void measure_bots(const char *folder, const char *heading, int thinking, int games)
{
    bench_heading(heading);
    const double alone = seconds_of(folder, thinking, games, "", "");
    bench_row("the two alone", alone, "s", "");
    bench_row("with three that cannot play",
              seconds_of(folder, thinking, games, "", USELESS) / alone, "times", "");
    bench_row("and with one that crashes",
              seconds_of(folder, thinking, games, CRASHING, USELESS) / alone, "times", "");
}

int main(void)
{
    static const char BRAINS[] = "tournament veteran champion recruit --games 10000 --jobs 2";
    const char *folder = bench_scratch();
    char path[200];
    TEXT_FORMAT(path, "%s/bot.py", folder);
    if (!file_create(path, (struct bytes){BOT, sizeof BOT - 1}, &(struct error){0}))
        return EXIT_FAILURE;
    measure_bots(folder, "Two bots that think for 5 ms, in 100 games", 5, 100);
    measure_bots(folder, "Two bots that answer at once, in 500 games", 0, 500);

    bench_heading("A tournament of brains");
    bench_row("with --state",
              bench_feint(1, "%s --state %s/state", BRAINS, folder).seconds /
                  bench_feint(1, "%s", BRAINS).seconds,
              "times", "");
    return 0;
}

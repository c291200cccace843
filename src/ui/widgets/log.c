#include "ui/widgets/log.h"

#include <stdlib.h>

#include "ui/widgets/page.h"
#include "ui/widgets/sentence.h"

void log_add(struct log *log, int round, int style, const char *text)
{
    if (!text[0])
        return;
    struct log_line *line = &log->line[log->count++ % LOG_LINES];
    *line = (struct log_line){.round = round, .style = style};
    TEXT_FORMAT(line->text, "%s", text);
    text_sanitize(line->text);
}

void log_forfeit(struct ui *ui, struct log *log, int round, const struct player *player)
{
    const char *why = player->bot ? player->bot->complaint.text : "it broke the protocol";
    if (!bot_could_start(player->bot, &ui->failure))
        ui->closed = true;
    log_add(log, round, STYLE_STRONG, sentence_of("The bot forfeits: %.*s", CLIP(why, 170)).text);
}

void log_draw(const struct ui *ui, struct rect area, const struct log *log, int fresh)
{
    const int first = max_int(0, log->count - min_int(area.height, LOG_LINES));
    for (int i = first; i < log->count; i++) {
        const struct log_line *line = &log->line[i % LOG_LINES];
        const struct rect row = rect_row(area, i - first);
        const int used = draw_text(ui, row, STYLE_FAINT, "%2d  ", line->round);
        draw_text(ui, rect_after(row, used), line->round >= fresh ? line->style : STYLE_FAINT, "%s",
                  line->text);
    }
}

void log_show(struct ui *ui, const struct log *log)
{
    char *text = NEW(char, sizeof *log * 2);
    for (int i = log->count - 1; i >= max_int(0, log->count - LOG_LINES); i--)
        text_append(text, sizeof *log * 2, "%2d  %s\n", log->line[i % LOG_LINES].round,
                    log->line[i % LOG_LINES].text);
    page_show(ui, "Log, newest first", text);
    free(text);
}

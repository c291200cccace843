/*
 * Callbacks that record a game as it is played. Each is called before the game returns, so nothing
 * is shown that has not been recorded. Any of them may be NULL.
 */
#ifndef PLAY_JOURNAL_H
#define PLAY_JOURNAL_H

struct directive;
struct duel_game;
struct skirmish_game;

struct journal {
    void (*round)(void *context, const struct duel_game *game);
    void (*step)(void *context, const struct skirmish_game *game);
    void (*directive)(void *context, const struct skirmish_game *game,
                      const struct directive *directive);
    void *context;
};

#endif

// The bot behind the public API.
#include "api.h"

#include "bot.h"
#include "packed_move.h"
#include "words.h"

static bool read_options(const BastideBotOptions *options, BotOrders *orders, Error *error) {
    static const BastideBotOptions defaults;
    options = options ? options : &defaults;
    *orders = (BotOrders){.level = LEVEL_MASTER,
                          .ms = options->ms,
                          .nodes = options->nodes,
                          .threads = options->threads,
                          .seed = options->seed};
    for (int i = 0; i < COUNT_OF(options->reserved); i++) {
        if (options->reserved[i]) {
            return FAIL(error, "the options' reserved fields must be 0");
        }
    }
    if (options->ms < 0 || options->threads < 0 || options->threads > BOT_MAX_THREADS) {
        return FAIL(error, "ms may not be negative, and threads is from 0 to %d", BOT_MAX_THREADS);
    }
    return !options->level || level_parse(options->level, &orders->level) ||
           FAIL(error, "unknown level \"%.60s\"", options->level);
}

BastideMove bastide_bot_choose(const BastidePosition *position, const BastideBotOptions *options,
                               BastideError *error) {
    if (!api_given(position, "the position", error)) {
        return BASTIDE_NO_MOVE;
    }
    BotOrders orders;
    Move move;
    Error fault;
    if (!read_options(options, &orders, &fault) || !api_check_known(position->game, &fault) ||
        !bot_choose(position->game, &orders, &move, &fault)) {
        api_report(error, &fault);
        return BASTIDE_NO_MOVE;
    }
    return packed_move(&move);
}

int bastide_bot_rate(const BastidePosition *position, const BastideBotOptions *options,
                     BastideRating *ratings, int capacity, BastideError *error) {
    if (!api_given(position, "the position", error) ||
        (capacity > 0 && !api_given(ratings, "the place for the ratings", error))) {
        return -1;
    }
    BotOrders orders;
    Analysis analysis = {0};
    Error fault;
    bool rated =
        (read_options(options, &orders, &fault) && api_check_known(position->game, &fault) &&
         bot_analyse(position->game, &orders, NULL, &analysis, &fault)) ||
        api_report(error, &fault);
    int count = rated ? analysis.count : -1;
    for (int i = 0; i < count && i < capacity; i++) {
        const RatedMove *move = &analysis.moves[i];
        ratings[i] = (BastideRating){packed_move(&move->move), move->win, move->margin};
    }
    analysis_free(&analysis);
    return count;
}

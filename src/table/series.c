#include "series.h"

unsigned series_game_winners(const Table *table, const Game *game) {
    unsigned winners = game_winners(game);
    unsigned favoured = winners & table->state.options.tie_seats;
    return favoured ? favoured : winners;
}

SeriesTally series_tally(const Table *table) {
    SeriesTally tally = table->state.earlier;
    if (table_is_over(table)) {
        unsigned winners = series_game_winners(table, table->record->game);
        tally.games++;
        if (__builtin_popcount(winners) == 1) {
            tally.wins[__builtin_ctz(winners)]++;
        }
    }
    return tally;
}

int series_winner(const Table *table) {
    int best_of = table->state.options.best_of;
    SeriesTally tally = series_tally(table);
    int games_left = best_of > tally.games ? best_of - tally.games : 0;
    for (int seat = 0; best_of && table_is_over(table) && seat < table->state.seat_count; seat++) {
        bool out_of_reach = tally.wins[seat] > games_left;
        for (int rival = 0; rival < table->state.seat_count; rival++) {
            out_of_reach &= rival == seat || tally.wins[seat] > tally.wins[rival] + games_left;
        }
        if (out_of_reach) {
            return seat;
        }
    }
    return NO_SEAT;
}

// Who won a game, and the tally over its rematches.
#ifndef BASTIDE_SERIES_H
#define BASTIDE_SERIES_H

#include "table.h"

// The winners of a finished game, of whom the seat that takes ties stands alone.
unsigned series_game_winners(const Table *table, const Game *game);

// The tally, with this game once it is over. A shared win counts for nobody.
SeriesTally series_tally(const Table *table);

// Who has won a series of the best of N, or NO_SEAT. A level one goes on until somebody leads.
int series_winner(const Table *table);

#endif

// What seats stand to lose when the dragon walks, or a tower grows.
#include "extras.h"

#include "pieces.h"
#include "sets/hills_sheep.h"
#include "sets/princess_dragon.h"
#include "sets/tower.h"

// What its seat expects from a figure's standing where it does.
static float standing_worth(const Game *game, const Outlook *outlook, const Piece *piece) {
    FeatureId root = piece_feature(game, piece);
    if (piece->figure == FIGURE_SHEPHERD) {
        return 0.8F * (float)flock_size(game, root);
    }
    if (!root || !figure_is_follower(piece->figure)) {
        return root ? 2.5F : 0;
    }
    const Prospect *prospect = &outlook->prospects[outlook->prospect_of[root]];
    unsigned owners = figures_owners(prospect->figures);
    float gain = (float)(prospect->points_done - prospect->points_now);
    float worth = (float)prospect->points_now +
                  gain * (prospect->type == AREA_FIELD ? 1 : 0.3F + 0.6F * prospect->finish);
    bool has_spare = figures_strength(prospect->figures, piece->seat) > 1 &&
                     owners == 1U << piece->seat && piece->figure == FIGURE_MEEPLE;
    return worth * (owners >> piece->seat & 1 && !has_spare ? 1 : 0.2F);
}

// A follower who is eaten can be placed again, which is some comfort, most of all for a farmer.
static float loss_if_eaten(const Game *game, const Outlook *outlook, const Piece *piece) {
    int type = game->board.features[piece_feature(game, piece)].tally.type;
    float comfort = !figure_is_follower(piece->figure)      ? 0
                    : type == AREA_FIELD || !piece->feature ? 4.5F
                                                            : 1.5F;
    return standing_worth(game, outlook, piece) - comfort * extras_time(game, 10);
}

static int distance(Cell a, Cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

typedef struct {
    float of[MAX_SEATS];
} Losses;

// The figures within the dragon's reach.
typedef struct {
    const Game *game;
    int count;
    struct {
        int tile, seat;
        float loss;
    } items[MAX_PIECES];
} Prey;

// The rest of a walk, when each seat steps so as to lose least against the others.
static Losses walk_on(const Prey *prey, DragonWalk *walk, Cell from) {
    const Game *game = prey->game;
    int tiles[4];
    int count = dragon_next_tiles(game, walk, from, tiles);
    int seats = game->setup->seat_count;
    int mover = count ? dragon_mover(game, walk->steps) : 0;
    Losses best = {0};
    float best_harm = 0;
    for (int i = 0; i < count; i++) {
        walk->left[walk->steps++] = from;
        Losses losses = walk_on(prey, walk, game->board.tiles[tiles[i]].cell);
        walk->steps--;
        for (int j = 0; j < prey->count; j++) {
            losses.of[prey->items[j].seat] +=
                prey->items[j].tile == tiles[i] ? prey->items[j].loss : 0;
        }
        float harm = 0;
        for (int seat = 0; seat < seats; seat++) {
            harm += seat == mover ? losses.of[seat] : -losses.of[seat] / (float)(seats - 1);
        }
        if (i == 0 || harm < best_harm) {
            best = losses;
            best_harm = harm;
        }
    }
    return best;
}

static void add_walk(const Game *game, const Outlook *outlook, Cell dragon,
                     float points[MAX_SEATS]) {
    DragonWalk walk = *dragon_walk(game);
    Prey prey;
    prey.game = game;
    prey.count = 0;
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (dragon_eats(piece) &&
            distance(dragon, piece_cell(game, piece)) <= DRAGON_STEPS - walk.steps) {
            prey.items[prey.count].tile = piece->tile;
            prey.items[prey.count].seat = (uint8_t)piece->seat;
            prey.items[prey.count++].loss = loss_if_eaten(game, outlook, piece);
        }
    }
    Losses losses = prey.count ? walk_on(&prey, &walk, dragon) : (Losses){0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        points[seat] -= losses.of[seat];
    }
}

// The chance that one of the next few tiles sets the dragon walking from where it is.
static float walk_chance(const Game *game) {
    enum { TILES_AHEAD = 6 };
    int calls = 0;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        calls += game->setup->kinds[kind].signs & SIGN_DRAGON ? game_stock(game, kind, 0) : 0;
    }
    int left = game_tiles_left(game);
    float expected = (float)(calls * (left < TILES_AHEAD ? left : TILES_AHEAD)) /
                     (float)(left + game->buried + 1);
    return expected / (1 + 0.7F * expected);
}

void dangers_add_dragon(const Game *game, const Outlook *outlook, float points[MAX_SEATS]) {
    static const float reached[DRAGON_STEPS + 1] = {0, 0.6F, 0.4F, 0.25F, 0.15F, 0.07F, 0.03F};
    int dragon = piece_find(game, NO_OWNER, FIGURE_DRAGON);
    int fairy = piece_find(game, NO_OWNER, FIGURE_FAIRY);
    if (dragon == NOT_FOUND) {
        return;
    }
    Cell cell = piece_cell(game, &game->pieces[dragon]);
    if (game->pending == VERB_DRAGON) {
        add_walk(game, outlook, cell, points);
        return;
    }
    float chance = walk_chance(game);
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        int steps = distance(cell, piece_cell(game, piece));
        bool guarded = fairy != NOT_FOUND && game->pieces[fairy].tile == piece->tile;
        if (dragon_eats(piece) && steps <= DRAGON_STEPS && !guarded) {
            points[piece->seat] -= chance * reached[steps] * loss_if_eaten(game, outlook, piece);
        }
    }
}

// Which pieces one more floor would bring within a tower's reach.
static void find_exposed(const Game *game, bool exposed[MAX_PIECES]) {
    for (int tile = 0; tile < game->board.count.tiles; tile++) {
        int height = game_kind_at(game, tile)->signs & SIGN_TOWER ? tower_open_height(game, tile)
                                                                  : NOT_FOUND;
        for (int i = 0; i < game->piece_count && height != NOT_FOUND; i++) {
            exposed[i] |= tower_reaches(game->board.tiles[tile].cell, height + 1,
                                        piece_cell(game, &game->pieces[i]));
        }
    }
}

// A rival takes the best of a seat's exposed followers first, and spends a floor and a figure step
// on it. The seat that moves next may yet score its own, or close the tower.
void dangers_add_towers(const Game *game, const Outlook *outlook, int mover,
                        float points[MAX_SEATS]) {
    bool exposed[MAX_PIECES] = {false};
    float worst[MAX_SEATS] = {0};
    float all[MAX_SEATS] = {0};
    int floors = 0;
    find_exposed(game, exposed);
    for (int i = 0; i < game->piece_count; i++) {
        const Piece *piece = &game->pieces[i];
        if (exposed[i] && figure_is_follower(piece->figure)) {
            float loss = standing_worth(game, outlook, piece);
            worst[piece->seat] = loss > worst[piece->seat] ? loss : worst[piece->seat];
            all[piece->seat] += loss;
        }
    }
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        floors += tower_floors_left(game, seat);
    }
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        int against = floors - tower_floors_left(game, seat);
        float first = seat == mover ? 0.35F * extras_time(game, 1) : 0.55F;
        float later = against > 1 ? 0.25F * extras_time(game, 3) : 0;
        points[seat] -= against ? first * worst[seat] + later * (all[seat] - worst[seat]) : 0;
    }
}

#include "layout.h"

#include <math.h>

#define COLUMNS(bytes) ((int)((bytes) / sizeof(int16_t)))

static const struct {
    const char *name, *columns;
} names[TABLE_COUNT] = {
    [TABLE_GAME] = {"game",
                    "decision seat turn_seat extra_turn tiles_left tiles_laid last_x last_y "
                    "first_figure first_spot window_x window_y left_out"},
    [TABLE_SEATS] = {"seats", "score final meeple big abbot builder pig wine grain cloth own_left "
                              "crown out"},
    [TABLE_HAND] = {"hand", "tile edge_n edge_e edge_s edge_w centre shields boosted"},
    [TABLE_UNSEEN] = {"unseen", NULL},
    [TABLE_STACKS] = {"stacks", NULL},
    [TABLE_HOLES] = {"holes",
                     "hole x y edge_n edge_e edge_s edge_w fits my_cloisters rival_cloisters "
                     "nnw n nne ene e ese sse s ssw wsw w wnw"},
    [TABLE_SPOTS] = {"spots", NULL},
    [TABLE_FEATURES] = {"features", "terrain mine rival rival_seat my_figures rival_figures "
                                    "my_helper rival_helper open_ends fewest_fits tiles shields "
                                    "boosted goods treasures cities completed_cities points "
                                    "points_completed"},
    [TABLE_PLANES] = {"planes", "tile rotation last hole fits monastery garden shields boosted "
                                "road_n city_n river_n mine_n rival_n points_n "
                                "road_e city_e river_e mine_e rival_e points_e "
                                "road_s city_s river_s mine_s rival_s points_s "
                                "road_w city_w river_w mine_w rival_w points_w "
                                "figure figure_seat figure_spot second second_seat second_spot"},
    [TABLE_CHOICE] = {"choice", "pending verb tile spot figure"},
    [TABLE_TILES] = {"tiles", "tile x y rotation"},
    [TABLE_PIECES] = {"pieces", "figure seat tile spot detail"},
    [TABLE_HOLDINGS] = {"holdings",
                        "mayor wagon shepherd barn abbeys floor sheep king robber "
                        "prisoners_0 prisoners_1 prisoners_2 prisoners_3 prisoners_4 prisoners_5"},
};

const char *layout_table_name(Table table) {
    return names[table].name;
}

const char *layout_column_names(Table table) {
    return names[table].columns;
}

static void add_table(Layout *layout, Table table, int rows, int columns) {
    layout->tables[table].start = layout->length;
    layout->tables[table].rows = rows;
    layout->tables[table].columns = columns;
    layout->length += rows * columns;
}

// Wide enough for nearly every landscape of that many tiles.
static int default_window(const Setup *setup) {
    return 2 * (int)ceil(sqrt(setup->tile_limit)) + 7;
}

bool layout_make(Layout *layout, const Setup *setup, bool planes, int size, Error *error) {
    int most = planes ? MAX_WINDOW : MAX_FEATURE_ROWS;
    if (size < 0 || size > most) {
        return FAIL(error, "the size of the %s is from 1 to %d", planes ? "planes" : "features",
                    most);
    }
    int usual = planes ? default_window(setup) : setup->part_limit;
    *layout = (Layout){.planes = planes, .size = size ? size : usual};
    add_table(layout, TABLE_GAME, 1, COLUMNS(sizeof(GameRow)));
    add_table(layout, TABLE_SEATS, setup->seat_count, COLUMNS(sizeof(SeatRow)));
    add_table(layout, TABLE_HAND, 2, COLUMNS(sizeof(HandRow)));
    add_table(layout, TABLE_UNSEEN, setup->kind_count, 1);
    add_table(layout, TABLE_STACKS, setup->treasure_count, 1);
    add_table(layout, TABLE_HOLES, actions_hole_limit(setup),
              COLUMNS(planes ? offsetof(HoleRow, features) : sizeof(HoleRow)));
    if (planes) {
        add_table(layout, TABLE_PLANES, layout->size * layout->size, COLUMNS(sizeof(CellRow)));
    } else {
        add_table(layout, TABLE_SPOTS, AREA_SPOTS, 1);
        add_table(layout, TABLE_FEATURES, layout->size, COLUMNS(sizeof(FeatureRow)));
    }
    if (actions_have_verbs(setup)) {
        add_table(layout, TABLE_CHOICE, 1, COLUMNS(sizeof(ChoiceRow)));
        add_table(layout, TABLE_TILES, setup->tile_limit, COLUMNS(sizeof(TileRow)));
        add_table(layout, TABLE_PIECES, PIECE_ROWS, COLUMNS(sizeof(PieceRow)));
        add_table(layout, TABLE_HOLDINGS, setup->seat_count, COLUMNS(sizeof(HoldingRow)));
    }
    return true;
}

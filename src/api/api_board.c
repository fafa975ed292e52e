// Reading a position's table: tiles, figures, features, holes, tokens and stacks.
#include "api.h"

#include "survey.h"

// NULL unless the tile and the rotation both exist.
static const Kind *kind_of(const BastidePosition *position, int tile, int rotation) {
    bool exists = position && tile >= 0 && tile < position->game->setup->kind_count &&
                  rotation >= 0 && rotation < 360 && rotation % 90 == 0;
    return exists ? &position->game->setup->kinds[tile] : NULL;
}

BastideTerrain bastide_tile_edge(const BastidePosition *position, int tile, int rotation,
                                 int side) {
    const Kind *kind = kind_of(position, tile, rotation);
    return kind && side >= 0 && side < 4
               ? api_edge_terrain(kind->facings[rotation / 90].edges[side])
               : BASTIDE_NO_TERRAIN;
}

static unsigned bordered_areas(const Kind *kind, int field) {
    unsigned areas = 0;
    for (int i = 0; i < kind->border_count; i++) {
        areas |= (unsigned)(kind->borders[i][0] == field) << kind->borders[i][1];
    }
    return areas;
}

const BastideArea *bastide_tile_area(BastidePosition *position, int tile, int rotation, int id) {
    const Kind *kind = kind_of(position, tile, rotation);
    if (!kind || id < 0 || id >= kind->area_count) {
        return NULL;
    }
    Area area = area_turned(kind->tile.areas[id], rotation / 90);
    Readings *read = &position->readings;
    read->area = (BastideArea){.id = id,
                               .terrain = api_area_terrain(area.type),
                               .spot = spot_name(&kind->tile, id, rotation / 90),
                               .sides = area.edges,
                               .halves = area.halves,
                               .borders = bordered_areas(kind, id),
                               .shields = area.shields,
                               .boosted = area.boosted,
                               .symbols = read->symbols};
    read->area.symbol_count = survey_symbols(position->game->setup, &area, read->symbols);
    return &read->area;
}

const BastideLaidTile *bastide_laid_tile(BastidePosition *position, int id) {
    if (!position || id < 0 || id >= position->game->board.count.tiles) {
        return NULL;
    }
    const LaidTile *tile = &position->game->board.tiles[id];
    Readings *read = &position->readings;
    read->tile = (BastideLaidTile){.id = id,
                                   .tile = tile->kind,
                                   .cell = {tile->cell.x, tile->cell.y},
                                   .rotation = 90 * tile->rotation,
                                   .seat = tile->seat,
                                   .features = read->area_features};
    read->tile.area_count = survey_tile_features(position->game, id, read->area_features);
    return &read->tile;
}

const BastideFigure *bastide_figure(BastidePosition *position, int id) {
    if (!position || id < 0 || id >= position->game->piece_count) {
        return NULL;
    }
    const Piece *piece = &position->game->pieces[id];
    position->readings.figure = (BastideFigure){.id = id,
                                                .figure = figure_name(piece->figure),
                                                .seat = piece->seat,
                                                .laid_tile = piece->tile,
                                                .area = piece->area == OFF_AREA ? -1 : piece->area,
                                                .feature = piece_feature(position->game, piece),
                                                .detail = piece->detail};
    return &position->readings.figure;
}

const BastideFeature *bastide_feature(BastidePosition *position, int id) {
    FeatureId root = position && id >= 0 ? survey_next_feature(&position->game->board, id) : 0;
    if (!root) {
        return NULL;
    }
    FeatureSurvey survey = survey_feature(position->game, root);
    uint64_t strengths = game_strengths(position->game, root);
    BastideFeature *feature = &position->readings.feature;
    *feature = (BastideFeature){.id = root,
                                .terrain = api_area_terrain(survey.type),
                                .completed = survey.completed,
                                .boosted = survey.boosted,
                                .owners = game_owners(position->game, root),
                                .open_ends = survey.open,
                                .tiles = survey.tiles,
                                .shields = survey.shields,
                                .goods = survey.goods,
                                .treasures = survey.treasures,
                                .cities = survey.cities,
                                .completed_cities = survey.completed_cities,
                                .points = survey.points,
                                .points_completed = survey.points_completed};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        feature->strengths[seat] = (int)(strengths >> 8 * seat & 0xFF);
    }
    return feature;
}

static BastideHole hole_of(const Game *game, int id) {
    const Slot *slot = &game->board.slots[id];
    BastideHole hole = {
        .id = id, .cell = {slot->cell.x, slot->cell.y}, .fits = survey_slot_fits(game, id)};
    for (int side = 0; side < 4; side++) {
        bool faced = slot->sides >> side & 1;
        hole.edges[side] =
            faced ? api_edge_terrain((int)slot_need(slot, side)) : BASTIDE_NO_TERRAIN;
        for (int part = 0; part < 3; part++) {
            hole.features[side][part] = board_root(&game->board, slot->ports[3 * side + part]);
        }
    }
    return hole;
}

const BastideHole *bastide_hole(BastidePosition *position, int id) {
    for (; position && id >= 0 && id < position->game->board.count.slots; id++) {
        if (board_slot_live(&position->game->board, id)) {
            position->readings.hole = hole_of(position->game, id);
            return &position->readings.hole;
        }
    }
    return NULL;
}

const BastideTokens *bastide_tokens(BastidePosition *position, int id) {
    int index = id;
    for (int seat = 0; position && id >= 0 && seat < position->game->setup->seat_count; seat++) {
        SeatTokens tokens;
        survey_tokens(position->game, seat, &tokens);
        if (index < tokens.count) {
            const SeatToken *token = &tokens.items[index];
            position->readings.tokens =
                (BastideTokens){id, token->name, seat, token->count, token->owner};
            return &position->readings.tokens;
        }
        index -= tokens.count;
    }
    return NULL;
}

const BastideStack *bastide_stack(BastidePosition *position, int id) {
    Stack stacks[MAX_STACKS];
    if (!position || id < 0 || id >= survey_stacks(position->game, stacks)) {
        return NULL;
    }
    position->readings.stack = (BastideStack){.id = id,
                                              .pile = pile_name(stacks[id].pile),
                                              .treasure = stacks[id].treasure,
                                              .seat = stacks[id].seat,
                                              .height = stacks[id].height};
    return &position->readings.stack;
}

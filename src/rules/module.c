// Which modules a setup has in play, and what they add to it.
#include "module.h"

#define MODULE_ENTRY(NAME, name) &name##_module,
const Module *const modules[MODULE_COUNT] = {EACH_MODULE(MODULE_ENTRY)};

const char *module_name(int module) {
    return modules[module]->name;
}

static unsigned signs_read(const Setup *setup) {
    unsigned signs = 0;
    for (int i = 0; i < MODULE_COUNT; i++) {
        signs |= setup->uses >> i & 1 ? modules[i]->signs : 0;
    }
    return signs;
}

uint64_t modules_sign_pictures(const Setup *setup) {
    return (uint64_t)signs_read(setup) << PICTURE_VOLCANO;
}

uint64_t modules_pictures_read(const Setup *setup) {
    uint64_t pictures = 0;
    for (int i = 0; i < MODULE_COUNT; i++) {
        pictures |= modules[i]->pictures_read ? modules[i]->pictures_read(setup) : 0;
    }
    return pictures | modules_sign_pictures(setup);
}

static void mark_signs(Setup *setup) {
    for (Kind *kind = setup->kinds; kind < setup->kinds + setup->kind_count; kind++) {
        kind->signs = (uint8_t)(kind->tile.pictures >> PICTURE_VOLCANO & signs_read(setup));
    }
}

static void bring_in(Setup *setup, int index) {
    const Module *module = modules[index];
    setup->shortcuts &= module->shortcuts;
    setup->state_offsets[index] = (uint16_t)setup->states_size;
    setup->states_size += (int)(module->state_size + 7) & ~7;
    for (int figure = 0; figure < FIGURE_COUNT && setup->uses >> index & 1; figure++) {
        setup->supply[figure] |= (uint8_t)(module->figures >> figure & 1);
    }
}

bool modules_prepare(Setup *setup, Error *error) {
    setup->modules = setup->uses;
    setup->supply[FIGURE_MEEPLE] = MEEPLES_EACH;
    setup->shortcuts = setup->hooks & HOOK_ODD_EDGES ? 0 : ALL_SHORTCUTS;
    mark_signs(setup);
    for (int i = 0; i < MODULE_COUNT; i++) {
        if (modules[i]->prepare && !modules[i]->prepare(setup, error)) {
            return false;
        }
        if (setup->modules >> i & 1) {
            bring_in(setup, i);
        }
    }
    return true;
}

void game_tokens(const Game *game, int seat, SeatTokens *tokens) {
    const Setup *setup = game->setup;
    int abbeys = 0;
    tokens->count = 0;
    for (int kind = 0; setup->pile_sizes[PILE_ABBEY] && kind < setup->kind_count; kind++) {
        abbeys += setup->kinds[kind].pile == PILE_ABBEY ? game_stock(game, kind, seat) : 0;
    }
    if (setup->pile_sizes[PILE_ABBEY]) {
        tokens_add(tokens, "abbey", abbeys);
    }
    FOR_MODULES(setup, tokens, module) {
        module->tokens(game, seat, tokens);
    }
}

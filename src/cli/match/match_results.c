#include "match_results.h"

#include "pasted_json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const char FORMAT[] = "bastide-match 1";

// Far above any real sum, and low enough that two add up without overflow.
static const int64_t MAX_SUM = INT64_C(1) << 59;

static const char *const SUM_NAMES[SUM_COUNT] = {
    [SUM_WON] = "won",
    [SUM_DRAWN] = "drawn",
    [SUM_LOST] = "lost",
    [SUM_FORFEITS] = "forfeits",
    [SUM_SCORE] = "score",
    [SUM_SHARE] = "share",
    [SUM_SHARE_SQUARES] = "share_squares",
    [SUM_LEAD] = "lead",
    [SUM_LEAD_SQUARES] = "lead_squares",
    [SUM_DECISIONS] = "decisions",
    [SUM_MICROSECONDS] = "microseconds",
    [SUM_LONGEST] = "longest_microseconds",
};

bool match_results_begin(MatchResults *results, const MatchPlan *plan, const char *version,
                         Error *error) {
    json_t *names = json_array();
    int failures = 0;
    for (int player = 0; player < plan->player_count; player++) {
        failures += json_array_append_new(names, json_string(plan->entrants[player].name));
    }
    results->conditions =
        json_pack("{ss so si sI ss}", "version", version, "players", names, "ms", plan->budget.ms,
                  "nodes", (json_int_t)plan->budget.nodes, "setup", text_string(&plan->header));
    results->seeds = json_pack("[o]", json_sprintf("%" PRIu64, plan->seed));
    return (!failures && results->conditions && results->seeds) || FAIL_NO_MEMORY(error);
}

void match_results_free(MatchResults *results) {
    json_decref(results->conditions);
    json_decref(results->seeds);
}

static const char *name_in(const json_t *conditions, int player) {
    const json_t *names = json_object_get(conditions, "players");
    return json_string_value(json_array_get(names, (size_t)player));
}

const char *match_results_name(const MatchResults *results, int player) {
    return name_in(results->conditions, player);
}

static json_t *number_json(double number) {
    return isfinite(number) ? json_real(number) : json_null();
}

static json_t *interval_json(Estimate estimate) {
    return isfinite(estimate.low) ? json_pack("[ff]", estimate.low, estimate.high) : json_null();
}

static json_t *sums_json(const int64_t *sums) {
    json_t *object = json_object();
    for (int sum = 0; sum < SUM_COUNT; sum++) {
        if (json_object_set_new(object, SUM_NAMES[sum], json_integer(sums[sum]))) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}

static json_t *player_json(const MatchResults *results, int player) {
    const Standings *standings = &results->standings;
    const int64_t *sums = standings->sums[player];
    Estimate rate = standings_win_rate(standings, player);
    Estimate lead = standings_lead(standings, player);
    // clang-format off
    return json_pack("{ss sI sI sI sI so so so so so so so so}",
                     "name", match_results_name(results, player),
                     "won", (json_int_t)sums[SUM_WON],
                     "drawn", (json_int_t)sums[SUM_DRAWN],
                     "lost", (json_int_t)sums[SUM_LOST],
                     "forfeits", (json_int_t)sums[SUM_FORFEITS],
                     "win_rate", number_json(rate.mean),
                     "win_rate_interval", interval_json(rate),
                     "lead", number_json(lead.mean),
                     "lead_interval", interval_json(lead),
                     "mean_score", number_json(standings_mean_score(standings, player)),
                     "mean_ms", number_json(standings_mean_ms(standings, player)),
                     "max_ms", number_json(standings_longest_ms(standings, player)),
                     "sums", sums_json(sums));
    // clang-format on
}

static json_t *sprt_json(const Standings *standings, const SprtBounds *bounds) {
    static const char *const verdicts[] = {"open", "passed", "failed"};
    SprtState state = standings_sprt(standings, bounds);
    return json_pack("{ss s[ff] sf sf ss}", "measure", bounds->on_lead ? "lead" : "win_rate",
                     "bounds", bounds->low, bounds->high, "llr", state.ratio, "limit", state.limit,
                     "verdict", verdicts[state.verdict]);
}

json_t *match_results_json(const MatchResults *results, const SprtBounds *sprt) {
    const Standings *standings = &results->standings;
    json_t *players = json_array();
    for (int player = 0; player < standings->player_count; player++) {
        if (json_array_append_new(players, player_json(results, player))) {
            json_decref(players);
            return NULL;
        }
    }
    return json_pack("{ss sO sO sI sI sb so so}", "format", FORMAT, "conditions",
                     results->conditions, "seeds", results->seeds, "games",
                     (json_int_t)standings_games(standings), "decks", (json_int_t)standings->decks,
                     "interrupted", results->interrupted, "players", players, "sprt",
                     sprt ? sprt_json(standings, sprt) : json_null());
}

static bool read_sums(const json_t *player, int64_t games, int64_t *sums) {
    for (int sum = 0; sum < SUM_COUNT; sum++) {
        const json_t *value = json_object_get(json_object_get(player, "sums"), SUM_NAMES[sum]);
        sums[sum] = json_integer_value(value);
        int64_t least = sum == SUM_LEAD ? -MAX_SUM : 0;
        if (!json_is_integer(value) || sums[sum] < least || sums[sum] > MAX_SUM) {
            return false;
        }
    }
    return sums[SUM_WON] + sums[SUM_DRAWN] + sums[SUM_LOST] == games &&
           sums[SUM_SHARE] / WHOLE_WIN <= games;
}

// `part` borrows from `root`.
static bool read_results(json_t *root, MatchResults *part, Error *error) {
    const char *format = json_string_value(json_object_get(root, "format"));
    if (!format || strcmp(format, FORMAT) != 0) {
        return FAIL(error, "this is not the output of bastide match --json");
    }
    json_t *players;
    json_int_t decks;
    json_error_t fault;
    if (json_unpack_ex(root, &fault, 0, "{so so sI so}", "conditions", &part->conditions, "seeds",
                       &part->seeds, "decks", &decks, "players", &players)) {
        return FAIL(error, "the results are damaged: %s", fault.text);
    }
    size_t count = json_array_size(players);
    if (count < 1 || count > MAX_SEATS || decks < 0 || decks > MAX_SUM ||
        !json_array_size(part->seeds)) {
        return FAIL(error, "the results' players, decks or seeds are damaged");
    }
    Standings *standings = &part->standings;
    *standings = (Standings){.player_count = (int)count, .decks = decks};
    for (int player = 0; player < standings->player_count; player++) {
        if (!name_in(part->conditions, player) ||
            !read_sums(json_array_get(players, (size_t)player), standings_games(standings),
                       standings->sums[player])) {
            return FAIL(error, "the results of player %d are damaged", player + 1);
        }
    }
    part->interrupted = json_is_true(json_object_get(root, "interrupted"));
    return true;
}

static bool check_conditions(const MatchResults *results, const MatchResults *part, Error *error) {
    const char *key;
    json_t *value;
    json_object_foreach(results->conditions, key, value) {
        if (!json_equal(value, json_object_get(part->conditions, key))) {
            return FAIL(error, "this run differs from the first in its \"%s\"", key);
        }
    }
    if (part->standings.player_count != results->standings.player_count) {
        return FAIL(error, "this run differs from the first in its number of players");
    }
    return true;
}

// `seen` is an object used as a set.
static bool note_seeds(json_t *seen, const json_t *seeds, Error *error) {
    for (size_t i = 0; i < json_array_size(seeds); i++) {
        const char *seed = json_string_value(json_array_get(seeds, i));
        if (!seed) {
            return FAIL(error, "the results' seeds are damaged");
        }
        if (json_object_get(seen, seed)) {
            return FAIL(error, "seed %s is already counted, and would repeat its games", seed);
        }
        if (json_object_set_new(seen, seed, json_true())) {
            return FAIL_NO_MEMORY(error);
        }
    }
    return true;
}

static bool add_seeds(MatchResults *results, json_t *seeds, Error *error) {
    json_t *seen = json_object();
    bool ok = note_seeds(seen, results->seeds, error) && note_seeds(seen, seeds, error);
    json_decref(seen);
    return ok && (json_array_extend(results->seeds, seeds) == 0 || FAIL_NO_MEMORY(error));
}

static bool within_bounds(const Standings *standings) {
    for (int player = 0; player < standings->player_count; player++) {
        for (int sum = 0; sum < SUM_COUNT; sum++) {
            if (imaxabs(standings->sums[player][sum]) > MAX_SUM) {
                return false;
            }
        }
    }
    return true;
}

static bool add_results(MatchResults *results, const MatchResults *part, Error *error) {
    if (!results->conditions) {
        results->conditions = json_incref(part->conditions);
        results->seeds = json_array();
        results->standings.player_count = part->standings.player_count;
    }
    if (!check_conditions(results, part, error) || !add_seeds(results, part->seeds, error)) {
        return false;
    }
    standings_merge(&results->standings, &part->standings);
    results->interrupted |= part->interrupted;
    return within_bounds(&results->standings) || FAIL(error, "the sums are too large to be real");
}

bool match_results_merge(MatchResults *results, const Text *file, Error *error) {
    Text text = {0};
    json_t *root = NULL;
    if (text_decode(&text, text_string(file), file->length, error)) {
        // Natively a Json is a jansson value, and results are merged as such.
        root = (json_t *)pasted_json_read(text_string(&text), error);
    }
    MatchResults part = {0};
    bool ok = root && read_results(root, &part, error) && add_results(results, &part, error);
    json_decref(root);
    text_free(&text);
    return ok;
}

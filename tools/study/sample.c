// The seeded sample of decisions that the studies of the review share.
#include "study.h"

#include "rng.h"

static bool sample_game(const char *path, int every, Rng *rng, const Sampler *sampler) {
    Record *record = cli_read_game(path);
    if (!record) {
        return false;
    }
    Error error;
    Review *review = review_new(record);
    bool rated = review || FAIL_NO_MEMORY(&error);
    for (int i = 0; rated && i < review->count; i++) {
        rated = rng_below(rng, every) ||
                sampler->rate(sampler->findings, record, &review->decisions[i], &error);
    }
    if (rated) {
        sampler->finish_game(sampler->findings, review, path);
    } else {
        cli_bad_input(path, &error);
    }
    review_free(review);
    record_free(record);
    return rated;
}

bool sample_games(const StudyPlan *plan, const Sampler *sampler) {
    Rng rng = {0};
    bool rated = true;
    for (int i = 0; rated && i < plan->path_count; i++) {
        rated = sample_game(plan->paths[i], plan->every, &rng, sampler);
    }
    return rated;
}

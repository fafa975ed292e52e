// Measurements over many records. Each prints its result, and reports its own failures.
#ifndef BASTIDE_STUDY_H
#define BASTIDE_STUDY_H

#include "cli.h"
#include "review.h"

enum { TENTHS = 10 };

typedef struct {
    char **paths;
    int path_count;
    int tiles;       // Left when an endgame is solved.
    int nodes;       // For each decision reviewed, or 0 for the default.
    int every;       // One decision in so many is reviewed.
    const char *svg; // Where the calibration plot goes, or NULL.
} StudyPlan;

// The predictions in one tenth of the range, and the wins that followed, both added up.
typedef struct {
    int count;
    double predicted, won;
} Tenth;

typedef struct {
    void *findings;
    bool (*rate)(void *findings, const Record *record, Decision *decision, Error *error);
    void (*finish_game)(void *findings, const Review *review, const char *path);
} Sampler;

// Rates one decision in `plan->every`, game by game.
bool sample_games(const StudyPlan *plan, const Sampler *sampler);

bool study_endgames(const StudyPlan *plan);
bool study_grades(const StudyPlan *plan);
bool study_reviews(const StudyPlan *plan);
void plot_calibration(const Tenth tenths[TENTHS], int games, Text *out);

#endif

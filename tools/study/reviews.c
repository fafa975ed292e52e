// Reviews many games: how well the winning chance is calibrated, and what each player loses.
#include "study.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAMES = 32, QUICK_NODES = 2000 };

// One name's average loss in each of its games, added up.
typedef struct {
    char name[PLAYER_NAME_SIZE];
    int games;
    double sum, squares;
} Losses;

typedef struct {
    BotOrders orders;
    int games; // Finished ones, which alone can test a prediction.
    Tenth tenths[TENTHS];
    int name_count;
    Losses losses[MAX_NAMES];
} Findings;

static void add_predictions(Findings *findings, const Review *review) {
    unsigned winners = game_winners(review->record->game);
    findings->games++;
    for (int i = 0; i < review->count; i++) {
        const RatedMove *played = &review->decisions[i].played;
        if (review->decisions[i].done) {
            Tenth *tenth = &findings->tenths[(int)fminf(played->win * TENTHS, TENTHS - 1)];
            tenth->count++;
            tenth->predicted += played->win;
            tenth->won += (double)(winners >> played->move.seat & 1) / __builtin_popcount(winners);
        }
    }
}

static void add_loss(Findings *findings, const char *name, double loss) {
    int index = 0;
    while (index < findings->name_count && strcmp(findings->losses[index].name, name) != 0) {
        index++;
    }
    if (index < MAX_NAMES) {
        Losses *losses = &findings->losses[index];
        findings->name_count += index == findings->name_count;
        (void)snprintf(losses->name, sizeof losses->name, "%s", name);
        losses->games++;
        losses->sum += loss;
        losses->squares += loss * loss;
    }
}

static bool rate(void *context, const Record *record, Decision *decision, Error *error) {
    const Findings *findings = context;
    return review_rate(record, &findings->orders, decision, error);
}

static void add_game(void *findings, const Review *review, const char *path) {
    const Record *record = review->record;
    (void)path;
    if (record->game->phase == PHASE_OVER) {
        add_predictions(findings, review);
    }
    for (int seat = 0; seat < record->setup->seat_count; seat++) {
        PlayerReview player = review_player(review, seat);
        if (player.decisions) {
            add_loss(findings, record->names[seat], player.average_loss);
        }
    }
}

static void print_calibration(const Findings *findings) {
    double widest = 0;
    printf("Finished games: %d\n\n    Range  Moves  Predicted     Won    Gap\n", findings->games);
    for (int i = 0; i < TENTHS; i++) {
        Tenth tenth = findings->tenths[i];
        if (tenth.count) {
            double gap = 100 * (tenth.won - tenth.predicted) / tenth.count;
            printf("%3d-%3d %% %6d %8.1f %% %5.1f %% %+6.1f\n", 10 * i, 10 * i + 10, tenth.count,
                   100 * tenth.predicted / tenth.count, 100 * tenth.won / tenth.count, gap);
            widest = fmax(widest, fabs(gap));
        }
    }
    printf("The widest gap is %.1f percentage points.\n", widest);
}

static int compare_losses(const void *a, const void *b) {
    const Losses *first = a;
    const Losses *second = b;
    double difference = first->sum / first->games - second->sum / second->games;
    return (difference > 0) - (difference < 0);
}

static void print_losses(Findings *findings) {
    qsort(findings->losses, (size_t)findings->name_count, sizeof(Losses), compare_losses);
    printf("\nGames  Average loss (95%%)  Player\n");
    for (int i = 0; i < findings->name_count; i++) {
        const Losses *losses = &findings->losses[i];
        double mean = losses->sum / losses->games;
        double variance = fmax(0, losses->squares / losses->games - mean * mean);
        double error = losses->games > 1 ? sqrt(variance / (losses->games - 1)) : INFINITY;
        printf("%5d  %9.2f +- %-5.2f  %s\n", losses->games, mean, 1.96 * error,
               *losses->name ? losses->name : "(no name)");
    }
}

bool study_reviews(const StudyPlan *plan) {
    Findings findings = {.orders = {.nodes = plan->nodes ? (uint64_t)plan->nodes : QUICK_NODES}};
    if (!sample_games(plan, &(Sampler){&findings, rate, add_game})) {
        return false;
    }
    print_calibration(&findings);
    print_losses(&findings);
    Text svg = {0};
    plot_calibration(findings.tenths, findings.games, &svg);
    bool written = !plan->svg || cli_write_file(plan->svg, &svg);
    text_free(&svg);
    return written;
}

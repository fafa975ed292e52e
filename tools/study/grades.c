// How well grades stand up to a larger budget, and to other draws in the rollouts.
#include "study.h"

#include <stdio.h>
#include <time.h>

enum { TIMES = 5, GRADES = GRADE_BLUNDER + 1 };

typedef struct {
    int nodes;                  // Of the smaller budget, or 0 for the default.
    int counts[GRADES][GRADES]; // By the first grade, then by the second.
    int total, same;
    double seconds[2]; // Of the processor's time, at each budget.
} Findings;

static bool compare_budgets(void *context, const Record *record, Decision *decision, Error *error) {
    Findings *findings = context;
    uint64_t nodes =
        findings->nodes ? (uint64_t)findings->nodes : review_default_nodes(record->setup);
    Grade grades[2];
    for (int larger = 0; larger < 2; larger++) {
        BotOrders orders = {.nodes = larger ? TIMES * nodes : nodes, .seed = (uint64_t)larger};
        clock_t start = clock();
        if (!review_rate(record, &orders, decision, error)) {
            return false;
        }
        findings->seconds[larger] += (double)(clock() - start) / CLOCKS_PER_SEC;
        grades[larger] = decision->grade;
    }
    findings->counts[grades[0]][grades[1]]++;
    findings->same += grades[0] == grades[1];
    findings->total++;
    return true;
}

static void print_progress(void *context, const Review *review, const char *path) {
    const Findings *findings = context;
    (void)review;
    (void)fprintf(stderr, "%s: %d of %d so far, in %.0f and %.0f s\n", path, findings->same,
                  findings->total, findings->seconds[0], findings->seconds[1]);
}

static void print_findings(const Findings *findings) {
    printf("%-12s", "Becomes");
    for (Grade later = GRADE_BEST; later <= GRADE_BLUNDER; later++) {
        printf("%11s", grade_name(later));
    }
    for (Grade first = GRADE_BEST; first <= GRADE_BLUNDER; first++) {
        printf("\n%-12s", grade_name(first));
        for (Grade later = GRADE_BEST; later <= GRADE_BLUNDER; later++) {
            printf("%11d", findings->counts[first][later]);
        }
    }
    double total = findings->total ? findings->total : 1;
    printf("\n%.1f%% of %d grades stay the same at %d times the budget.\n",
           100 * findings->same / total, findings->total, TIMES);
    printf("A decision takes %.2f s of processor time, and then %.2f s.\n",
           findings->seconds[0] / total, findings->seconds[1] / total);
}

bool study_grades(const StudyPlan *plan) {
    Findings findings = {.nodes = plan->nodes};
    if (!sample_games(plan, &(Sampler){&findings, compare_budgets, print_progress})) {
        return false;
    }
    print_findings(&findings);
    return true;
}

#include "analyses.h"

#include "referee.h"
#include "table_setup.h"

#include <stdlib.h>

typedef struct {
    Job job;
    Exchange exchange;
    int64_t version;
    Record *record; // The worker's own copy.
    bool has_keep;
    Move keep;
    bool rated;
    Analysis analysis;
    Refusal refusal;
} AnalysisJob;

static void analyse(Job *base) {
    AnalysisJob *job = (AnalysisJob *)base;
    BotOrders orders = {LEVEL_MASTER, BOT_DEFAULT_MS, .cancel = &base->cancel};
    job->rated = bot_analyse(job->record->game, &orders, job->has_keep ? &job->keep : NULL,
                             &job->analysis, &job->refusal.error);
    job->refusal.status = STATUS_CONFLICT;
}

static void reply_analysis(const AnalysisJob *job) {
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_int(&out, "version", job->version);
    emit_array(&out, "moves");
    for (int i = 0; i < job->analysis.count; i++) {
        const RatedMove *rated = &job->analysis.moves[i];
        emit_object(&out, NULL);
        emit_string(&out, "move", move_text(job->record->setup, &rated->move).text);
        emit_real(&out, "win", rated->win);
        emit_real(&out, "margin", rated->margin);
        emit_bool(&out, "exact", rated->exact);
        emit_end(&out);
    }
    emit_end(&out);
    emit_end(&out);
    reply_json(&job->exchange, STATUS_OK, &out);
}

static void finish_analysis(Job *base) {
    AnalysisJob *job = (AnalysisJob *)base;
    if (job->rated) {
        reply_analysis(job);
        analysis_free(&job->analysis);
    } else {
        reply_refusal(&job->exchange, &job->refusal);
    }
    record_free(job->record);
    free(job);
}

static bool read_keep(AnalysisJob *job, const char *keep, Refusal *refusal) {
    const Record *record = job->record;
    job->has_keep = keep != NULL;
    return !keep ||
           (move_parse(record->game, keep, &job->keep, &refusal->error) &&
            referee_allows(record->game, record->scratch, &job->keep, &refusal->error)) ||
           refuse_as(refusal, STATUS_ILLEGAL);
}

bool analysis_answer(Workers *analysts, const Exchange *exchange, const Table *table, int at,
                     const char *keep, Refusal *refusal) {
    if (workers_load(analysts) >= MAX_WAITING_ANALYSES) {
        return REFUSE(refusal, STATUS_BUSY, "the server is busy with %d analyses; try again soon",
                      MAX_WAITING_ANALYSES);
    }
    AnalysisJob *job = malloc(sizeof *job);
    if (!job) {
        return REFUSE_NO_MEMORY(refusal);
    }
    *job = (AnalysisJob){{.run = analyse, .finish = finish_analysis},
                         *exchange,
                         table->state.version,
                         .record = table_copy_record(table, at, refusal)};
    REFUSE(&job->refusal, STATUS_BUSY, "the server is stopping");
    if (job->record) {
        // Or the referee's reason for refusing `keep` might tell of another seat's crown.
        game_hide(job->record->game, job->record->game->seat);
    }
    if (job->record && read_keep(job, keep, refusal) &&
        (workers_add(analysts, &job->job) || REFUSE_NO_MEMORY(refusal))) {
        return true;
    }
    record_free(job->record);
    free(job);
    return false;
}

#include "analyses.h"

#include "server_limits.h"

#include <stdlib.h>

typedef struct {
    Task task;
    Exchange exchange;
    Job job;
    Reply reply; // With no status until the job has run.
} AnalysisTask;

static void run(Task *task) {
    AnalysisTask *analysis = (AnalysisTask *)task;
    analysis->reply = analysis->job.run(&analysis->job, &task->cancel);
}

static void finish(Task *task) {
    AnalysisTask *analysis = (AnalysisTask *)task;
    if (analysis->reply.status) {
        exchange_send(&analysis->exchange, analysis->reply);
    } else {
        Refusal refusal;
        REFUSE(&refusal, STATUS_BUSY, "the server is stopping");
        exchange_refuse(&analysis->exchange, &refusal);
    }
    job_free(&analysis->job);
    free(analysis);
}

static bool start(Workers *analysts, const Exchange *exchange, const Job *job) {
    AnalysisTask *analysis = malloc(sizeof *analysis);
    if (!analysis) {
        return false;
    }
    *analysis = (AnalysisTask){{.run = run, .finish = finish}, *exchange, .job = *job};
    if (!workers_add(analysts, &analysis->task)) {
        free(analysis);
        return false;
    }
    return true;
}

static bool check_room(const Workers *analysts, Refusal *refusal) {
    return workers_load(analysts) < MAX_WAITING_ANALYSES ||
           REFUSE_AS(refusal, STATUS_BUSY, "busy",
                     "the server is busy with {most} analyses; try again soon",
                     WITH_NUMBER("most", MAX_WAITING_ANALYSES));
}

bool analyses_answer(Workers *analysts, const Exchange *exchange, Job *job, Refusal *refusal) {
    bool started = check_room(analysts, refusal) && job_detach(job, refusal) &&
                   (start(analysts, exchange, job) || REFUSE_NO_MEMORY(refusal));
    if (!started) {
        job_free(job);
    }
    return started;
}

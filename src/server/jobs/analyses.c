#include "analyses.h"

#include "footprint.h"
#include "wait_list.h"

#include <stdlib.h>

typedef struct {
    Work work;
    WaitList asker;
    Job job;
    Reply reply;
} AnalysisWork;

static void run(Work *work) {
    AnalysisWork *analysis = (AnalysisWork *)work;
    analysis->reply = analysis->job.run(&analysis->job, &work->task.cancel);
}

static void finish(Work *work) {
    AnalysisWork *analysis = (AnalysisWork *)work;
    Exchange exchange;
    if (analysis->reply.status && wait_list_take(&analysis->asker, &exchange)) {
        exchange_send(&exchange, analysis->reply);
    } else {
        wait_list_give_up(&analysis->asker);
        text_free(&analysis->reply.body);
    }
    job_free(&analysis->job);
    free(analysis);
}

static void cancel(void *work) {
    queue_cancel(work);
}

static bool start(Queue *queue, const Exchange *exchange, const Job *job, Refusal *refusal) {
    AnalysisWork *analysis = malloc(sizeof *analysis);
    if (!analysis) {
        return REFUSE_NO_MEMORY(refusal);
    }
    *analysis = (AnalysisWork){{.kind = WORK_ANALYSIS,
                                .bytes = record_footprint(job->table.record),
                                .run = run,
                                .finish = finish},
                               .job = *job};
    wait_list_init(&analysis->asker, cancel, analysis);
    if (!wait_list_add(&analysis->asker, exchange, refusal)) {
        free(analysis);
        return false;
    }
    queue_add(queue, &analysis->work, exchange_client(exchange));
    return true;
}

bool analyses_answer(Queue *queue, const Exchange *exchange, Job *job, Refusal *refusal) {
    bool started = queue_check_room(queue, exchange_client(exchange), WORK_ANALYSIS, refusal) &&
                   job_detach(job, refusal) && start(queue, exchange, job, refusal);
    if (!started) {
        job_free(job);
    }
    return started;
}

#include "job.h"

#include "table_setup.h"

bool job_detach(Job *job, Refusal *refusal) {
    if (!job->source) {
        return true;
    }
    job->table = *job->source;
    job->table.record = table_copy_record(job->source, job->at, refusal);
    job->source = NULL;
    return job->table.record;
}

void job_free(Job *job) {
    record_free(job->table.record);
    job->table.record = NULL;
}

// Runs numbered tasks on several threads. No other file of the bot starts a thread.
#ifndef BASTIDE_PARALLEL_H
#define BASTIDE_PARALLEL_H

enum { MAX_THREADS = 64 };

// `worker` is below the number of threads, and no two tasks run with the same one at once.
typedef void (*ParallelTask)(void *context, int task, int worker);

// Starts the tasks in order, and returns when all are done. The caller is worker 0, and does
// the others' share if their threads cannot be started.
void parallel_run(int threads, int task_count, ParallelTask task, void *context);

#endif

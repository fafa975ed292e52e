// How many processor cores this process may run on.
#ifndef BASTIDE_CORES_H
#define BASTIDE_CORES_H

#include <sched.h>

static inline int core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

#endif

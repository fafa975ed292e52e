// The parts of a view and of a summary that are about the people rather than the landscape.
#ifndef BASTIDE_VIEW_PEOPLE_H
#define BASTIDE_VIEW_PEOPLE_H

#include "view.h"

// The clock, the open question and the last one's outcome, the series, and what the viewer may do.
void view_people(Emitter *out, const Table *table, Viewpoint viewpoint);
void view_people_summary(Emitter *out, const Table *table);

// Fields of a seat's object, and of a log entry's.
void view_seat_marks(Emitter *out, const Table *table, int seat);
void view_move_marks(Emitter *out, const Table *table, int move);

#endif

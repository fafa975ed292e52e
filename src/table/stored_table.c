#include "stored_table.h"

#include "view.h"

#include <stdio.h>
#include <string.h>

StoredTable stored_table_write(const Table *table, int64_t updated) {
    Emitter summary = {0};
    Emitter state = {0};
    Text record = {0};
    view_summary(&summary, table, updated);
    table_state_write(&state, &table->state);
    record_write(table->record, VIEW_ALL, &record);
    return (StoredTable){summary.text, state.text, record};
}

void stored_table_free(StoredTable *stored) {
    text_free(&stored->summary);
    text_free(&stored->state);
    text_free(&stored->record);
}

bool stored_table_read(Table *table, const char *id, const char *state, const char *record,
                       Refusal *refusal) {
    Error cause = {0};
    *table = (Table){0};
    snprintf(table->id.text, sizeof table->id.text, "%s", id);
    if (table_state_read(state, &table->state, &cause)) {
        table->record = record_read(record, strlen(record), &cause);
    }
    if (table->record && table->record->setup->seat_count == table->state.seat_count) {
        table_update_alerts(table);
        return true;
    }
    // The cause might quote a seed or a secret tile, so only its place is told.
    return REFUSE_AS(refusal, STATUS_FAULT, "damaged-game",
                     "this stored game is damaged in its {part}",
                     WITH_TEXT("part", cause.line ? "record" : "seats"));
}

#include "table_names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// Characters that show as a blank or as nothing, as ranges of UTF-8.
static const char *const blanks[][2] = {
    {" ", " "},           {"\u00A0", "\u00A0"}, {"\u00AD", "\u00AD"}, {"\u061C", "\u061C"},
    {"\u2000", "\u200F"}, {"\u2028", "\u202F"}, {"\u205F", "\u206F"}, {"\u3000", "\u3000"},
    {"\u3164", "\u3164"}, {"\uFE00", "\uFE0F"}, {"\uFEFF", "\uFEFF"},
};

static size_t blank_length(const char *text) {
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        size_t length = strlen(blanks[i][0]);
        if (strncmp(text, blanks[i][0], length) >= 0 && strncmp(text, blanks[i][1], length) <= 0) {
            return length;
        }
    }
    return 0;
}

static const char *skip_blanks(const char *text) {
    for (size_t length; (length = blank_length(text));) {
        text += length;
    }
    return text;
}

static bool look_alike(const char *a, const char *b) {
    for (;; a++, b++) {
        a = skip_blanks(a);
        b = skip_blanks(b);
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b)) {
            return !*a && !*b;
        }
    }
}

static bool is_taken(const Table *table, int seat, const char *name) {
    for (int other = 0; other < table->state.seat_count; other++) {
        if (other != seat && look_alike(table->record->names[other], name)) {
            return true;
        }
    }
    return false;
}

bool names_set(Table *table, int seat, const char *name, Error *error) {
    SeatKind kind = table->state.seats[seat].kind;
    char text[PLAYER_NAME_SIZE];
    if (name && *skip_blanks(name)) {
        snprintf(text, sizeof text, "%s", name);
    } else if (kind.holder == HOLDER_BOT) {
        snprintf(text, sizeof text, "%s bot", level_name(kind.level));
        text[0] = (char)toupper(text[0]);
    } else {
        snprintf(text, sizeof text, "Player %d", seat + 1);
    }
    size_t length = strlen(text);
    for (int number = 2; number <= MAX_SEATS && is_taken(table, seat, text); number++) {
        snprintf(text + length, sizeof text - length, " %d", number);
    }
    return record_set_name(table->record, seat, text, error);
}

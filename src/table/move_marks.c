#include "move_marks.h"

#include "words.h"

bool marks_has(const MoveMarks *marks, int move) {
    return move < MOST_MARKED_MOVES && marks->words[move / 64] >> move % 64 & 1;
}

void marks_add(MoveMarks *marks, int64_t move) {
    if (move >= 0 && move < MOST_MARKED_MOVES) {
        marks->words[move / 64] |= UINT64_C(1) << move % 64;
    }
}

void marks_truncate(MoveMarks *marks, int count) {
    for (int move = count; move < MOST_MARKED_MOVES; move++) {
        marks->words[move / 64] &= ~(UINT64_C(1) << move % 64);
    }
}

void marks_write(Emitter *out, const char *key, const MoveMarks *marks) {
    bool opened = false;
    for (int word = 0; word < COUNT_OF(marks->words); word++) {
        for (uint64_t bits = marks->words[word]; bits; bits &= bits - 1) {
            if (!opened) {
                emit_array(out, key);
                opened = true;
            }
            emit_int(out, NULL, 64 * word + __builtin_ctzll(bits));
        }
    }
    if (opened) {
        emit_end(out);
    }
}

void marks_read(const Json *list, MoveMarks *marks) {
    for (size_t i = 0; i < json_count(list); i++) {
        marks_add(marks, json_whole(json_item(list, i)));
    }
}

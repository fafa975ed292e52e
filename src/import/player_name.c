#include "player_name.h"

// The bytes of the control character, line separator or space that `text` starts with, if it does.
static int blank_length(const unsigned char *text) {
    if (text[0] == 0xC2 && text[1] <= 0xA0) {
        return 2;
    }
    if (text[0] == 0xE2 && text[1] == 0x80 && (text[2] == 0xA8 || text[2] == 0xA9)) {
        return 3;
    }
    return text[0] <= ' ' || text[0] == 0x7F;
}

void player_name_fit(char name[PLAYER_NAME_SIZE], const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    int length = 0;
    while (*at && length < PLAYER_NAME_SIZE - 1) {
        int blank = blank_length(at);
        if (!blank || length) {
            name[length++] = (char)(blank ? ' ' : *at);
        }
        at += blank ? blank : 1;
    }
    for (; length && (*at & 0xC0) == 0x80; at--) {
        length--;
    }
    while (length && name[length - 1] == ' ') {
        length--;
    }
    name[length] = '\0';
}

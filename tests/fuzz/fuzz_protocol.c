// Sends each line to the engine. A reply ends properly, and an error leaves the game as it was.
#include "fuzz.h"
#include "protocol.h"

#include <string.h>

// Whether to send a line. The commands that think get a tiny budget first.
static bool tame(const Protocol *protocol, Text *line) {
    Text decoded = {0};
    bool send = true;
    if (text_decode(&decoded, line->bytes, line->length, NULL)) {
        if (words_after(decoded.bytes, "go") || words_after(decoded.bytes, "analyse")) {
            text_clear(line);
            text_add_bytes(line, decoded.bytes, strcspn(decoded.bytes, "#"));
            text_add(line, " nodes=8 threads=1 ms=1");
        } else if (words_after(decoded.bytes, "solve") && protocol->record) {
            const Game *game = protocol->record->game;
            int left = game ? game_tiles_left(game) : 2;
            send = left < 2 || left > 30;
        }
    }
    text_free(&decoded);
    return send;
}

static int move_count(const Protocol *protocol) {
    return protocol->record ? protocol->record->moves.count : 0;
}

static void send_line(Protocol *protocol, const Text *line) {
    Text reply = {0};
    int before = move_count(protocol);
    protocol_answer(protocol, line->bytes, line->length, &reply);
    char *rest = reply.bytes;
    for (const char *answer; (answer = text_next_line(&rest));) {
        bool refused = strncmp(answer, "error", strlen("error")) == 0;
        if ((refused || strcmp(answer, "ok") == 0) != !*rest) {
            fuzz_fail("only the last line may close the reply to \"%s\": %s", line->bytes, answer);
        }
        if (refused && move_count(protocol) != before) {
            fuzz_fail("\"%s\" is refused, but changes the game", line->bytes);
        }
    }
    text_free(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Protocol protocol = {.seed = {{1}}};
    Text line = {0};
    for (size_t at = 0; at < size && !protocol.quit;) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        size_t length = end ? (size_t)(end - data) - at : size - at;
        text_clear(&line);
        text_add_bytes(&line, (const char *)data + at, length);
        if (tame(&protocol, &line)) {
            send_line(&protocol, &line);
        }
        at += length + 1;
    }
    if (protocol.record && protocol.record->game) {
        fuzz_check_record(protocol.record);
    }
    text_free(&line);
    protocol_free(&protocol);
    return 0;
}

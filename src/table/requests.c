#include "requests.h"

#include "suggest.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

Json *request_body(const char *bytes, size_t length, Error *error) {
    JsonFault fault;
    Json *body = json_parse(bytes, length, false, &fault);
    if (!body) {
        error_set(error, "the body is not JSON, at byte %d: %s", fault.byte, fault.cause);
    } else if (!json_is(body, JSON_KIND_OBJECT)) {
        error_set(error, "the body must be a JSON object");
        json_release(body);
        body = NULL;
    }
    return body;
}

// The index of a word in a list that ends with NULL.
static int known_word(const char *const *words, const char *word, const char *what, Error *error) {
    Suggestion suggestion = {.typed = word};
    for (int i = 0; words[i]; i++) {
        if (strcmp(words[i], word) == 0) {
            return i;
        }
        suggest_offer(&suggestion, words[i]);
    }
    suggest_fail(&suggestion, what, error);
    return NOT_FOUND;
}

static bool only_fields(const Json *object, const char *const *fields, Error *error) {
    for (const char *key = NULL; (key = json_key_after(object, key));) {
        if (known_word(fields, key, "field", error) == NOT_FOUND) {
            return false;
        }
    }
    return true;
}

// A field that is null counts as left out.
static const Json *field(const Json *object, const char *key) {
    const Json *value = json_field(object, key);
    return json_is(value, JSON_KIND_NULL) ? NULL : value;
}

static bool optional_string(const Json *object, const char *key, const char **string,
                            Error *error) {
    const Json *value = field(object, key);
    *string = json_text(value);
    return !value || *string || FAIL(error, "\"%s\" must be a string", key);
}

static bool required_string(const Json *object, const char *key, const char **string,
                            Error *error) {
    return optional_string(object, key, string, error) &&
           (*string || FAIL(error, "\"%s\" is missing", key));
}

static bool required_number(const Json *object, const char *key, int least, int most, int *number,
                            Error *error) {
    const Json *value = field(object, key);
    int64_t read = json_whole(value);
    if (!json_is(value, JSON_KIND_INTEGER) || read < least || read > most) {
        return FAIL(error, "\"%s\" must be a whole number from %d to %d", key, least, most);
    }
    *number = (int)read;
    return true;
}

static bool read_version(const Json *body, int64_t *version, Error *error) {
    const Json *value = field(body, "version");
    *version = json_whole(value);
    return json_is(value, JSON_KIND_INTEGER) ||
           FAIL(error, "\"version\" must be the number from the view");
}

static bool read_seat(const Json *body, int *seat, Error *error) {
    int number = 0;
    bool read = required_number(body, "seat", 1, MAX_SEATS, &number, error);
    *seat = number - 1;
    return read;
}

// A list that is left out is empty. Only with `gaps` may it hold null.
static bool read_strings(const Json *object, const char *key, int most, bool gaps,
                         const char **strings, int *count, Error *error) {
    const Json *list = field(object, key);
    if ((list && !json_is(list, JSON_KIND_ARRAY)) || json_count(list) > (size_t)most) {
        return FAIL(error, "\"%s\" must be a list of at most %d strings", key, most);
    }
    *count = (int)json_count(list);
    for (int i = 0; i < *count; i++) {
        const Json *item = json_item(list, (size_t)i);
        strings[i] = json_text(item);
        if (!strings[i] && !(gaps && json_is(item, JSON_KIND_NULL))) {
            return FAIL(error, "item %d of \"%s\" must be a string", i + 1, key);
        }
    }
    return true;
}

// An empty name counts as none.
static bool check_name(const char **name, Error *error) {
    int characters = 0;
    for (const char *byte = *name; byte && *byte; byte++) {
        characters += (*byte & 0xC0) != 0x80;
    }
    if (characters == 0) {
        *name = NULL;
    }
    return characters <= MAX_NAME_CHARACTERS ||
           FAIL_AS(error, "name-too-long", "a name has at most {most} characters",
                   WITH_NUMBER("most", MAX_NAME_CHARACTERS));
}

static bool read_colour(const char *name, SeatColour *colour, Error *error) {
    return colour_parse(name, colour) ||
           FAIL(error, "\"%s\" is not red, blue, yellow, green, black or pink", name);
}

static bool read_seats(const Json *body, NewGameRequest *request, Error *error) {
    const char *kinds[MAX_SEATS];
    if (!read_strings(body, "seats", MAX_SEATS, false, kinds, &request->seat_count, error)) {
        return false;
    }
    for (int seat = 0; seat < request->seat_count; seat++) {
        if (!seat_kind_parse(kinds[seat], &request->kinds[seat])) {
            return FAIL(error,
                        "seat %d is \"%.40s\", but a seat is human, invite or bot:LEVEL, where the "
                        "level is random, greedy, easy, medium, hard or master",
                        seat + 1, kinds[seat]);
        }
    }
    return request->seat_count > 0 ||
           FAIL(error, "\"seats\" must list the players, such as [\"human\", \"bot:greedy\"]");
}

static bool read_names(const Json *body, NewGameRequest *request, Error *error) {
    int count = 0;
    bool good =
        read_strings(body, "names", request->seat_count, true, request->names, &count, error);
    for (int seat = 0; good && seat < count; seat++) {
        good = check_name(&request->names[seat], error);
    }
    return good;
}

static bool read_colours(const Json *body, NewGameRequest *request, Error *error) {
    const char *names[MAX_SEATS];
    int count = 0;
    if (!read_strings(body, "colours", request->seat_count, false, names, &count, error)) {
        return false;
    }
    unsigned taken = 0;
    for (int seat = 0; seat < request->seat_count; seat++) {
        SeatColour *colour = &request->colours[seat];
        *colour = (SeatColour)__builtin_ctz(~taken);
        if (seat < count && !read_colour(names[seat], colour, error)) {
            return false;
        }
        if (taken >> *colour & 1) {
            return FAIL(error, "two seats are %s", colour_name(*colour));
        }
        taken |= 1U << *colour;
    }
    return true;
}

static bool read_rules(const Json *body, NewGameRequest *request, Error *error) {
    const Json *rules = field(body, "rules");
    static const char *const wrong = "\"rules\" must be an object such as {\"farmers\": \"off\"}";
    if (rules && !json_is(rules, JSON_KIND_OBJECT)) {
        return FAIL(error, "%s", wrong);
    }
    for (const char *option = NULL; (option = json_key_after(rules, option));) {
        if (request->rule_count == MAX_RULES) {
            return FAIL(error, "%s", wrong);
        }
        const Json *value = json_field(rules, option);
        char *text = request->rules[request->rule_count].value;
        if (json_is(value, JSON_KIND_INTEGER)) {
            snprintf(text, NAME_SIZE, "%" PRId64, json_whole(value));
        } else if (json_is(value, JSON_KIND_STRING)) {
            snprintf(text, NAME_SIZE, "%s", json_text(value));
        } else {
            return FAIL(error, "the value of the rule \"%s\" must be a string", option);
        }
        request->rules[request->rule_count++].option = option;
    }
    return true;
}

static bool read_clock(const Json *body, TableOptions *options, Error *error) {
    const Json *clock = field(body, "clock");
    return !clock ||
           (only_fields(clock, WORDS("seconds", "increment"), error) &&
            required_number(clock, "seconds", 1, MAX_CLOCK_SECONDS, &options->clock_seconds,
                            error) &&
            (!field(clock, "increment") || required_number(clock, "increment", 0, MAX_CLOCK_SECONDS,
                                                           &options->increment_seconds, error)));
}

static bool read_options(const Json *body, TableOptions *options, Error *error) {
    const Json *aids = field(body, "aids");
    const char *chance = NULL;
    if (aids && !json_is(aids, JSON_KIND_TRUE) && !json_is(aids, JSON_KIND_FALSE)) {
        return FAIL(error, "\"aids\" must be true or false");
    }
    if (!optional_string(body, "chance", &chance, error)) {
        return false;
    }
    options->aids = !json_is(aids, JSON_KIND_FALSE);
    options->manual = chance && strcmp(chance, "manual") == 0;
    if (chance && !options->manual && strcmp(chance, "server") != 0) {
        return FAIL(error, "\"chance\" must be \"server\" or \"manual\"");
    }
    return read_clock(body, options, error);
}

static bool read_start(const Json *body, NewGameRequest *request, Error *error) {
    const Json *from = field(body, "from");
    if (!optional_string(body, "record", &request->record, error)) {
        return false;
    }
    if (from && request->record) {
        return FAIL(error, "a game starts from a \"record\" or \"from\" another game, not both");
    }
    return !from || (only_fields(from, WORDS("id", "at"), error) &&
                     required_string(from, "id", &request->from_id, error) &&
                     required_number(from, "at", 0, INT_MAX, &request->from_at, error));
}

bool request_new_game(const Json *body, NewGameRequest *request, Error *error) {
    *request = (NewGameRequest){0};
    return only_fields(body,
                       WORDS("seats", "sets", "rules", "names", "colours", "tiles", "aids", "clock",
                             "chance", "record", "from"),
                       error) &&
           read_seats(body, request, error) && read_names(body, request, error) &&
           read_colours(body, request, error) &&
           read_strings(body, "sets", MAX_SETS, false, request->sets, &request->set_count, error) &&
           read_rules(body, request, error) &&
           optional_string(body, "tiles", &request->tiles, error) &&
           read_options(body, &request->options, error) && read_start(body, request, error);
}

bool request_move(const Json *body, MoveRequest *request, Error *error) {
    return only_fields(body, WORDS("version", "move"), error) &&
           read_version(body, &request->version, error) &&
           required_string(body, "move", &request->move, error);
}

bool request_join(const Json *body, JoinRequest *request, Error *error) {
    const char *colour = NULL;
    *request = (JoinRequest){.has_colour = field(body, "colour") != NULL, .seat = NO_SEAT};
    return only_fields(body, WORDS("code", "name", "colour", "seat"), error) &&
           required_string(body, "code", &request->code, error) &&
           optional_string(body, "name", &request->name, error) &&
           check_name(&request->name, error) && optional_string(body, "colour", &colour, error) &&
           (!colour || read_colour(colour, &request->colour, error)) &&
           (!field(body, "seat") || read_seat(body, &request->seat, error));
}

static bool read_action_details(const Json *body, ActionRequest *request, Error *error) {
    const char *level = NULL;
    switch (request->kind) {
    case ACTION_BOT:
        return read_seat(body, &request->seat, error) &&
               required_string(body, "level", &level, error) &&
               (level_parse(level, &request->level) ||
                FAIL(error, "there is no bot of the level \"%s\"", level));
    case ACTION_RENAME:
        return required_string(body, "name", &request->name, error) &&
               check_name(&request->name, error) &&
               (request->name || FAIL_AS(error, "name-empty", "a name cannot be empty"));
    default:
        return true;
    }
}

bool request_action(const Json *body, ActionRequest *request, Error *error) {
    static const char *const names[ACTION_COUNT + 1] = {
        [ACTION_UNDO] = "undo",     [ACTION_RESIGN] = "resign",   [ACTION_PAUSE] = "pause",
        [ACTION_RESUME] = "resume", [ACTION_ACCEPT] = "accept",   [ACTION_DECLINE] = "decline",
        [ACTION_BOT] = "bot",       [ACTION_RECLAIM] = "reclaim", [ACTION_RENAME] = "rename",
    };
    const char *name = NULL;
    if (!only_fields(body, WORDS("action", "version", "seat", "level", "name"), error) ||
        !required_string(body, "action", &name, error)) {
        return false;
    }
    int kind = known_word(names, name, "action", error);
    if (kind == NOT_FOUND) {
        return false;
    }
    *request = (ActionRequest){.kind = (ActionKind)kind, .version = NO_VERSION};
    return (!field(body, "version") || read_version(body, &request->version, error)) &&
           read_action_details(body, request, error);
}

bool request_summaries(const Json *body, SummariesRequest *request, Error *error) {
    return only_fields(body, WORDS("ids"), error) &&
           read_strings(body, "ids", MAX_SUMMARIES, false, request->ids, &request->count, error);
}

bool request_tiles(const Json *body, const char **tiles, Error *error) {
    return only_fields(body, WORDS("tiles"), error) && required_string(body, "tiles", tiles, error);
}

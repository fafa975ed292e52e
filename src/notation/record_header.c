#include "record_header.h"

#include "set_lines.h"
#include "tile_file.h"
#include "vocabulary.h"

#include <stdio.h>
#include <string.h>

enum { OPTION_FARMERS, OPTION_TINY_CITY, OPTION_START_TILE };

static const char *const option_words[RULE_OPTION_COUNT] = {"farmers", "tiny-city", "start-tile"};

// The default first.
static const struct {
    const char *words[3];
    int count;
    const char *choices;
} option_values[RULE_OPTION_COUNT] = {
    {{"current", "first-edition", "off"}, 3, "current, first-edition or off"},
    {{"4", "2"}, 2, "4 or 2"},
    {{"box", "bag"}, 2, "box or bag"},
};

RuleSetting record_rule(const Record *record, int option) {
    RuleOptions options = record->choice.options;
    int values[] = {(int)options.farmers, options.tiny_city_scores_2, options.start_tile_in_bag};
    return (RuleSetting){option_words[option], option_values[option].words[values[option]],
                         values[option] == 0};
}

// Gives the option that was set, or NOT_FOUND.
static int set_option(RuleOptions *options, const char *name, const char *word, Error *error) {
    int option = suggest_choose(name, option_words, RULE_OPTION_COUNT, "rule option", error);
    if (option == NOT_FOUND) {
        return NOT_FOUND;
    }
    int value = words_find(word, option_values[option].words, option_values[option].count);
    if (value == NOT_FOUND) {
        error_set(error, "%s is %s, not \"%.60s\"", option_words[option],
                  option_values[option].choices, word);
        return NOT_FOUND;
    }
    if (option == OPTION_FARMERS) {
        options->farmers = (Farmers)value;
    } else {
        *(option == OPTION_TINY_CITY ? &options->tiny_city_scores_2 : &options->start_tile_in_bag) =
            value;
    }
    return option;
}

bool record_reopen(Record *record, Error *error) {
    if (record->moves.count) {
        return FAIL(error, "the set-up comes before the first move");
    }
    record_unbegin(record);
    return true;
}

bool record_set_rule(Record *record, const char *option, const char *value, Error *error) {
    RuleOptions options = record->choice.options;
    if (set_option(&options, option, value, error) == NOT_FOUND || !record_reopen(record, error)) {
        return false;
    }
    record->choice.options = options;
    return true;
}

bool record_add_set(Record *record, const char *name, Error *error) {
    int index = tile_file_find_set(record->library, name, true, error);
    if (index == NOT_FOUND || !record_reopen(record, error)) {
        return false;
    }
    const TileSet *set = &record->library->sets[index];
    text_printf(&record->set_names, " %s@%d", set->name, set->revision);
    return !record->set_names.failed || FAIL_NO_MEMORY(error);
}

void record_set_seed(Record *record, Seed seed) {
    record->seed = seed;
    record->has_seed = true;
    record->seed_is_lent = false;
}

void record_lend_seed(Record *record, Seed seed) {
    if (!record->has_seed) {
        record_set_seed(record, seed);
        record->seed_is_lent = true;
    }
}

static bool read_sets(Record *record, const Words *words, Error *error) {
    if (words->count == 0) {
        return FAIL(error, "`sets` must name at least one set");
    }
    char name[NAME_SIZE];
    int revision = 0;
    for (int i = 0; i < words->count; i++) {
        if (!set_name_parse(words->word[i], name, &revision, error)) {
            return false;
        }
    }
    text_clear(&record->set_names);
    for (int i = 0; i < words->count; i++) {
        text_printf(&record->set_names, " %s", words->word[i]);
    }
    record->sets_line = record->line_number;
    return !record->set_names.failed || FAIL_NO_MEMORY(error);
}

static bool read_rules(Record *record, const Words *words, Error *error) {
    RuleOptions options = record->choice.options;
    unsigned seen = 0;
    for (int i = 0; i < words->count; i++) {
        char name[NAME_SIZE];
        size_t length = strcspn(words->word[i], "=");
        (void)snprintf(name, sizeof name, "%.*s", (int)length, words->word[i]);
        const char *value = words->word[i] + length;
        int option = set_option(&options, name, *value ? value + 1 : value, error);
        if (option == NOT_FOUND) {
            return false;
        }
        if (seen >> option & 1) {
            return FAIL(error, "the option %s is given twice", option_words[option]);
        }
        seen |= 1U << option;
    }
    record->choice.options = options;
    return true;
}

static bool read_seed(Record *record, const Words *words, Error *error) {
    Seed seed = {0};
    bool valid = words->count == 1;
    for (const char *at = words->word[0]; valid && *at; at++) {
        uint64_t carry = (unsigned char)(*at - '0');
        valid = carry <= 9;
        for (int i = 0; i < 4; i++, carry >>= 32) {
            carry += (uint64_t)seed.words[i] * 10;
            seed.words[i] = (uint32_t)carry;
        }
        valid &= carry == 0;
    }
    if (valid) {
        record_set_seed(record, seed);
    }
    return valid || FAIL(error, "the seed is one whole number of up to 128 bits");
}

static void write_seed(Seed seed, Text *out) {
    char digits[40];
    char *first = &digits[sizeof digits - 1];
    *first = '\0';
    do {
        uint64_t rest = 0;
        for (int i = 3; i >= 0; i--) {
            rest = rest << 32 | seed.words[i];
            seed.words[i] = (uint32_t)(rest / 10);
            rest %= 10;
        }
        *--first = (char)('0' + rest);
    } while (seed.words[0] | seed.words[1] | seed.words[2] | seed.words[3]);
    text_printf(out, "seed %s\n", first);
}

static bool read_setting(Record *record, HeaderWord header, const char *text, Error *error) {
    if (header == HEADER_PLAYERS) {
        return record_players_read(record, text, error);
    }
    Words words;
    if (!words_split(&words, text, "", "=@", error)) {
        return false;
    }
    return header == HEADER_SETS    ? read_sets(record, &words, error)
           : header == HEADER_RULES ? read_rules(record, &words, error)
                                    : read_seed(record, &words, error);
}

static int first_word_in(const char *line, const char *const *keywords, int count) {
    for (int i = 0; i < count; i++) {
        if (words_after(line, keywords[i])) {
            return i;
        }
    }
    return NOT_FOUND;
}

bool record_header_takes(const char *line) {
    return first_word_in(line, header_words, HEADER_COUNT) != NOT_FOUND ||
           first_word_in(line, set_words, SET_WORD_COUNT) != NOT_FOUND;
}

void record_allow_correction(Record *record, const char *line) {
    int header = first_word_in(line, header_words, HEADER_COUNT);
    if (header != NOT_FOUND && record->headers_seen >> header & 1 && !record_begin(record, NULL)) {
        record->headers_seen &= ~(1U << header);
    }
}

bool record_header_read(Record *record, const char *line, Error *error) {
    const Library *library = record->library;
    int header = first_word_in(line, header_words, HEADER_COUNT);
    if (header != NOT_FOUND && record->headers_seen >> header & 1) {
        return FAIL(error, "the header already has a `%s` line", header_words[header]);
    }
    if (!record_reopen(record, error)) {
        return false;
    }
    if (header == NOT_FOUND) {
        SetLineOrigin origin = {.number = record->line_number,
                                .in_set = !library->sets[library->set_count - 1].builtin};
        return record_own_library(record, error) &&
               set_line_read(record->own_library, line, origin, error);
    }
    bool read =
        read_setting(record, (HeaderWord)header, words_after(line, header_words[header]), error);
    record->headers_seen |= (unsigned)read << header;
    return read;
}

static bool find_sets(const Record *record, SetupChoice *choice, Error *error) {
    Words names;
    if (!words_split(&names, record->set_names.length ? record->set_names.bytes : "base", "", "",
                     error)) {
        return false;
    }
    if (names.count > MAX_SETS) {
        return FAIL(error, "a game may have %d sets at most", MAX_SETS);
    }
    choice->set_count = names.count;
    for (int i = 0; i < names.count; i++) {
        choice->sets[i] = tile_file_find_set(record->library, names.word[i], false, error);
        if (choice->sets[i] == NOT_FOUND) {
            return false;
        }
    }
    return true;
}

bool record_header_finish(Record *record, SetupChoice *choice, Error *error) {
    return (!record->own_library || set_lines_finish(record->own_library, 0, error)) &&
           (find_sets(record, choice, error) || error_at(error, record->sets_line));
}

// The players' own sets that are in play, and those that they borrow kinds or pictures from.
static void write_own_sets(const Record *record, Text *out) {
    const Library *library = record->library;
    uint64_t needed = 0;
    for (int i = 0; i < record->choice.set_count; i++) {
        needed |= library_set_bit(library, record->choice.sets[i]);
    }
    for (uint64_t before = 0; before != needed;) {
        before = needed;
        for (int i = 0; i < library->set_count; i++) {
            needed |= before & library_set_bit(library, i) ? library->sets[i].needs : 0;
        }
    }
    for (int i = 0; i < library->set_count; i++) {
        if (needed & library_set_bit(library, i) && library->sets[i].source) {
            text_add(out, library->sets[i].source);
        }
    }
}

void record_header_write(const Record *record, bool with_seed, Text *out) {
    text_printf(out, "bastide %d\n", RECORD_VERSION);
    write_own_sets(record, out);
    record_players_write(record, out);
    text_add(out, "sets");
    for (int i = 0; i < record->choice.set_count; i++) {
        const TileSet *set = &record->library->sets[record->choice.sets[i]];
        text_printf(out, " %s", set->name);
        if (set->revision > 1) {
            text_printf(out, "@%d", set->revision);
        }
    }
    const char *lead = "\nrules";
    for (int option = 0; option < RULE_OPTION_COUNT; option++) {
        RuleSetting setting = record_rule(record, option);
        if (!setting.is_default) {
            text_printf(out, "%s %s=%s", lead, setting.option, setting.value);
            lead = "";
        }
    }
    text_add(out, "\n");
    if (with_seed && record->has_seed && !record->seed_is_lent) {
        write_seed(record->seed, out);
    }
}

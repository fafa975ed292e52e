// Reading the fields of a request's body, with an error that names the field.
#ifndef BASTIDE_REQUEST_FIELDS_H
#define BASTIDE_REQUEST_FIELDS_H

#include "error.h"
#include "json.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// The index of a word in a list that ends with NULL.
int known_word(const char *const *words, const char *word, const char *what, Error *error);

bool only_fields(const Json *object, const char *const *fields, Error *error);

// A field that is null counts as left out.
const Json *field(const Json *object, const char *key);

bool optional_string(const Json *object, const char *key, const char **string, Error *error);
bool required_string(const Json *object, const char *key, const char **string, Error *error);
bool required_number(const Json *object, const char *key, int least, int most, int *number,
                     Error *error);

// These two leave the value as it is when the field is left out.
bool optional_number(const Json *object, const char *key, int least, int most, int *number,
                     Error *error);
bool optional_flag(const Json *object, const char *key, bool *flag, Error *error);

// A list that is left out is empty. Only with `gaps` may it hold null.
bool read_strings(const Json *object, const char *key, int most, bool gaps, const char **strings,
                  int *count, Error *error);

int count_characters(const char *text); // 0 for NULL.

#endif

// What the browser's workers call, and call back. web/src/local/orders.ts describes the JSON.
//
// Nothing is kept between calls: an order brings the stored games that it needs, and its outcome
// has those that changed. So any worker can take any order, and one can be stopped at any moment.
#ifndef BASTIDE_WASM_H
#define BASTIDE_WASM_H

#include <stddef.h>

// Ends with a call of wasm_deliver, unless memory runs out.
void wasm_carry_out(const char *order, size_t order_length, const char *body, size_t body_length);

// Supplied by the worker, which copies both.
void wasm_deliver(const char *outcome, size_t outcome_length, const char *body, size_t body_length);

#endif

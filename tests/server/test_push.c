// Web Push's cryptography and the choice of endpoints. Nothing here makes a connection.
#include "support.h"

#include "push_crypto.h"
#include "push_endpoint.h"
#include "words.h"

#include <string.h>

// The example of RFC 8291, section 5 and appendix A.
#define RECEIVER_KEY                                                                               \
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
#define RECEIVER_AUTH "BTBZMqHH6r4Tts7J_aSIgg"

static void the_example_of_rfc_8291_comes_out_byte_for_byte(void **state) {
    (void)state;
    PushReceiver receiver;
    PushKeyPair sender;
    unsigned char salt[PUSH_SALT_BYTES];
    assert_true(push_read_receiver(RECEIVER_KEY, RECEIVER_AUTH, &receiver));
    assert_true(
        base64url_read("BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
                       "AC8wEqKK6PBru3jl7A8",
                       sender.public_key, sizeof sender.public_key));
    assert_true(base64url_read("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", sender.private_key,
                               sizeof sender.private_key));
    assert_true(base64url_read("DGv6ra1nlYgDCS1FRnbzlw", salt, sizeof salt));
    Text plain = {0};
    Text body = {0};
    Text encoded = {0};
    text_add(&plain, "When I grow up, I want to be a watermelon");
    assert_true(push_encrypt(&receiver, &sender, salt, &plain, &body));
    base64url_add(&encoded, body.bytes, body.length);
    assert_string_equal(encoded.bytes,
                        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml"
                        "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT"
                        "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
    text_free(&plain);
    text_free(&body);
    text_free(&encoded);
}

static void the_longest_text_fills_4096_bytes(void **state) {
    (void)state;
    static const unsigned char salt[PUSH_SALT_BYTES];
    PushReceiver receiver;
    PushKeyPair sender;
    Text plain = {0};
    Text body = {0};
    assert_true(push_read_receiver(RECEIVER_KEY, RECEIVER_AUTH "==", &receiver));
    assert_true(push_make_keys(&sender));
    text_printf(&plain, "%*s", MAX_PUSH_TEXT_BYTES, "");
    assert_true(push_encrypt(&receiver, &sender, salt, &plain, &body));
    assert_int_equal(body.length, 4096);
    text_add(&plain, " ");
    assert_false(push_encrypt(&receiver, &sender, salt, &plain, &body));
    text_free(&plain);
    text_free(&body);
}

static void unsound_keys_are_refused(void **state) {
    (void)state;
    PushReceiver receiver;
    char off_the_curve[] = RECEIVER_KEY;
    off_the_curve[40] = 'A';
    assert_false(push_read_receiver(off_the_curve, RECEIVER_AUTH, &receiver));
    assert_false(push_read_receiver(RECEIVER_KEY "AAAA", RECEIVER_AUTH, &receiver));
    assert_false(push_read_receiver("", RECEIVER_AUTH, &receiver));
    assert_false(push_read_receiver(RECEIVER_KEY, RECEIVER_AUTH "!", &receiver));
    assert_false(push_read_receiver(RECEIVER_KEY, "BTBZMqHH6r4Tts7J aSIgg", &receiver));
}

static const PushOptions options = {{"push.example.org", "other.example:8443", ".many.example"},
                                    .service_count = 3};

static void known_and_named_services_are_allowed(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"https://fcm.googleapis.com/fcm/send/a:b-c_d", "https://fcm.googleapis.com"},
        {"https://updates.push.services.mozilla.com/wpush/v2/a",
         "https://updates.push.services.mozilla.com"},
        {"https://web.push.apple.com/a", "https://web.push.apple.com"},
        {"https://wns2-a.notify.windows.com/w/?token=a%2bb", "https://wns2-a.notify.windows.com"},
        {"https://push.example.org:443/a", "https://push.example.org"},
        {"https://other.example:8443/a", "https://other.example:8443"},
        {"https://one.many.example/a", "https://one.many.example"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PushOrigin origin;
        assert_true(push_endpoint_check(cases[i][0], &options, &origin, NULL));
        assert_string_equal(origin.text, cases[i][1]);
    }
}

static void every_other_endpoint_is_refused(void **state) {
    (void)state;
    static const char *const endpoints[] = {
        "",
        "https://",
        "http://fcm.googleapis.com/a",
        "file:///etc/passwd",
        " https://fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com:/a",
        "https://fcm.googleapis.com.evil.example/a",
        "https://evil.fcm.googleapis.com/a",
        "https://evilpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://fcm.googleapis.com@evil.example/a",
        "https://fcm.googleapis.com:443@evil.example/a",
        "https://evil.example\\.push.apple.com/a",
        "https://evil.example#.push.apple.com/a",
        "https://evil.example?.push.apple.com/a",
        "https://evil.example/.push.apple.com/a",
        "https://evil.example%2f.push.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: evil.example",
        "https://fcm.googleapis.com/a b",
        "https://other.example/a",
        "https://push.example.org:8443/a",
        "https://localhost/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "https://192.168.1.1/a",
    };
    PushOrigin origin;
    for (int i = 0; i < COUNT_OF(endpoints); i++) {
        if (push_endpoint_check(endpoints[i], &options, &origin, NULL)) {
            fail_msg("%s is allowed", endpoints[i]);
        }
    }
    Text long_one = {0};
    text_printf(&long_one, "https://push.example.org/%0*d", MAX_ENDPOINT_BYTES, 0);
    assert_false(push_endpoint_check(long_one.bytes, &options, &origin, NULL));
    text_free(&long_one);
    assert_false(
        push_endpoint_check("https://push.example.org/a", &(PushOptions){0}, &origin, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_of_rfc_8291_comes_out_byte_for_byte),
        cmocka_unit_test(the_longest_text_fills_4096_bytes),
        cmocka_unit_test(unsound_keys_are_refused),
        cmocka_unit_test(known_and_named_services_are_allowed),
        cmocka_unit_test(every_other_endpoint_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

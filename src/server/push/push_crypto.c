#include "push_crypto.h"

#include "emit.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <string.h>

#define CURVE "P-256"

enum {
    NUMBER_BYTES = 32, // A coordinate, half a signature, or a SHA-256.
    CONTENT_KEY_BYTES = 16,
    NONCE_BYTES = 12,
    TAG_BYTES = 16,
    RECORD_BYTES = 4096,
    LAST_RECORD = 2, // The byte that ends the text of a message's last record.
    UNCOMPRESSED_POINT = 4,
};

typedef struct {
    const void *bytes;
    size_t length;
} Bytes;

void base64url_add(Text *out, const void *bytes, size_t length) {
    for (size_t at = 0; at < length; at += 3) {
        char group[5];
        int count = length - at < 3 ? (int)(length - at) : 3;
        EVP_EncodeBlock((unsigned char *)group, (const unsigned char *)bytes + at, count);
        for (char *sign = group; (sign = strpbrk(sign, "+/"));) {
            *sign = *sign == '+' ? '-' : '_';
        }
        text_add_bytes(out, group, (size_t)count + 1);
    }
}

bool base64url_read(const char *text, unsigned char *bytes, size_t length) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    unsigned char decoded[PUSH_PUBLIC_KEY_BYTES + 1];
    char standard[sizeof decoded / 3 * 4];
    size_t letters = strspn(text, alphabet);
    if (letters != (4 * length + 2) / 3 || text[letters + strspn(text + letters, "=")]) {
        return false;
    }
    memset(standard, 'A', sizeof standard);
    for (size_t i = 0; i < letters; i++) {
        standard[i] = (char)(text[i] == '-' ? '+' : text[i] == '_' ? '/' : text[i]);
    }
    EVP_DecodeBlock(decoded, (unsigned char *)standard, sizeof standard);
    memcpy(bytes, decoded, length);
    return true;
}

// `private_key` may be NULL. OpenSSL refuses a point that is not on the curve.
static EVP_PKEY *import_key(const unsigned char *public_key, const unsigned char *private_key) {
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    BIGNUM *number = private_key ? BN_bin2bn(private_key, PUSH_PRIVATE_KEY_BYTES, NULL) : NULL;
    bool built = builder &&
                 OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, CURVE, 0) &&
                 OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, public_key,
                                                  PUSH_PUBLIC_KEY_BYTES) &&
                 (!private_key ||
                  (number && OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, number)));
    OSSL_PARAM *parameters = built ? OSSL_PARAM_BLD_to_param(builder) : NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    EVP_PKEY *key = NULL;
    if (parameters && context && EVP_PKEY_fromdata_init(context) > 0) {
        EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, parameters);
    }
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    BN_clear_free(number);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

bool push_make_keys(PushKeyPair *keys) {
    EVP_PKEY *key = EVP_PKEY_Q_keygen(NULL, NULL, "EC", CURVE);
    BIGNUM *number = NULL;
    bool made = key &&
                EVP_PKEY_get_octet_string_param(key, OSSL_PKEY_PARAM_PUB_KEY, keys->public_key,
                                                sizeof keys->public_key, NULL) &&
                EVP_PKEY_get_bn_param(key, OSSL_PKEY_PARAM_PRIV_KEY, &number) &&
                BN_bn2binpad(number, keys->private_key, sizeof keys->private_key) > 0;
    BN_clear_free(number);
    EVP_PKEY_free(key);
    return made;
}

bool push_read_receiver(const char *p256dh, const char *auth, PushReceiver *receiver) {
    if (!base64url_read(p256dh, receiver->public_key, sizeof receiver->public_key) ||
        !base64url_read(auth, receiver->auth, sizeof receiver->auth) ||
        receiver->public_key[0] != UNCOMPRESSED_POINT) {
        return false;
    }
    EVP_PKEY *key = import_key(receiver->public_key, NULL);
    bool is_point = key != NULL;
    EVP_PKEY_free(key);
    return is_point;
}

static bool agree_on_secret(const PushReceiver *receiver, const PushKeyPair *sender,
                            unsigned char secret[NUMBER_BYTES]) {
    EVP_PKEY *own = import_key(sender->public_key, sender->private_key);
    EVP_PKEY *peer = import_key(receiver->public_key, NULL);
    EVP_PKEY_CTX *context = own && peer ? EVP_PKEY_CTX_new(own, NULL) : NULL;
    bool agreed = context && EVP_PKEY_derive_init(context) > 0 &&
                  EVP_PKEY_derive_set_peer(context, peer) > 0 &&
                  EVP_PKEY_derive(context, secret, &(size_t){NUMBER_BYTES}) > 0;
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(peer);
    EVP_PKEY_free(own);
    return agreed;
}

static bool hkdf(Bytes salt, Bytes secret, Bytes info, unsigned char *out, size_t length) {
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL);
    bool derived = context && EVP_PKEY_derive_init(context) > 0 &&
                   EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) > 0 &&
                   EVP_PKEY_CTX_set1_hkdf_salt(context, salt.bytes, (int)salt.length) > 0 &&
                   EVP_PKEY_CTX_set1_hkdf_key(context, secret.bytes, (int)secret.length) > 0 &&
                   EVP_PKEY_CTX_add1_hkdf_info(context, info.bytes, (int)info.length) > 0 &&
                   EVP_PKEY_derive(context, out, &length) > 0;
    EVP_PKEY_CTX_free(context);
    return derived;
}

// An array, or a string with its final zero.
#define WHOLE(array) ((Bytes){array, sizeof(array)})

typedef struct {
    unsigned char key[CONTENT_KEY_BYTES], nonce[NONCE_BYTES];
} ContentKeys;

// RFC 8291, section 3.4.
static bool derive_content_keys(const PushReceiver *receiver, const PushKeyPair *sender, Bytes salt,
                                ContentKeys *keys) {
    static const char label[] = "WebPush: info";
    unsigned char info[sizeof label + sizeof receiver->public_key + sizeof sender->public_key];
    memcpy(info, label, sizeof label);
    memcpy(info + sizeof label, receiver->public_key, PUSH_PUBLIC_KEY_BYTES);
    memcpy(info + sizeof label + PUSH_PUBLIC_KEY_BYTES, sender->public_key, PUSH_PUBLIC_KEY_BYTES);
    unsigned char shared[NUMBER_BYTES];
    unsigned char material[NUMBER_BYTES];
    return agree_on_secret(receiver, sender, shared) &&
           hkdf(WHOLE(receiver->auth), WHOLE(shared), WHOLE(info), material, sizeof material) &&
           hkdf(salt, WHOLE(material), WHOLE("Content-Encoding: aes128gcm"), keys->key,
                sizeof keys->key) &&
           hkdf(salt, WHOLE(material), WHOLE("Content-Encoding: nonce"), keys->nonce,
                sizeof keys->nonce);
}

static bool add_sealed_record(const ContentKeys *keys, const Text *plain, Text *out) {
    unsigned char record[RECORD_BYTES];
    int length = (int)plain->length + 1;
    memcpy(record, text_string(plain), plain->length);
    record[plain->length] = LAST_RECORD;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    bool sealed = cipher &&
                  EVP_EncryptInit_ex(cipher, EVP_aes_128_gcm(), NULL, keys->key, keys->nonce) &&
                  EVP_EncryptUpdate(cipher, record, &(int){0}, record, length) &&
                  EVP_EncryptFinal_ex(cipher, record + length, &(int){0}) &&
                  EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, TAG_BYTES, record + length) > 0;
    EVP_CIPHER_CTX_free(cipher);
    if (sealed) {
        text_add_bytes(out, (const char *)record, (size_t)length + TAG_BYTES);
    }
    return sealed;
}

bool push_encrypt(const PushReceiver *receiver, const PushKeyPair *sender,
                  const unsigned char salt[PUSH_SALT_BYTES], const Text *plain, Text *out) {
    // RFC 8188, section 2.1: the record size in four bytes, and the length of the key's id.
    static const char sizes[] = {0, 0, RECORD_BYTES >> 8, 0, PUSH_PUBLIC_KEY_BYTES};
    ContentKeys keys;
    text_add_bytes(out, (const char *)salt, PUSH_SALT_BYTES);
    text_add_bytes(out, sizes, sizeof sizes);
    text_add_bytes(out, (const char *)sender->public_key, PUSH_PUBLIC_KEY_BYTES);
    return plain->length <= MAX_PUSH_TEXT_BYTES &&
           derive_content_keys(receiver, sender, (Bytes){salt, PUSH_SALT_BYTES}, &keys) &&
           add_sealed_record(&keys, plain, out) && !out->failed;
}

// OpenSSL signs in DER, and a token wants the two numbers side by side.
static bool sign(const PushKeyPair *keys, Bytes text, unsigned char signature[2 * NUMBER_BYTES]) {
    unsigned char der[3 * NUMBER_BYTES];
    size_t length = sizeof der;
    EVP_PKEY *key = import_key(keys->public_key, keys->private_key);
    EVP_MD_CTX *digest = EVP_MD_CTX_new();
    bool made = key && digest && EVP_DigestSignInit(digest, NULL, EVP_sha256(), NULL, key) > 0 &&
                EVP_DigestSign(digest, der, &length, text.bytes, text.length) > 0;
    ECDSA_SIG *pair =
        made ? d2i_ECDSA_SIG(NULL, &(const unsigned char *){der}, (long)length) : NULL;
    made = pair && BN_bn2binpad(ECDSA_SIG_get0_r(pair), signature, NUMBER_BYTES) > 0 &&
           BN_bn2binpad(ECDSA_SIG_get0_s(pair), signature + NUMBER_BYTES, NUMBER_BYTES) > 0;
    ECDSA_SIG_free(pair);
    EVP_MD_CTX_free(digest);
    EVP_PKEY_free(key);
    return made;
}

static void add_claims(const char *origin, const char *contact, int64_t expires, Text *out) {
    Emitter claims = {0};
    emit_object(&claims, NULL);
    emit_string(&claims, "aud", origin);
    emit_int(&claims, "exp", expires);
    if (*contact) {
        emit_string(&claims, "sub", contact);
    }
    emit_end(&claims);
    base64url_add(out, claims.text.bytes, claims.text.length);
    out->failed |= claims.text.failed;
    text_free(&claims.text);
}

bool push_authorize(const PushKeyPair *server, const char *origin, const char *contact,
                    int64_t expires, Text *out) {
    static const char header[] = "{\"typ\":\"JWT\",\"alg\":\"ES256\"}";
    unsigned char signature[2 * NUMBER_BYTES];
    text_add(out, "vapid t=");
    size_t start = out->length;
    base64url_add(out, header, strlen(header));
    text_add(out, ".");
    add_claims(origin, contact, expires, out);
    if (out->failed || !sign(server, (Bytes){out->bytes + start, out->length - start}, signature)) {
        return false;
    }
    text_add(out, ".");
    base64url_add(out, signature, sizeof signature);
    text_add(out, ", k=");
    base64url_add(out, server->public_key, sizeof server->public_key);
    return !out->failed;
}

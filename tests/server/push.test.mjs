// Push messages, from a real server to a mock service on loopback. No other address is ever given to
// a running server: test_push.c checks which are refused.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { accepted, ownServer, refused, run, until } from "./harness.mjs";
import { PushService } from "./push-service.mjs";

const PUBLIC_URL = "https://games.example.org";

async function setUp(t, { trusts = true } = {}) {
  const service = await new PushService().start();
  const args = ["--public-url", PUBLIC_URL, "--push-service", service.host, ...(trusts ? ["--push-ca", service.certificate] : [])];
  const options = { args, env: { no_proxy: "*" } };
  const server = await ownServer(t, options);
  t.after(() => service.dispose());
  const subscribe = async (game, seat, ...answers) => {
    const device = Object.assign(service.newDevice(accepted(await server.call("/api/push")).key), { answers });
    accepted(await game.call("/push", seat, device.subscription));
    return device;
  };
  return { service, server, options, subscribe };
}

/** Plays a round, so that seat 2 is called again. */
async function round(game) {
  await game.play();
  await game.play();
}

describe("push", { concurrency: true }, () => {
  test("a closed phone is told of its turn, a question and the end, across a restart and with no secret", async (t) => {
    const { server, options, subscribe } = await setUp(t);
    const game = await server.friends(2, { names: ["Ada", "Grace"] });
    const phone = await subscribe(game, 2);
    await game.play();
    const turn = await phone.next();
    assert.deepEqual([JSON.parse(turn.text), turn.claims.sub], [{ game: game.id, alert: "turn", rivals: ["Ada"], timeLeft: null }, PUBLIC_URL]);
    await server.stop();
    await server.start(options);
    accepted(await game.act(1, "undo"));
    const question = await phone.next();
    assert.deepEqual([question.alert, question.headers.topic], ["answer", turn.headers.topic]);
    assert.notDeepEqual(question.body.subarray(0, 86), turn.body.subarray(0, 86));
    accepted(await game.act(1, "resign"));
    assert.equal((await phone.next()).alert, "over");
    accepted(await game.call("/rematch", 1, ""));
    assert.equal((await phone.next()).alert, "turn");
    for (const secret of [game.id, ...game.tokens]) assert.ok(!JSON.stringify(turn.headers).includes(secret));
    assert.ok(!server.log.includes(new URL(phone.subscription.endpoint).pathname));
  });

  test("someone at the table is told only on leaving with the move still to make", async (t) => {
    const { server, subscribe } = await setUp(t);
    const game = await server.friends(2);
    const [absent, phone] = [await subscribe(game, 1), await subscribe(game, 2)];
    const stream = await game.listen(`?as=${(await game.view(2)).ticket}`);
    await round(game);
    await absent.next();
    await game.play();
    await sleep(600);
    assert.equal(phone.requests.length, 0);
    stream.close();
    assert.equal((await phone.next()).alert, "turn");
    await game.play();
    await absent.next();
    assert.equal(phone.requests.length, 1);
  });

  test("the host is called when the clocks wait, and a reminder comes before time runs out", async (t) => {
    const { server, subscribe } = await setUp(t);
    const game = await server.game(["invite", "human"], { clock: { seconds: 12, perMove: true, waits: true } });
    const hosts = await subscribe(game, 2);
    accepted(await game.join({ code: game.invitation }));
    assert.equal((await hosts.next()).alert, "start");
    const guests = await subscribe(game, 1);
    for (const seat of [1, 2]) accepted(await game.act(seat, "rename", { name: `Seat ${seat}` }));
    const { alert, timeLeft } = await guests.next();
    assert.ok(alert === "reminder" && timeLeft > 0 && timeLeft <= 3000, `${alert} ${timeLeft}`);
    assert.equal((await hosts.next()).alert, "over");
  });

  test("404 and 410 drop a subscription, a refusal or a redirect does not, and a busy service is asked again", async (t) => {
    const { service, server, subscribe } = await setUp(t);
    const game = await server.friends(2);
    const [missing, gone, refusing, moved, busy] = await Promise.all([404, 410, 403, 307, 503].map((status) => subscribe(game, 2, status)));
    await game.play();
    assert.equal((await busy.next()).text, (await busy.next()).text);
    await until(() => ["404", "410"].every((status) => server.log.includes(`${service.host}: ${status}`)));
    await round(game);
    await until(() => refusing.requests.length + moved.requests.length + busy.requests.length === 7);
    assert.deepEqual([missing, gone, refusing, moved].map(({ requests }) => requests.length), [1, 1, 2, 2]);
    assert.deepEqual(service.strays, []);
  });

  test("a service that hangs holds up no move, no other message and no stop, and is asked again", async (t) => {
    const { server, subscribe } = await setUp(t);
    const [slow, quick] = [await server.friends(2), await server.friends(2)];
    const [hanging, well] = [await subscribe(slow, 2, "hang", "hang"), await subscribe(quick, 2)];
    await slow.play();
    await hanging.next();
    await quick.play();
    await well.next();
    assert.equal(hanging.requests.length, 1);
    await hanging.next();
    assert.match(server.log, /push to https:\S+ Timeout/);
  });

  test("a subscription ends when it is dropped, its seat is issued again, or five newer ones come", async (t) => {
    const { server, subscribe } = await setUp(t);
    const game = await server.friends(2);
    const devices = [];
    for (let count = 0; count < 6; count++) devices.push(await subscribe(game, 2));
    accepted(await game.call("/push", 2, { endpoint: devices[1].subscription.endpoint }));
    await game.play();
    await Promise.all(devices.slice(2).map((device) => device.next()));
    const code = randomUUID();
    accepted(await game.act("host", "reissue", { seat: 2, code }));
    accepted(await game.join({ code }));
    const fresh = await subscribe(game, 2);
    await round(game);
    await fresh.next();
    assert.deepEqual(devices.map(({ requests }) => requests.length), [0, 0, 1, 1, 1, 1]);
  });

  test("nothing is sent to a service with an unknown certificate, or one that is no longer named", async (t) => {
    const { service, server, options, subscribe } = await setUp(t, { trusts: false });
    const game = await server.friends(2);
    const phone = await subscribe(game, 2);
    await game.play();
    await until(() => /push to \S+ .*certificate/.test(server.log));
    await server.stop();
    await server.start({ ...options, args: ["--push-ca", service.certificate] });
    refused(await game.call("/push", 2, phone.subscription), 400, /does not post to 127/);
    await round(game);
    await sleep(600);
    assert.deepEqual(phone.requests, []);
  });

  test("a subscription takes a seat and sound keys, and the options are checked", async (t) => {
    const { service, server } = await setUp(t);
    const game = await server.friends(2);
    const { subscription } = service.newDevice();
    refused(await game.call("/push", undefined, subscription), 401, /token/);
    refused(await game.call("/push", "host", subscription), 403, /seat/);
    refused(await game.call("/push", 1, { ...subscription, keys: { ...subscription.keys, auth: "AAAA" } }), 400, /16-byte/);
    for (const option of [["--push-service", "https://push.example/"], ["--push-ca", `${service.certificate}.lost`]]) {
      const { status, stderr } = run(["serve", "--port", "0", "--data", server.data, ...option]);
      assert.deepEqual([status, stderr.includes(option[0])], [2, true]);
    }
  });
});

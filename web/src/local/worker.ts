// A worker: the first message is the compiled module, and each later one an order.
import { startApplication, type Application } from "./application";
import type { Order, Outcome } from "./orders";

export type WorkerReply = Outcome | { fault: string };

let application: Promise<Application> | undefined;

async function answer(order: Order, started: Promise<Application>): Promise<WorkerReply> {
  try {
    return (await started)(order);
  } catch (error) {
    return { fault: String(error) };
  }
}

onmessage = ({ data }: MessageEvent<unknown>) => {
  if (application) void answer(data as Order, application).then((reply) => postMessage(reply));
  else application = startApplication(data as WebAssembly.Module);
};

// biome-ignore lint/suspicious/noExplicitAny: the constraint must accept any parameter list
type Methods<Service> = Record<keyof Service, (...args: any[]) => unknown>;

type Message = { id: number; method: string; args: unknown[] } | { id: number; result: unknown };

/** A `Worker` or a `MessagePort`. */
interface Port {
  postMessage(message: Message): void;
  on(event: "message", listener: (message: Message) => void): unknown;
}

export type RemoteCall<Service extends Methods<Service>> = <Name extends keyof Service & string>(
  method: Name,
  ...args: Parameters<Service[Name]>
) => Promise<Awaited<ReturnType<Service[Name]>>>;

/**
 * Serves the methods of `service` on a port, and returns a function that calls those of its other
 * end. A method that throws is a bug, and ends the process as an unhandled rejection.
 */
export function connectPort<Remote extends Methods<Remote>>(
  port: Port,
  service: object,
): RemoteCall<Remote> {
  const resolvers = new Map<number, (result: never) => void>();
  let callCount = 0;
  port.on("message", async (message) => {
    const { id } = message;
    if ("method" in message) {
      const result = await Reflect.get(service, message.method).apply(service, message.args);
      port.postMessage({ id, result });
    } else {
      resolvers.get(id)?.(message.result as never);
      resolvers.delete(id);
    }
  });
  return (method, ...args) =>
    new Promise((resolve) => {
      resolvers.set(++callCount, resolve);
      port.postMessage({ id: callCount, method, args });
    });
}

import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { OrderedWriter } from "../../src/cli/ordered-writer.ts";

function createWriter() {
  const output = {
    text: "",
    async write(text) {
      output.text += text;
    },
  };
  return { output, writer: new OrderedWriter(output) };
}

test("OrderedWriter prints the items before a pending one, and buffers those after it", async () => {
  const { output, writer } = createWriter();
  const pending = Promise.withResolvers();
  const done = writer.run(async () => {
    await writer.append(["a", pending.promise], 0);
    await writer.append([Promise.resolve("c"), "d"], 0);
  });
  await setImmediate();
  expect(output.text).toBe("a");
  pending.resolve("b");
  await done;
  expect(output.text).toBe("abcd");
});

test("OrderedWriter blocks its producer while the buffer is full", async () => {
  const { output, writer } = createWriter();
  const pending = Promise.withResolvers();
  let appendCount = 0;
  const done = writer.run(async () => {
    await writer.append([pending.promise], 0);
    for (; appendCount < 100_000; appendCount++) await writer.append(["x"], 40);
  });
  await setImmediate();
  expect(appendCount).toBeGreaterThan(1000);
  expect(appendCount).toBeLessThan(20_000);
  pending.resolve("");
  await done;
  expect(output.text).toHaveLength(100_000);
});

test("OrderedWriter rejects at an error item without waiting for its producer", async () => {
  const { output, writer } = createWriter();
  const done = writer.run(async () => {
    await writer.append(["a", new Error("invalid"), "b"], 0);
    await new Promise(() => {});
  });
  await expect(done).rejects.toThrow("invalid");
  expect(output.text).toBe("a");
});

import { describe, expect, test } from "vitest";
import { openPlayground } from "../support/playground.ts";

const PASTED = "[[1, 2, 0],\n [4, 5, 3],\n [7, 8, 6]]";

describe("the playground's editor", () => {
  test("strikes off used numbers, fills the last cell, and swaps two cells", async () => {
    const { solver, tap, getButton, pollText, pollQuery } = await openPlayground();
    await tap("1", "2", "8", "Erase", "Gap", "4");
    await pollText().toBe("1 2 x\n4 ? ?\n? ? ?");
    expect(await solver.getByRole("button", { name: /used$/ }).allTextContents()).toEqual([
      "1",
      "2",
      "4",
      "Gap",
    ]);
    expect(await solver.getByRole("alert").textContent()).toBe("");
    expect(await getButton("Solve").getAttribute("aria-disabled")).toBe("true");
    await tap("3", "5", "7", "8");
    await solver.getByText("Check each tile").waitFor();
    await tap("Row 2, column 2: 3", "Row 2, column 3: 5");
    await pollQuery().toBe("?board=12x453786");
    await tap("Row 1, column 1: 1", "6, used");
    await pollText().toBe("6 2 x\n4 5 3\n7 8 1");
  });

  test("enters a goal by taps, and by multi-line text", async () => {
    const { tap, textBox, pollQuery, pollHeading } = await openPlayground("?board=1,2/3,x");
    await tap("Goal", "Clear", "1", "Gap", "3");
    await pollQuery().toBe("?board=1,2/3,x&goal=1,x/3,2");
    await textBox.fill("x 2\n1 3");
    await tap("Solve");
    await pollHeading().toBe("2 moves");
  });

  test("keeps the focus while a goal's name is typed", async () => {
    const { page, tap, textBox, pollText, pollQuery } = await openPlayground("?board=1x2345678");
    await tap("Goal");
    await textBox.clear();
    await page.keyboard.type("first");
    await pollQuery().toBe("?board=1x2345678&goal=first");
    await page.keyboard.press("Backspace");
    await pollText().toBe("firs");
  });

  test("restores each board as it was entered on Back, Forward and reload", async () => {
    const { page, api, textBox, pollText, pollQuery } = await openPlayground();
    await textBox.fill(PASTED);
    await textBox.clear();
    await textBox.pressSequentially("1234567x8");
    await page.goBack();
    await pollText().toBe(PASTED);
    await page.reload();
    await pollText().toBe(PASTED);
    await pollQuery().toBe("?board=12x453786");
    await page.goForward();
    await pollText().toBe("1234567x8");
    expect(api.requests).toEqual([]);
  });

  test("restores a text with a typo on Back after Shuffle", async () => {
    const { page, solver, tap, textBox, pollText, pollQuery } = await openPlayground();
    await textBox.pressSequentially("11345678x");
    await solver.getByRole("alert").getByText("You have 1 twice, and 2 is missing.").waitFor();
    await tap("Shuffle");
    await pollQuery().toMatch(/^\?board=/);
    await page.goBack();
    await pollText().toBe("11345678x");
  });

  test("restores a board that was ended with Backspace on Back", async () => {
    const { page, textBox, pollText } = await openPlayground();
    await textBox.pressSequentially("1234567x88");
    for (let count = 0; count < 10; count++) await textBox.press("Backspace");
    await textBox.pressSequentially("12x453786");
    await page.goBack();
    await pollText().toBe("1234567x8");
  });

  test("keeps the chosen size, and shows no error, while twelve cells are typed", async () => {
    const { solver, chooseSize, textBox, pollQuery } = await openPlayground();
    await chooseSize(3, 4);
    for (const char of "1 2 3 0 4 5 6 7 8 9 10 11") {
      await textBox.pressSequentially(char);
      expect(await solver.getByRole("button", { name: /^Row/ }).count()).toBe(12);
      expect(await solver.getByRole("alert").textContent()).toBe("");
    }
    await pollQuery().toBe("?board=1,2,3,x/4,5,6,7/8,9,10,11");
  });

  test("takes the size of a pasted board, and reads a flat list at the size chosen next", async () => {
    const { chooseSize, textBox, pollQuery } = await openPlayground();
    await textBox.fill("1 2\n3 0");
    await pollQuery().toBe("?board=1,2/3,x");
    await textBox.fill("1 2 3 4 0 5");
    await chooseSize(2, 3);
    await pollQuery().toBe("?board=1,2,3/4,x,5");
    await chooseSize(3, 2);
    await pollQuery().toBe("?board=1,2/3,4/x,5");
  });

  test("starts an empty board when a size is chosen at /?board=", async () => {
    const { page, solver, tap, chooseSize, pollText } = await openPlayground("?board=12x453786");
    await tap("Board");
    await chooseSize(4, 4);
    expect(await solver.getByRole("button", { name: /empty$/ }).count()).toBe(16);
    expect(await solver.getByRole("alert").textContent()).toBe("");
    await page.goBack();
    await pollText().toBe("12x453786");
  });

  test.each([
    ["Use the goal “Spiral”", "?board=1348x2765&goal=spiral"],
    ["Swap the last two tiles", "?board=1348x2756"],
  ])("suggests checking an unsolvable board, and then offers %s", async (name, query) => {
    const { getButton, pollHeading, pollQuery, pollFocusedText } =
      await openPlayground("?board=1348x2765");
    await pollHeading().toBe("Check your entry");
    await getButton(name).press("Enter");
    await pollQuery().toBe(query);
    await pollFocusedText().toBe("Next");
  });
});

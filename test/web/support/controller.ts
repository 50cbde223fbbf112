import { formatBoard } from "../../../src/puzzle/board.ts";
import { GameController } from "../../../src/web/element/controller.ts";
import { formatAlert, formatStatus } from "../../../src/web/element/status.ts";
import { createTranslator } from "../../../src/web/messages.ts";

/** A controller with these attributes, and getters for what an element would show. */
export function createController(options) {
  const events = [];
  const controller = new GameController((event) => event && events.push(event));
  controller.configure(options);
  return {
    controller,
    events,
    getPosition: () => formatBoard(controller.game.board),
    getStatus: () => formatStatus(controller, createTranslator()),
    getAlert: () => formatAlert(controller, createTranslator()),
  };
}

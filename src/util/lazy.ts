/**
 * A value that is created on first use, to keep startup fast. As a module constant it is as fast as
 * the value itself: V8 sees a property that is set once, and inlines its address into hot loops.
 */
export class Lazy<Value> {
  private readonly create: () => Value;

  constructor(create: () => Value) {
    this.create = create;
  }

  get value(): Value {
    return Object.defineProperty(this, "value", { value: this.create() }).value;
  }
}

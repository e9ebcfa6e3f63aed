import { Parser, type Handler } from "htmlparser2";

const MAX_NESTING = 1000;

/**
 * htmlparser2 goes through all the open elements at each tag, which is slow once thousands are
 * open. Past a depth that no real document has, this takes an element as empty. Its words stay.
 */
export class ShallowParser extends Parser {
  private readonly nesting: { depth: number };
  private isTooDeep = false;

  constructor(handler: Partial<Handler>) {
    const nesting = { depth: 0 };
    super({
      ...handler,
      onopentagname: () => void nesting.depth++,
      onclosetag(name, isImplied) {
        nesting.depth--;
        handler.onclosetag?.(name, isImplied);
      },
    });
    this.nesting = nesting;
  }

  override onopentagname(start: number, end: number): void {
    this.isTooDeep = this.nesting.depth >= MAX_NESTING;
    super.onopentagname(start, end);
  }

  override onclosetag(start: number, end: number): void {
    this.isTooDeep = false;
    super.onclosetag(start, end);
  }

  protected override isVoidElement(name: string): boolean {
    return this.isTooDeep || super.isVoidElement(name);
  }
}

// What the type checker cannot know about a page: its events, htmx, and what a selector finds.

/** A form's fields, by name. */
type Fields = Record<string, string>;

type After<Text, Mark extends string> = Text extends `${string}${Mark}${infer Rest}`
  ? After<Rest, Mark>
  : Text;
type Before<Text, Mark extends string> = Text extends `${infer Start}${Mark}${string}`
  ? Start
  : Text;
type TagOf<Selector> = Before<Before<Before<Before<After<Selector, " ">, ".">, "#">, "[">, ":">;

/** The element that a selector names, as "input" does in ".seats input[name]". */
type Found<Selector> =
  TagOf<Selector> extends infer Tag extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Tag]
    : HTMLElement;

type HtmxEvent = CustomEvent<{
  xhr: XMLHttpRequest;
  headers: Fields;
  parameters: Fields;
  requestConfig: { elt: HTMLElement; verb: string };
  serverResponse: string;
  shouldSwap: boolean;
  issueRequest(): void;
}> & { target: HTMLElement };

type WaitingEntry = import("../../static/entry/outbox/store.js").Entry;

interface GlobalEventHandlersEventMap {
  /** The board shows new scores, drawn from this HTML. */
  board: CustomEvent<string>;
  /** A picker has counted a hand for the win sheet. */
  counted: CustomEvent<import("../../static/entry/win.js").Count>;
  /** The server has saved a waiting entry, and answered with the board's scores. */
  delivered: CustomEvent<{ entry: WaitingEntry; html: string }>;
  undelivered: CustomEvent<{ entry: WaitingEntry }>;
  /** Save was tapped on a sheet. */
  entered: CustomEvent<{ fields: Fields; words: string }>;
  /** A dialog is about to show, for a tapped control or for a waiting entry. */
  opening: CustomEvent<HTMLElement | WaitingEntry | undefined>;

  "htmx:afterSwap": HtmxEvent;
  "htmx:beforeOnLoad": HtmxEvent;
  "htmx:beforeSwap": HtmxEvent;
  "htmx:configRequest": HtmxEvent;
  "htmx:confirm": HtmxEvent;
  "htmx:responseError": HtmxEvent;
  "htmx:sendError": HtmxEvent;
  "htmx:timeout": HtmxEvent;
}

type EventOf<Type> = Type extends keyof DocumentEventMap ? DocumentEventMap[Type] : Event;

/** The board has it only once a tap has needed it. */
declare var htmx: {
  process(element: Element): void;
  trigger(element: EventTarget, type: string, detail?: unknown): void;
};

interface EventTarget {
  /** An element has it. The document and the window do not. */
  closest?<Selector extends string>(selector: Selector): Found<Selector>;
}

interface Element {
  closest<Selector extends string>(selector: Selector): Found<Selector>;
}

interface HTMLFormControlsCollection {
  /** A control, or a group of radio buttons, by its name. */
  [name: string]: any;
}

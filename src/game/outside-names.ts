import * as component from '../engine/component';
import * as event from '../engine/event';
import * as resource from '../engine/resource';

// A world holds data by name. What other programs declare gets a prefix, so that it can never be mistaken for
// something built in, in this release or a later one.
const PREFIX = 'outside:';

/** Declares a component: a typed array for each field (`u8`, `i16`, `i32` or `f64`). With no fields it is a tag. */
export const defineComponent: typeof component.defineComponent = (name, fields) =>
  component.defineComponent(PREFIX + name, fields);

/** Declares a piece of game state. It must be plain JSON data. */
export const defineResource: typeof resource.defineResource = (name, initial) =>
  resource.defineResource(PREFIX + name, initial);

/** Declares a kind of event. */
export const defineEvent: typeof event.defineEvent = (name) => event.defineEvent(PREFIX + name);

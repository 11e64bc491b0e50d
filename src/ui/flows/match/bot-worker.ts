// The bot thinks here, so that it never costs the player a frame.
import { think, type BotQuestion } from '../../../bot/think';

self.addEventListener('message', ({ data }: MessageEvent<BotQuestion>) => self.postMessage(think(data)));
// A question that came while the imports were loading would be lost, so the page waits for this.
self.postMessage([]);

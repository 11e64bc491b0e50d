import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { refusalOf, REFUSALS, refuse, type RefusalFacts } from '../formats/online/refusals';
import {
  BoardQuery,
  GameRequest,
  RELEASE,
  ScoreRequest,
  SparesRequest,
  type HostInfo,
} from '../formats/online/requests';
import { AnyRelease, JoinRequest } from '../formats/online/room-messages';
import { checkShape } from '../formats/reading/shape';
import type { SharedBoards } from './boards/shared-boards';
import { addressOf, MAX_POST_BYTES, MAX_REQUEST_BYTES, type Spend } from './limits';
import { logFault } from './log';
import { readBody, readOrRefuse } from './read-body';
import type { Rooms } from './rooms/rooms';
import { siteFiles } from './site-files';

type Env = { Bindings: HttpBindings };

interface ApiParts {
  readonly boards: SharedBoards;
  readonly rooms: Rooms;
  readonly spend: Spend;
  readonly trustsProxy: boolean;
}

function atMost(maxSize: number): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize,
    onError(context: Context<Env>) {
      // The rest of the body is thrown away, or it would hold up the connection's next request.
      const { body } = context.req.raw;
      if (body?.locked) context.env.incoming.removeAllListeners('data');
      else body?.pipeTo(new WritableStream()).catch(() => undefined);
      throw refuse('tooLarge', `${maxSize / 1000} kB`);
    },
  });
}

function answerError(error: Error, context: Context<Env>): Response {
  // A visitor who hangs up in the middle of a request is no fault of ours.
  if (!refusalOf(error) && !context.env.incoming.errored) logFault(`${context.req.method} ${context.req.path}`, error);
  const facts = refusalOf(error) ?? (refuse('fault').cause as RefusalFacts);
  const [status] = REFUSALS[facts.code];
  return context.json(facts, status, facts.code === 'tooOften' ? { 'Retry-After': '60' } : {});
}

async function mustWork(part: string, probe: Promise<void>): Promise<void> {
  try {
    await probe;
  } catch (error) {
    if (refusalOf(error)) throw error;
    logFault('health', error);
    throw refuse('unwell', part);
  }
}

/** Every route of the server. */
export function createApi({ boards, rooms, spend, trustsProxy }: ApiParts): Hono<Env> {
  const address = ({ env }: Context<Env>): string => addressOf(env.incoming, trustsProxy);
  const counted =
    (kind: Parameters<Spend>[0]): MiddlewareHandler<Env> =>
    async (context, next) => {
      context.header('Cache-Control', 'no-store');
      context.header('X-Content-Type-Options', 'nosniff');
      await spend(kind, address(context));
      await next();
    };

  const api = new Hono<Env>();
  api
    .use('/api/*', counted('requests'))
    .get('/host.json', counted('requests'), (context) => context.json({ release: RELEASE } satisfies HostInfo))
    .get('/api/health', async (context) => {
      await Promise.all([mustWork('Redis', rooms.probe()), mustWork('its database', boards.probe())]);
      const { user, system } = process.cpuUsage();
      return context.json({
        status: 'ok',
        release: RELEASE,
        ...rooms.counts(),
        memoryBytes: process.memoryUsage.rss(),
        cpuMs: Math.round((user + system) / 1000),
      });
    })
    .post('/api/games', counted('tickets'), atMost(MAX_REQUEST_BYTES), async (context) => {
      const { mode } = readBody(GameRequest, await context.req.text());
      return context.json((await boards.deal([mode]))[0], 201);
    })
    .post('/api/spares', counted('tickets'), atMost(MAX_REQUEST_BYTES), async (context) => {
      return context.json(await boards.deal(readBody(SparesRequest, await context.req.text()).modes), 201);
    })
    .post('/api/scores', counted('posts'), atMost(MAX_POST_BYTES), async (context) => {
      return context.json(await boards.post(readBody(ScoreRequest, await context.req.text())), 201);
    })
    .get('/api/boards/:board', async (context) => {
      const query = readOrRefuse(() => checkShape('request', BoardQuery, context.req.query()));
      return context.json(await boards.list(context.req.param('board'), query));
    })
    .get('/api/replays/:id{[\\da-f]{1,32}}', async (context) => {
      return context.body(await boards.replay(context.req.param('id')), 200, { 'Content-Type': 'application/json' });
    })
    .post('/api/rooms', counted('joins'), atMost(MAX_REQUEST_BYTES), async (context) => {
      const text = await context.req.text();
      // First, since another release may ask in another way.
      if (readBody(AnyRelease, text).release !== RELEASE) throw refuse('otherRelease');
      const request = readBody(JoinRequest, text);
      await boards.refuseIfBanned(request.name);
      return context.json(await rooms.reserveSeat(request, address(context)), 201);
    })
    .route('/', siteFiles())
    .notFound((context) => answerError(refuse('noSuchPage'), context))
    .onError(answerError);
  return api;
}

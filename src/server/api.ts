import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { GenericSchema } from 'valibot';
import { GalleryQuery, LikeRequest, PublishRequest, ReportRequest } from '../formats/online/gallery';
import { refusalOf, REFUSALS, refuse, type RefusalFacts } from '../formats/online/refusals';
import {
  BoardQuery,
  GameRequest,
  LadderQuery,
  RELEASE,
  ScoreRequest,
  Signed,
  SparesRequest,
  type HostInfo,
} from '../formats/online/requests';
import { AnyRelease, JoinRequest } from '../formats/online/room-messages';
import { checkShape } from '../formats/reading/shape';
import type { SharedBoards } from './boards/shared-boards';
import { itemOfBoard } from './boards/tickets';
import { addressOf, MAX_POST_BYTES, MAX_REQUEST_BYTES, MAX_SIGNED_BYTES, type Spend } from './limits';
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

  const queryOf = <T>(schema: GenericSchema<unknown, T>, { req }: Context<Env>): T =>
    readOrRefuse(() => checkShape('request', schema, req.query()));
  const bodyOf = async <T>(schema: GenericSchema<unknown, T>, { req }: Context<Env>): Promise<T> =>
    readBody(schema, await req.text());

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
      const { mode } = await bodyOf(GameRequest, context);
      const [[ticket], item] = [await boards.query('dealTickets', [mode]), itemOfBoard(mode)];
      if (
        item &&
        (await spend('plays', `${item} ${address(context)}`).then(
          () => true,
          () => false,
        ))
      )
        await boards.query('countPlay', item);
      return context.json(ticket, 201);
    })
    .post('/api/spares', counted('tickets'), atMost(MAX_REQUEST_BYTES), async (context) => {
      return context.json(await boards.query('dealTickets', (await bodyOf(SparesRequest, context)).modes), 201);
    })
    .post('/api/passes', counted('tickets'), atMost(MAX_REQUEST_BYTES), async (context) =>
      context.json(await boards.query('dealPass'), 201),
    )
    .post('/api/scores', counted('posts'), atMost(MAX_POST_BYTES), async (context) => {
      return context.json(await boards.post(await bodyOf(ScoreRequest, context)), 201);
    })
    .get('/api/boards/:board', async (context) => {
      return context.json(await boards.list(context.req.param('board'), queryOf(BoardQuery, context)));
    })
    .get('/api/replays/:id{[\\da-f]{1,32}}', async (context) => {
      return context.body(await boards.query('storedReplay', context.req.param('id')), 200, {
        'Content-Type': 'application/json',
      });
    })
    .get('/api/ladder', async (context) => {
      return context.json(await boards.query('listLadder', Number(queryOf(LadderQuery, context).after)));
    })
    .get('/api/gallery', async (context) =>
      context.json(await boards.query('searchItems', queryOf(GalleryQuery, context))),
    )
    .post('/api/gallery', counted('items'), atMost(MAX_POST_BYTES), async (context) => {
      return context.json(await boards.publish(await bodyOf(PublishRequest, context)), 201);
    })
    .get('/api/gallery/:id', async ({ req, json }) =>
      json(await boards.query('wholeItem', req.param('id'), req.query('name'))),
    )
    .post('/api/gallery/:id/withdraw', counted('posts'), atMost(MAX_SIGNED_BYTES), async (context) => {
      await boards.query('withdrawItem', context.req.param('id'), await bodyOf(Signed, context));
      return context.json({});
    })
    .post('/api/gallery/:id/like', counted('posts'), atMost(MAX_SIGNED_BYTES), async (context) => {
      const request = await bodyOf(LikeRequest, context);
      return context.json({ likes: await boards.query('likeItem', context.req.param('id'), request, request.likes) });
    })
    .post('/api/gallery/:id/report', counted('reports'), atMost(MAX_SIGNED_BYTES), async (context) => {
      await boards.query('reportItem', context.req.param('id'), (await bodyOf(ReportRequest, context)).reason);
      return context.json({}, 201);
    })
    .post('/api/rooms', counted('joins'), atMost(MAX_SIGNED_BYTES), async (context) => {
      const text = await context.req.text();
      // First, since another release may ask in another way.
      if (readBody(AnyRelease, text).release !== RELEASE) throw refuse('otherRelease');
      const request = readBody(JoinRequest, text);
      const joiner = { ...request, signed: undefined, rated: await boards.admit(request) };
      return context.json(await rooms.reserveSeat(joiner, address(context)), 201);
    })
    .route('/', siteFiles())
    .notFound((context) => answerError(refuse('noSuchPage'), context))
    .onError(answerError);
  return api;
}

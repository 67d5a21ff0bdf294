import { createServer } from '../../demo/server/server.js';

// The server with no limit on requests from one address, and no hurry, for load that comes from one machine.
const limits = { joinsAMinute: 1e6, postsAMinute: 1e6, readsAMinute: 1e6, patience: 600_000 };
const server = await createServer({ database: process.env.DATABASE, limits });
console.log(await server.listen({ port: Number(process.env.PORT), host: '127.0.0.1' }));
process.on('message', () =>
  process.send({
    cpu: process.cpuUsage(),
    rss: process.memoryUsage.rss(),
    mostRss: process.resourceUsage().maxRSS * 1000,
  }),
);

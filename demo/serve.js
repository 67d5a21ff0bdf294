import { fileURLToPath } from 'node:url';
import { serve } from './static-server.js';

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));
const mounts = {
  '/dist/': folder('../dist'),
  '/custom-elements.json': folder('../custom-elements.json'),
  '/': folder('.'),
};

const { url } = await serve(mounts, { port: Number(process.env.PORT ?? 8000) }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return serve(mounts);
});
console.log(`The demo is at ${url}/`);

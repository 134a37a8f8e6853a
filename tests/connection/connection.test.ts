import { connectLocally, loopback } from './connections.ts';
import { describeConnection } from './contract.ts';

describeConnection('the local connection', connectLocally, { assisted: true });
describeConnection('a loopback of JSON with a delay', (record) => loopback(connectLocally(record)), { assisted: true });

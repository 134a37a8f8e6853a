import { start } from '../../../src/ui/app/start.tsx';

void start(document.getElementById('root'), null);
